package notation

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"example.com/knight/graph"
)

// A token is a run of letters, of digits, or of letters and then digits.
type token struct {
	letters, digits string
	offset          int
}

func isASCIILetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// tokensOf yields the tokens of a line. Whatever lies between them is a separator.
func tokensOf(text string) iter.Seq[token] {
	return func(yield func(token) bool) {
		for i := 0; i < len(text); {
			start := i
			for i < len(text) && isASCIILetter(text[i]) {
				i++
			}
			middle := i
			for i < len(text) && isDigit(text[i]) {
				i++
			}
			if i == start {
				i++
			} else if !yield(token{text[start:middle], text[middle:i], start}) {
				return
			}
		}
	}
}

// A tokenCount says what some text is made of.
type tokenCount struct{ squares, numbers, words int }

// unremarkable are the words that may stand in a tour: between two squares, or in a hole.
var unremarkable = []string{"to", "then", "null", "none", "nil", "nan", "na", "xx", "xxx", "array"}

func countTokens(text string, board *graph.Board) (c tokenCount) {
	for t := range tokensOf(text) {
		switch {
		case t.letters == "":
			c.numbers++
		case t.isSquare(text, board):
			c.squares++
		case t.digits != "" || len(t.letters) > 1 && !slices.Contains(unremarkable, strings.ToLower(t.letters)):
			c.words++
		}
	}
	return c
}

// isSquare reports whether the token is meant as a chess square, on the board or not. The "x8" of "8x8" is not, nor is "col1".
func (t token) isSquare(text string, board *graph.Board) bool {
	if t.letters == "" || t.digits == "" {
		return false
	}
	if before := strings.TrimRight(text[:t.offset], digits); strings.EqualFold(t.letters, "x") && len(before) < t.offset {
		return before != "" && isASCIILetter(before[len(before)-1])
	}
	return len(t.letters) <= 2 || t.square(board).Col < board.Cols()
}

// square reads a chess name, without any "N" or "Nx" that names the piece.
func (t token) square(board *graph.Board) graph.Square {
	letters := t.letters
	// On a board of 365 files or more, "nc" is a file; but "Nc" is never one.
	if len(letters) > 1 && letters[0]|0x20 == 'n' && (letters[0] == 'N' && letters[1] >= 'a' || fileNumber(letters) >= board.Cols()) {
		if letters = letters[1:]; len(letters) > 1 && letters[0]|0x20 == 'x' && fileNumber(letters) >= board.Cols() {
			letters = letters[1:]
		}
	}
	rank, _ := leadingNumber(t.digits)
	return graph.Square{Row: board.Rows() - rank, Col: fileNumber(letters)}
}

func fileNumber(letters string) int {
	var file int64
	for i := range len(letters) {
		file = min(file*26+int64(letters[i]|0x20-'a'+1), largestNumber)
	}
	return int(file - 1)
}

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
