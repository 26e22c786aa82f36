// Package text is what the readers of boards and of tours share: a file's
// text, its lines and numbers, and the punctuation that people put round them.
package text

import (
	"fmt"
	"iter"
	"strings"
)

// Classes of characters.
const (
	Padding      = " \t"
	Separators   = ",;|\t"
	BetweenCells = " " + Separators
	Digits       = "0123456789"
	Openers      = "([{"
	Closers      = ")]}"
)

// A Span is a piece of a file, usually a line, that knows its place.
type Span struct {
	Text string
	At   int // the offset of Text in the file
}

// Lines yields the lines without their ends.
func (s Span) Lines() iter.Seq[Span] {
	const shortLine = 16
	return func(yield func(Span) bool) {
		for start, end := 0, 0; start < len(s.Text); start = end + 1 {
			// A search pays only on a long line.
			for end = start; end < len(s.Text) && s.Text[end] != '\n'; end++ {
				if end == start+shortLine {
					line, _, _ := strings.Cut(s.Text[start:], "\n")
					end = start + len(line) - 1
				}
			}
			if !yield(s.Slice(start, end)) {
				return
			}
		}
	}
}

// Slice returns the part between two offsets in the span.
func (s Span) Slice(from, to int) Span { return Span{s.Text[from:to], s.At + from} }

// From returns the rest of the span from an offset in it.
func (s Span) From(offset int) Span { return s.Slice(min(offset, len(s.Text)), len(s.Text)) }

// Trim strips the ASCII characters from both ends.
func (s Span) Trim(characters string) Span {
	s.Text = TrimRight(s.Text, characters)
	for s.Text != "" && IsIn(s.Text[0], characters) {
		s.Text, s.At = s.Text[1:], s.At+1
	}
	return s
}

// TrimRight strips the ASCII characters from the end.
func TrimRight(text, characters string) string {
	for text != "" && IsIn(text[len(text)-1], characters) {
		text = text[:len(text)-1]
	}
	return text
}

// IsIn reports whether c is one of a few characters. For so few, it is quicker than package strings.
func IsIn(c byte, characters string) bool {
	for i := range len(characters) {
		if characters[i] == c {
			return true
		}
	}
	return false
}

// End returns the offset in the file just past the span.
func (s Span) End() int { return s.At + len(s.Text) }

// A Fault is an error at an offset in a file.
type Fault struct {
	At  int
	Err error
}

func (f *Fault) Error() string { return f.Err.Error() }

// Errorf returns a [Fault] at an offset in the span.
func (s Span) Errorf(offset int, format string, args ...any) error {
	return &Fault{s.At + min(offset, len(s.Text)), fmt.Errorf(format, args...)}
}

// Excerpt quotes a piece of a file, shortened to suit a message.
func Excerpt(text string) string { return fmt.Sprintf("%.20q", text) }

// IsDigit reports whether c is 0 to 9.
func IsDigit(c byte) bool { return '0' <= c && c <= '9' }

// LargestNumber is past every board's side and every stored tour's length, and fits an int32.
const LargestNumber = 2_000_000_000

// LeadingNumber reads the digits that text starts with, and says how many there are.
func LeadingNumber(text string) (value, length int) {
	var n int64
	for ; length < len(text) && IsDigit(text[length]); length++ {
		n = min(n*10+int64(text[length]-'0'), LargestNumber)
	}
	return int(n), length
}

// WholeNumber reads text such as "5", "5." or "5.0".
func WholeNumber(text string) (value int, ok bool) {
	value, length := LeadingNumber(text)
	return value, length > 0 && (length == len(text) || strings.TrimRight(text[length:], "0") == ".")
}
