package notation

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"
)

// A line is a piece of a file that knows its place.
type line struct {
	text   string
	number int32 // from 1
	cut    int32 // the characters before text on that line
}

func linesOf(text string) iter.Seq[line] {
	return func(yield func(line) bool) {
		var number int32
		for text := range strings.Lines(text) {
			number++
			if !yield(line{text: strings.TrimSuffix(text, "\n"), number: number}) {
				return
			}
		}
	}
}

// wholeFile lets an offset in a file be turned into a line and column.
func wholeFile(text string) line { return line{text: text, number: 1} }

// from returns the rest of the line from a byte offset, which may lie past line ends.
func (l line) from(offset int) line {
	before := l.text[:offset]
	if last := strings.LastIndexByte(before, '\n'); last >= 0 {
		l.number += int32(strings.Count(before, "\n"))
		l.cut, before = 0, before[last+1:]
	}
	return line{l.text[offset:], l.number, l.cut + int32(utf8.RuneCountInString(before))}
}

// errorAt returns a [SyntaxError] for the character at a byte offset.
func (l line) errorAt(offset int, format string, args ...any) error {
	place := l.from(min(offset, len(l.text)))
	return &SyntaxError{Line: int(place.number), Column: int(place.cut) + 1, Err: fmt.Errorf(format, args...)}
}

func (l line) isBlank() bool { return strings.TrimSpace(l.text) == "" }

// isEmpty reports whether the line is blank, or a spreadsheet's row of empty cells.
func (l line) isEmpty() bool { return strings.TrimLeft(l.text, betweenCells+`"`) == "" }

// filledSpan returns the places of the first and the last line that are not empty, or -1 and -1.
func filledSpan(lines []line) (first, last int) {
	last = len(lines) - 1
	for last >= 0 && lines[last].isEmpty() {
		last--
	}
	return slices.IndexFunc(lines, func(l line) bool { return !l.isEmpty() }), last
}

func countFilled(lines []line) (n int) {
	for _, l := range lines {
		if !l.isEmpty() {
			n++
		}
	}
	return n
}

const (
	padding      = " \t"
	separators   = ",;|\t"
	betweenCells = " " + separators
	digits       = "0123456789"
)

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// largestNumber is past every board's side and every stored tour's length, and fits an int32.
const largestNumber = 2_000_000_000

// leadingNumber reads the digits that text starts with, and says how many there are.
func leadingNumber(text string) (value, length int) {
	var n int64
	for ; length < len(text) && isDigit(text[length]); length++ {
		n = min(n*10+int64(text[length]-'0'), largestNumber)
	}
	return int(n), length
}

// wholeNumber reads text that is digits and no more, or has the ".0" that spreadsheets add.
func wholeNumber(text string) (value int, ok bool) {
	value, length := leadingNumber(text)
	rest := text[length:]
	return value, length > 0 && (rest == "" || len(rest) > 1 && strings.TrimRight(rest, "0") == ".")
}

// excerpt quotes a piece of a file, shortened to suit a message.
func excerpt(text string) string { return fmt.Sprintf("%.20q", text) }

// counted returns words such as "1 square" and "2 squares".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
