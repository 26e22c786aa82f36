package text

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"example.com/knight/graph"
)

// A Markup is what some language prints round its data. Of a match, only the first group is data.
type Markup struct {
	Sign    string // a file without this has none, which is far quicker to learn
	Pattern *regexp.Regexp
}

// TableMarkup is found round both boards and tours.
var TableMarkup = []Markup{
	{`&`, regexp.MustCompile(`\\(?:begin|end|cline)\{[^{}]*\}(?:\[\w*\])?(?:\{(?:[^{}]|\{[^{}]*\})*\})?|\\(?:hline|[a-z]+rule|centering|left|right)\b|\[[\d.]+(?:pt|ex|em|mm)\]`)}, // LaTeX
	{`&`, regexp.MustCompile(`\\(?:text|math)[a-z]*\{([^{}]*)\}`)},
	{`**`, regexp.MustCompile(`\*\*(\d+|[a-zA-Z])\*\* *\|`)},       // Markdown's bold labels
	{`[1,]`, regexp.MustCompile(`\[\d+,\]|\[,\d+\]`)},              // R's labels
	{`d(`, regexp.MustCompile(`array\dd\((?:\s*\d+\.\.\d+\s*,)+`)}, // MiniZinc
	{`np.`, regexp.MustCompile(`np\.\w+\((-?[\d.]+)\)`)},           // NumPy
}

// Without turns markup into blanks, so that the rest keeps its place.
func (s Span) Without(markup []Markup) Span {
	for _, m := range markup {
		if !strings.Contains(s.Text, m.Sign) {
			continue
		}
		s.Text = m.Pattern.ReplaceAllStringFunc(s.Text, func(match string) string {
			blanks := []byte(strings.Repeat(" ", len(match)))
			if at := m.Pattern.FindStringSubmatchIndex(match); len(at) > 2 && at[2] >= 0 {
				copy(blanks[at[2]:], match[at[2]:at[3]])
			}
			if strings.HasSuffix(match, "|") { // a table's bar shows where the markup is, and stays
				blanks[len(match)-1] = '|'
			}
			return string(blanks)
		})
	}
	return s
}

// Groups yields the insides of the innermost brackets that the lines of the file open and close.
func (s Span) Groups(lines iter.Seq[Span]) iter.Seq[Span] {
	return func(yield func(Span) bool) {
		open := -1
		for line := range lines {
			for i := range len(line.Text) {
				switch at := line.At + i - s.At; line.Text[i] {
				case '(', '[', '{':
					open = at + 1
				case ')', ']', '}':
					if open >= 0 && !yield(s.Slice(open, at)) {
						return
					}
					open = -1
				}
			}
		}
	}
}

// Fields yields what lies between blanks, separators and quotes.
func Fields(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(r rune) bool { return r <= '|' && strings.IndexByte(BetweenCells+"\"\n", byte(r)) >= 0 })
}

// IsRule reports whether a line is one such as "+---+---+", "|---|---|" or "├───┼───┤".
func IsRule(line string) bool {
	boxed := false
	for _, r := range line {
		if '─' <= r && r <= '╿' {
			boxed = true
		} else if !strings.ContainsRune("+-=_|: \t", r) {
			return false
		}
	}
	return boxed || slices.ContainsFunc([]string{"+-", "+=", "---", "===", "___", ":-"}, func(rule string) bool { return strings.Contains(line, rule) })
}

// NamesFiles reports whether a line is the letters a, b, c and so on, in either case.
func NamesFiles(line string) bool {
	if line = strings.TrimLeft(line, " \t,;|\"&"); line == "" || line[0]|0x20 != 'a' {
		return false
	}
	widest, _ := graph.Rect(1, graph.MaxSide) // a valid size
	for files := 0; ; files++ {
		if line = strings.TrimLeft(line, BetweenCells+`"&`); line == "" {
			return files >= 2
		}
		name := strings.TrimSuffix(widest.Name(graph.Square{Col: files}), "1")
		if len(line) < len(name) || !strings.EqualFold(line[:len(name)], name) {
			return false
		}
		line = line[len(name):]
	}
}

// A Count follows numbers, to learn whether they could be labels.
type Count struct {
	Len               int
	first, last, step int
	broken            bool
}

// Add takes the next number, and reports whether all so far go up or down by one.
func (c *Count) Add(n int) bool {
	switch c.Len++; c.Len {
	case 1:
		c.first = n
	case 2:
		c.step = n - c.last
		c.broken = c.step != 1 && c.step != -1
	default:
		c.broken = c.broken || n != c.last+c.step
	}
	c.last = n
	return !c.broken
}

// IsLabels reports whether the numbers count up from 0 or 1, or down to there.
func (c *Count) IsLabels() bool { return c.Len >= 2 && !c.broken && uint(min(c.first, c.last)) <= 1 }

// Columns finds the columns in which cells line up, from the offsets that each covers in its line.
type Columns struct {
	inked  []bool
	starts []int
}

// Cover notes a cell. Call it for them all before [Columns.Of].
func (c *Columns) Cover(from, to int) {
	c.inked = append(c.inked, make([]bool, max(0, to-len(c.inked)))...)
	for i := from; i < to; i++ {
		c.inked[i] = true
	}
}

// Of returns the column, from 0, of a covered offset.
func (c *Columns) Of(offset int) int {
	if c.starts == nil {
		for i := range c.inked {
			if c.inked[i] && (i == 0 || !c.inked[i-1]) {
				c.starts = append(c.starts, i)
			}
		}
	}
	after, _ := slices.BinarySearch(c.starts, offset+1)
	return after - 1
}
