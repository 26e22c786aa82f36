package notation

import (
	"iter"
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
