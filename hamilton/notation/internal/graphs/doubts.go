package graphs

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/knight/hamilton/notation/internal/text"
	"example.com/knight/internal/words"
)

// Any two words make an edge, so an edge list's heading or punctuation can pass for more nodes. They would
// split the graph, and rule out its tours. This file looks for them once the list has been read.

func (b *builder) doubt(first, last text.Span) error {
	if name := b.names[0]; b.startsEveryLine(holdsEdge) || sizeWord.MatchString(name) && text.IsDigit(b.names[b.edges[0][1]][0]) && !b.recurs(0) {
		return first.Errorf(0, "%s does not look like the name of a node: an edge list has two names on each line, and nothing else", text.Excerpt(name))
	} else if b.listsNeighbours() {
		return last.Errorf(0, "this looks like a node and a list: an edge list has two names on each line, and nothing else")
	} else if err := b.doubtPunctuation(); err != nil {
		return err
	} else if err := b.doubtLastLine(last); err != nil {
		return err
	}
	return b.doubtFirstLine(first)
}

var (
	holdsEdge = regexp.MustCompile(`\S(: | -- |->)`)                    // as in "a: b, c" or "a -- b, 5"
	sizeWord  = regexp.MustCompile(`(?i)^\*?(vertices|nodes|edges):?$`) // as Pajek's files begin
)

func (b *builder) startsEveryLine(name *regexp.Regexp) bool {
	return len(b.edges) > 1 && !slices.ContainsFunc(b.edges, func(edge [2]int64) bool { return !name.MatchString(b.names[edge[0]]) })
}

// listsNeighbours reports whether most second names never stand first, but begin with a name that does on another line.
func (b *builder) listsNeighbours() bool {
	leads, lists := make([]bool, len(b.names)), 0
	for _, edge := range b.edges {
		leads[edge[0]] = true
	}
	for _, edge := range b.edges {
		name := b.names[edge[1]]
		if end := strings.IndexAny(name, " ,;|"); end > 0 && !leads[edge[1]] && bare(name) != bare(name[:end]) {
			if id, known := b.ids[bare(name[:end])]; known && leads[id] && id != edge[0] {
				lists++
			}
		}
	}
	return 2*lists > len(b.edges)
}

// recurs reports whether a later line has one of the first line's nodes, up to the given one.
func (b *builder) recurs(id int64) bool {
	return slices.ContainsFunc(b.edges[1:], func(edge [2]int64) bool { return min(edge[0], edge[1]) <= id })
}

// doubtPunctuation drops it if most lines have some, as in "(1, 2),", and refuses it if a few do.
// Punctuation that tells no two names apart changes no answer, and stays.
func (b *builder) doubtPunctuation() error {
	if !slices.ContainsFunc(b.names, func(name string) bool { return bare(name) != name }) {
		return nil
	}
	plain, merged := builder{ids: map[string]int64{}}, make([]int64, len(b.names))
	var twins []string
	for id, name := range b.names {
		known := len(plain.names)
		if merged[id] = plain.node(bare(name)); len(plain.names) == known && twins == nil {
			twins = []string{b.names[merged[id]], name}
		}
	}
	if twins == nil {
		return nil
	}
	punctuated := 0
	for i, edge := range b.edges {
		u, v := merged[edge[0]], merged[edge[1]]
		if b.edges[i] = [2]int64{u, v}; plain.names[u] != b.names[edge[0]] || plain.names[v] != b.names[edge[1]] {
			punctuated++
		}
	}
	if 2*punctuated <= len(b.edges) {
		return fmt.Errorf("%s and %s may be one node: write them alike, or if they are two, write the graph in DOT", text.Excerpt(twins[0]), text.Excerpt(twins[1]))
	}
	b.names, b.remarks = plain.names, append(b.remarks, "punctuation round the names ignored")
	return nil
}

