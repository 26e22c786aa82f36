package graphs

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"example.com/knight/hamilton/notation/internal/text"
	"example.com/knight/internal/words"
)

// readEdgeList takes the first separator that gives two names on every line, or reports the one that got farthest.
func (b *builder) readEdgeList(file text.Span) error {
	var farthest *text.Fault
	for _, separator := range "\t,; " {
		*b = builder{ids: map[string]int64{}}
		first, err := b.readEdges(file, separator)
		fault, placed := errors.AsType[*text.Fault](err)
		switch {
		case err == nil:
			return b.doubtFirstLine(first)
		case !placed || errors.Is(fault.Err, errTooLarge) || errors.Is(fault.Err, errDirected):
			return err
		case farthest == nil || fault.At >= farthest.At:
			farthest = fault
		}
	}
	return farthest
}

// readEdges returns the line of the first edge.
func (b *builder) readEdges(file text.Span, separator rune) (first text.Span, err error) {
	comments, columns := 0, 2
	for line := range file.Lines() {
		if line = line.Trim(text.Padding); strings.Trim(line.Text, text.BetweenCells) == "" {
			continue
		} else if line.Text[0] == '#' || line.Text[0] == '%' {
			comments++
			continue
		}
		names, err := text.Names(line.Text, separator)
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
			return first, at(line, err)
		}
		first = cmp.Or(first, line)
	}
	b.ignored(comments, "comment")
	b.ignored(columns-2, "further column")
	return first, nil
}

// namesOfEdge takes a line's fields, of which those past the second are ignored only under a heading.
func namesOfEdge(line text.Span, names []string, columns int) ([]string, error) {
	if len(names) > 2 && (slices.Contains([]string{"->", "→", "<-"}, names[1]) || slices.Contains(names[2:], "Directed")) {
		return nil, errDirected
	}
	if len(names) > 2 && (names[1] == "--" || names[1] == "-") {
		names = slices.Delete(names, 1, 2)
	}
	// After the names may come empty cells, a comment, or the attributes that NetworkX writes.
	if len(names) > 2 && (len(names) <= columns || isAside(strings.Join(names[2:], ""))) {
		names = names[:2]
	}
	if len(names) != 2 || slices.Contains(names, "") {
		return nil, errors.New(text.Excerpt(line.Text) + " is not an edge: that is two names, with blanks, a comma or a tab between them")
	}
	return names, nil
}

func isAside(rest string) bool { return rest == "" || rest[0] == '#' || rest[0] == '{' }

var columnHeading = regexp.MustCompile(`(?i)^(source|target|from|to|src|dst|dest|destination)([ _]?(node|id))?$`)

func areHeadings(a, b string) bool {
	return columnHeading.MatchString(a) && columnHeading.MatchString(b)
}

// doubtFirstLine drops it if it heads the columns, and refuses it if it may count the nodes and the edges.
func (b *builder) doubtFirstLine(line text.Span) error {
	if len(b.edges) == 0 {
		return nil
	}
	first, rest := b.edges[0], b.edges[1:]
	recurs := first[0] == first[1] || slices.ContainsFunc(rest, func(edge [2]int64) bool { return min(edge[0], edge[1]) < 2 })
	largest, allNumbers := largestNumber(b.names, rest)
	_, isNumbers := largestNumber(b.names, b.edges[:1])
	if !recurs && (areHeadings(b.names[0], b.names[1]) || allNumbers && !isNumbers && len(rest) > 1) {
		b.remarks = append(b.remarks, "the heading "+text.Excerpt(line.Text)+" ignored")
		b.names, b.edges = b.names[2:], rest
		for i, edge := range rest {
			rest[i] = [2]int64{edge[0] - 2, edge[1] - 2}
		}
		return nil
	}
	nodes, _ := text.LeadingNumber(b.names[first[0]])
	edges, _ := text.LeadingNumber(b.names[first[1]])
	if allNumbers && isNumbers && edges > 0 && edges == len(rest) && nodes >= largest {
		return line.Errorf(0, `this may be an edge, or may count %s and %s: move it down if it is an edge, or else start it with "p edge"`,
			words.Count(nodes, "node"), words.Count(edges, "edge"))
	}
	return nil
}

func largestNumber(names []string, edges [][2]int64) (largest int, allNumbers bool) {
	for _, edge := range edges {
		for _, id := range edge {
			n, length := text.LeadingNumber(names[id])
			if largest = max(largest, n); length < len(names[id]) {
				return 0, false
			}
		}
	}
	return largest, true
}
