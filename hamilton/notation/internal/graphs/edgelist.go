package graphs

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"example.com/knight/hamilton/notation/internal/text"
)

// readEdgeList takes the first separator that gives two names on every line, or reports the one that got farthest.
func (b *builder) readEdgeList(file text.Span) error {
	var farthest *text.Fault
	for _, separator := range "\t,; " {
		*b = builder{ids: map[string]int64{}}
		first, last, err := b.readEdges(file, separator)
		fault, placed := errors.AsType[*text.Fault](err)
		switch {
		case err == nil && len(b.edges) > 0:
			return b.doubt(first, last)
		case !placed || errors.Is(fault.Err, errTooLarge) || errors.Is(fault.Err, errDirected):
			return err
		case farthest == nil || fault.At >= farthest.At:
			farthest = fault
		}
	}
	return farthest
}

// readEdges returns the lines of the first edge and the last.
func (b *builder) readEdges(file text.Span, separator rune) (first, last text.Span, err error) {
	var comments []text.Span
	columns, indexed := 2, false
	for line := range file.Lines() {
		if line = line.Trim(text.Padding); strings.Trim(line.Text, text.BetweenCells) == "" {
			continue
		} else if line.Text[0] == '#' || line.Text[0] == '%' || strings.HasPrefix(line.Text, "// ") {
			comments = append(comments, line)
			continue
		}
		names, err := text.Names(withoutAside(line.Text), separator)
		if len(b.edges) == 0 {
			// pandas and R number the rows, in a first column with no heading.
			indexed = len(names) > 2 && names[0] == "" && areHeadings(names[1], names[2])
		}
		if indexed && len(names) > 0 {
			names = names[1:]
		}
		if len(b.edges) == 0 && len(names) > 2 && areHeadings(names[0], names[1]) {
			columns = len(names)
		}
		if err == nil {
			names, err = namesOfEdge(line, names, columns)
		}
		if err == nil {
			err = b.join(b.node(names[0]), b.node(names[1]))
		}
		if err != nil {
			return first, last, at(line, err)
		}
		first, last = cmp.Or(first, line), line
	}
	for _, comment := range comments {
		name, _, _ := strings.Cut(comment.Text, string(separator))
		if _, known := b.ids[name]; known {
			return first, last, comment.Errorf(0, "this may be a comment, or an edge of the node %s: put that name in quotes", text.Excerpt(name))
		}
	}
	b.ignored(len(comments), "comment")
	b.ignored(columns-2, "further column")
	return first, last, nil
}

// namesOfEdge takes a line's fields, of which those past the second are ignored only under a heading.
func namesOfEdge(line text.Span, names []string, columns int) ([]string, error) {
	if len(names) > 2 && (slices.Contains([]string{"->", "→", "<-"}, names[1]) || slices.Contains(names[2:], "Directed")) {
		return nil, errDirected
	}
	if len(names) > 2 && (names[1] == "--" || names[1] == "-") {
		names = slices.Delete(names, 1, 2)
	}
	// After the names may come empty cells, a comment, or an empty set of attributes.
	if len(names) > 2 && (len(names) <= columns || isAside(strings.Join(names[2:], ""))) {
		names = names[:2]
	}
	if len(names) != 2 || slices.Contains(names, "") {
		return nil, errors.New(text.Excerpt(line.Text) + " is not an edge: that is two names, with blanks, a comma or a tab between them")
	}
	return names, nil
}

func isAside(rest string) bool { return rest == "" || rest[0] == '#' || rest[0] == '{' }

var lineBeforeAside = regexp.MustCompile(`^((?:[^"]|"[^"]*")+?)(?:[ \t]#[ \t]|[ \t,;]\{['"].*\}$)`)

// withoutAside cuts off a comment, or the attributes that NetworkX writes, since they may hold any separator.
func withoutAside(line string) string {
	if strings.ContainsAny(line, "#'\"") {
		if match := lineBeforeAside.FindStringSubmatch(line); match != nil {
			return strings.TrimRight(match[1], text.Padding)
		}
	}
	return line
}
