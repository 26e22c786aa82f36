package tours

import (
	"cmp"
	"iter"
	"math"
	"regexp"
	"slices"
	"strings"

	"example.com/knight/hamilton/notation/internal/text"
)

// A value is a number, or a cell of a grid, with its offset in the file.
type value struct{ n, at int32 }

// data is what a sieve leaves of a file.
type data struct {
	*source
	sieve     sieve
	start     int                   // the offset at which the data starts
	squares   []visit               // the chess squares
	beside    []value               // the numbers on their lines
	numbers   []value               // those on the other lines
	largest   int                   // of those
	aside     []text.Span           // titles that mention numbers or squares
	ignored   int                   // lines of words
	gap       error                 // for the first break in the data, if there is one
	rows      func() ([]row, error) // of the numbers as a grid, found once
	wordInRow error                 // for the first word that stands among the data as a cell would
	title     error                 // for the first title among the data
}

const (
	spare        = 300_000 // how many more numbers and squares a file may have than any tour of the board needs
	mostMentions = 11      // the most that the titles of a small board's tour may have
)

func (s *source) sift(sieve sieve) (*data, error) {
	d := &data{source: s, sieve: sieve}
	room, end := spare+8*min(s.board.Rows()*s.board.Cols(), math.MaxInt32), -1
	squares, numbers := countNumerals(s.Text)
	d.squares, d.numbers = make([]visit, 0, min(room, squares)), make([]value, 0, min(room, numbers))
	title, mentioned, allowed := text.Span{}, 0, min(max(mostMentions, s.board.Len()/2), s.board.Len()-1)
	for line := range s.Lines() {
		part, words, mentions := stretch{}, 0, 0
		if sieve.bracketed || !d.add(line, &part, room, false) {
			part, words, mentions = s.dataOn(line, sieve)
			d.add(part.Span, new(stretch), room, true)
		}
		if mentioned += mentions; mentions > 0 && mentioned <= allowed {
			d.aside = append(d.aside, line)
		} else if mentions > 0 && d.title == nil {
			d.title = line.Errorf(0, "the titles hold so many numbers or squares that they may be a tour: keep the tour alone")
		}
		if part.values() == 0 {
			if d.ignored += min(words, 1); words > 0 && !isComment(line.Text) {
				title = line
			}
			continue
		}
		if room -= part.values(); room < 0 || line.End() > math.MaxInt32 {
			return nil, line.Errorf(0, "the file has far more steps than the board has squares")
		}
		if d.gap == nil && end >= 0 && line.At > end+1 {
			d.gap = line.Errorf(0, "a second block starts here: %w", errSeveral)
		}
		if d.title == nil && end >= 0 && title.At > end {
			d.title = title.Errorf(0, `these words divide the steps: give each tour its own file, or start a comment with "#"`)
		}
		if d.wordInRow == nil && words > 0 && !isSetOff(part.Span, line) {
			d.wordInRow = line.Errorf(0, "a word on this line may stand for a step: write the step's number")
		}
		end = line.End()
	}
	for _, v := range d.numbers {
		d.largest = max(d.largest, int(v.n))
	}
	return d, nil
}

// isSetOff reports whether punctuation divides the data from the words on its line.
func isSetOff(data, line text.Span) bool {
	inside := strings.Trim(data.Text, text.BetweenCells)
	opens := data.At == line.At || strings.IndexByte(":=", line.Text[data.At-line.At-1]) >= 0 || strings.ContainsAny(inside[:1], text.Openers)
	return opens && (data.End() == line.End() || strings.ContainsAny(inside[len(inside)-1:], text.Closers))
}

func isComment(line string) bool {
	line = strings.TrimSpace(line)
	return strings.IndexByte(`#%/"`, line[0]) >= 0 // or a key in JSON
}