// bare returns a name without what may belong to its line: half a pair of brackets, a closing mark, or a whole number's ".0".
// Blanks and accents, which can look alike and differ, get one spelling.
func bare(name string) string {
	const quotes = `"' `
	rest := name
	switch opens, closes := strings.LastIndexAny(name, "([{"), strings.IndexAny(name, ")]}"); {
	case opens >= 0 && closes < 0:
		rest = strings.Trim(name[opens+1:], quotes)
	case closes >= 0 && opens < 0:
		rest = strings.Trim(name[:closes], quotes)
	}
	rest = strings.TrimRight(norm.NFC.String(strings.Join(strings.Fields(rest), " ")), ",;:. ")
	if _, digits := text.LeadingNumber(rest); rest[digits:] == ".0" {
		rest = rest[:digits]
	}
	if rest == "" {
		return name
	}
	return rest
}

var columnHeading = regexp.MustCompile(`(?i)^(source|target|from|to|src|dst|dest|destination|origin|start|end)([ _]?(node|id))?$`)

func areHeadings(a, b string) bool {
	return columnHeading.MatchString(a) && columnHeading.MatchString(b)
}

// numbersColumns reports whether the first two names are such as node1 and node2, and the others are not.
func numbersColumns(names []string) bool {
	stem, isFirst := strings.CutSuffix(names[0], "1")
	return isFirst && len(stem) > 1 && names[1] == stem+"2" && !slices.ContainsFunc(names[2:], func(name string) bool { return strings.HasPrefix(name, stem) })
}

// doubtFirstLine drops it if it heads the columns, and refuses it if it may do that, or may count the nodes and the edges.
func (b *builder) doubtFirstLine(line text.Span) error {
	first, rest := b.edges[0], b.edges[1:]
	own := first[1] + 1 // the line has the first one or two names
	recurs := b.recurs(first[1])
	largest, allNumbers := largestNumber(b.names, rest)
	_, isNumbers := largestNumber(b.names, b.edges[:1])
	isApart := !recurs && len(b.names)-int(own) < 2*len(rest) // where no two edges meet, any line is as apart as this

	switch {
	case allNumbers && isNumbers:
		nodes, _ := text.LeadingNumber(b.names[first[0]])
		edges, _ := text.LeadingNumber(b.names[first[1]])
		if edges > 0 && nodes >= largest && (edges == len(rest) || 2*edges == len(rest) || isApart) { // each edge may stand both ways round
			return line.Errorf(0, `this may be an edge, or may count %s and %s: move it down if it is an edge, or else start it with "p edge"`,
				words.Count(nodes, "node"), words.Count(edges, "edge"))
		}
	case !recurs && areHeadings(b.names[0], b.names[first[1]]), isApart && (allNumbers || numbersColumns(b.names)):
		b.remarks = append(b.remarks, "the heading "+text.Excerpt(line.Text)+" ignored")
		b.names, b.edges = b.names[own:], rest
		for i, edge := range rest {
			rest[i] = [2]int64{edge[0] - own, edge[1] - own}
		}
	case isApart:
		return line.Errorf(0, `%s may be a heading, or an edge that meets no other: start it with "#" if it is a heading, or else move it down`, text.Excerpt(line.Text))
	}
	return nil
}

// doubtLastLine refuses the pair that some programs take for the end of their input, unless it is a loop on a known node.
func (b *builder) doubtLastLine(line text.Span) error {
	rest, last := b.edges[:len(b.edges)-1], b.edges[len(b.edges)-1]
	if name := b.names[last[0]]; len(rest) == 0 || last[0] != last[1] || name != "0" && name != "-1" ||
		slices.ContainsFunc(rest, func(edge [2]int64) bool { return edge[0] == last[0] || edge[1] == last[0] }) {
		return nil
	}
	return line.Errorf(0, "%s may end the list, or name a node that has no edges: remove it if it ends the list, or else move it up", text.Excerpt(line.Text))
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
