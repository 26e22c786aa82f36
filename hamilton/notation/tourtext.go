package notation

import (
	"iter"
	"regexp"
	"strings"

	"example.com/knight/graph"
)

// A tourText is a file that holds a tour, and perhaps lines of words. It is
// read line by line more than once, so that a list of any length needs no index.
type tourText struct {
	text  string
	board *graph.Board
	total tokenCount // of the lines that are data
	// wordsOnEachLine says that the steps come with words, as in "Move 1: c8".
	wordsOnEachLine bool
	hasLetters      bool
	ignored         int // lines of words
}

// cellInBrackets matches the start of a grid such as "[ 1][36][21]".
var cellInBrackets = regexp.MustCompile(`\[ *\d+ *\] ?\[`)

func surveyTour(text string, board *graph.Board) *tourText {
	if cellInBrackets.MatchString(text[:min(len(text), 1024)]) {
		text = strings.NewReplacer("] [", " | ", "][", "| ", "[", "|", "]", "|").Replace(text)
	}
	t := &tourText{text: text, board: board}
	var plain, wordy tokenCount
	plainLines, wordyLines := 0, 0
	for l := range linesOf(text) {
		c := countTokens(l.text, board)
		t.hasLetters = t.hasLetters || c.words+c.squares > 0
		switch {
		case c.squares+c.numbers == 0:
			t.ignored += min(c.words, 1)
		case c.isProse(l.text):
			wordy, wordyLines = wordy.plus(c), wordyLines+1
		default:
			plain, plainLines = plain.plus(c), plainLines+1
		}
	}
	t.total = plain
	if t.wordsOnEachLine = plainLines == 0 && wordyLines > 2; t.wordsOnEachLine {
		t.total = wordy
	} else {
		t.ignored += wordyLines
	}
	return t
}

func (c tokenCount) plus(d tokenCount) tokenCount {
	return tokenCount{c.squares + d.squares, c.numbers + d.numbers, c.words + d.words}
}

// isProse reports whether a line has words, and too few steps to be a tour, or a row of one, with a word in it.
func (c tokenCount) isProse(text string) bool {
	if c.words == 0 || max(c.squares, c.numbers/2) > 2*c.words+1 {
		return false
	}
	cells := 0
	for field := range fieldsOf(text) {
		if _, isNumber := wholeNumber(field); isNumber {
			cells++
		}
	}
	return cells <= 3*c.words
}

// isChess allows each square a move number, and a line number too.
func (t *tourText) isChess() bool { return t.total.squares > 0 && 2*t.total.squares >= t.total.numbers }

// lines yields the lines that are not titles or comments.
func (t *tourText) lines() iter.Seq[line] {
	if !t.hasLetters {
		return linesOf(t.text)
	}
	return func(yield func(line) bool) {
		// Where each step has words, a title has other words.
		usual := t.usualLine()
		for l := range linesOf(t.text) {
			c := countTokens(l.text, t.board)
			skip := c.isProse(l.text) || !t.isChess() && c.squares > 0 && c.numbers == 0
			if t.wordsOnEachLine {
				skip = c != usual
			}
			if !skip && !yield(l) {
				return
			}
		}
	}
}

// usualLine returns the make-up of most lines, if the steps come with words.
func (t *tourText) usualLine() (usual tokenCount) {
	if !t.wordsOnEachLine {
		return usual
	}
	lines := map[tokenCount]int{}
	for l := range linesOf(t.text) {
		if c := countTokens(l.text, t.board); c.squares+c.numbers > 0 {
			if lines[c]++; lines[c] > lines[usual] {
				usual = c
			}
		}
	}
	return usual
}

// rows yields the innermost bracketed groups if there are any, and otherwise the lines.
func (t *tourText) rows() iter.Seq[line] {
	if !t.isBracketed() {
		return t.lines()
	}
	return func(yield func(line) bool) {
		var group line
		var earlier strings.Builder // the group's text on earlier lines
		open := false
		for l := range t.lines() {
			for {
				i := strings.IndexAny(l.text, "([{)]}")
				if i < 0 {
					break
				}
				closes := strings.IndexByte(")]}", l.text[i]) >= 0
				if group.text = earlier.String() + l.text[:i]; closes && open && !yield(group) {
					return
				}
				l = l.from(i + 1)
				group, open = l, !closes
				earlier.Reset()
			}
			if open {
				earlier.WriteString(l.text + " ")
			}
		}
	}
}

func (t *tourText) isBracketed() bool {
	if !strings.ContainsAny(t.text, "([{") {
		return false
	}
	for l := range t.lines() {
		if strings.ContainsAny(l.text, "([{") {
			return true
		}
	}
	return false
}