// add takes and counts a line's numbers and squares, as many as there is room for.
// Unless it is to skip words, it takes nothing from a line that has one, and reports false.
func (d *data) add(line text.Span, counted *stretch, room int, skipWords bool) bool {
	squares, numbers := d.squares, d.numbers
	for t := range tokensOf(line, d.board) {
		switch counted.add(t.kind); {
		case t.kind == word && !skipWords:
			return false
		case counted.values() > room:
		case t.kind == chessSquare:
			squares = append(squares, visitAt(squareNamed(line.Text[t.from:t.to], d.board), int32(line.At+t.from)))
		case t.kind == number:
			numbers = append(numbers, value{int32(t.value), int32(line.At + t.from)})
		}
	}
	if counted.squares == 0 {
		d.numbers = numbers
	} else {
		d.squares, d.beside = squares, append(d.beside, numbers[len(d.numbers):]...)
	}
	return true
}

// countNumerals counts the runs of digits that follow a letter, and the others.
func countNumerals(s string) (squares, numbers int) {
	for i := 0; i < len(s); i++ {
		if !text.IsDigit(s[i]) {
			continue
		} else if i > 0 && isLetter(s[i-1]) {
			squares++
		} else {
			numbers++
		}
		for i < len(s) && text.IsDigit(s[i]) {
			i++
		}
	}
	return squares, numbers
}

// variants returns the data as it is, and without its first line if that could be the board's size or a table's heading.
func (d *data) variants() []*data {
	if len(d.numbers) == 0 {
		return []*data{d}
	}
	first := int(d.numbers[0].at)
	end := first + strings.IndexByte(d.Text[first:], '\n')
	n := countBefore(d.numbers, end)
	if n < 1 || n > 3 || n == len(d.numbers) {
		return []*data{d}
	}
	sizes := []int{d.board.Rows(), d.board.Cols(), d.board.Len()}
	isSize := !slices.ContainsFunc(d.numbers[:n], func(v value) bool { return !slices.Contains(sizes, int(v.n)) })
	if !isSize && !areLabels(d.numbers[:n]) {
		return []*data{d}
	}
	rest := *d
	rest.start, rest.numbers, rest.ignored = end, d.numbers[n:], d.ignored+1
	if !isSize {
		rest.title = cmp.Or(d.title, d.Errorf(first, "this line may be a heading or a step"))
	}
	return []*data{d, &rest}
}

func areLabels(values []value) bool {
	var count text.Count
	return !slices.ContainsFunc(values, func(v value) bool { return !count.Add(int(v.n)) }) && count.IsLabels()
}

// lines yields the data of the lines that have no chess squares, with numbers or not.
func (d *data) lines() iter.Seq[text.Span] {
	return func(yield func(text.Span) bool) {
		for line := range d.From(d.start).Lines() {
			if part, _, _ := d.dataOn(line, d.sieve); part.Text != "" && part.squares == 0 && !yield(part.Span) {
				return
			}
		}
	}
}

// ellipsis matches what Prolog, NumPy, Julia and others print in place of the middle or the end.
var ellipsis = regexp.MustCompile(`[|,] ?\.\.\.|\s\.\.\.\s+[(\[a-z]*\d|⋮|<<\d+>>`)

// leftOut finds steps that a short tour lacks: behind an ellipsis, or on a line that was taken for a title.
func (d *data) leftOut(suppliesSteps func(text.Span) bool) error {
	isRecord := func(title text.Span) bool { // such as "NaN,2"
		return strings.ContainsAny(title.Text, text.Separators) && !strings.Contains(strings.TrimSpace(title.Text), " ")
	}
	if i := slices.IndexFunc(d.aside, func(title text.Span) bool { return suppliesSteps(title) || isRecord(title) }); i >= 0 {
		return d.aside[i].Errorf(0, "this line may be a title or part of the tour: give the words and the steps lines of their own")
	}
	if at := ellipsis.FindStringIndex(d.Text[:min(len(d.Text), spare)]); at != nil {
		return d.Errorf(at[0], "steps seem to be left out here: print the whole tour")
	}
	return nil
}
