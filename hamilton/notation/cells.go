package notation

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"
)

// A splitter yields each cell of a row, with its byte offset. An empty cell is "".
type splitter func(row string) iter.Seq2[int, string]

// separatorOf returns the separator that stands between the cells of most rows, or "".
func separatorOf(rows []line, holes string) (separator string) {
	most := 0
	for _, candidate := range strings.Split(separators, "") {
		if n := rowsSeparatedBy(rows, candidate); n > most && !strings.Contains(holes, candidate) {
			separator, most = candidate, n
		}
	}
	return separator
}

// rowsSeparatedBy counts the rows that have the separator. It gives none if that
// only ever comes before or after a whole row, as a tab that indents does.
func rowsSeparatedBy(rows []line, separator string) (n int) {
	between, wholeRows := false, false
	for _, row := range rows {
		if strings.Contains(row.text, separator) {
			n++
			inner := strings.Trim(row.text, padding+separator+`"`)
			_, isNumber := wholeNumber(inner)
			between = between || strings.Contains(inner, separator)
			wholeRows = wholeRows || utf8.RuneCountInString(inner) > 1 && (!isNumber || len(inner) > 3)
		}
	}
	if between || !wholeRows && n > 0 && n*2 > countFilled(rows) {
		return n
	}
	return 0
}

func splitOn(separator string) splitter {
	return func(row string) iter.Seq2[int, string] {
		return func(yield func(int, string) bool) {
			offset := 0
			for text := range strings.SplitSeq(row, separator) {
				cell := strings.TrimLeft(text, padding+`"'`)
				if !yield(offset+len(text)-len(cell), strings.TrimRight(cell, padding+`"'`)) {
					return
				}
				offset += len(text) + len(separator)
			}
		}
	}
}

// splitEvery takes one character in every pitch as a cell.
func splitEvery(pitch int) splitter {
	return func(row string) iter.Seq2[int, string] {
		return func(yield func(int, string) bool) {
			for offset, column := 0, 0; offset < len(row); column++ {
				_, size := utf8.DecodeRuneInString(row[offset:])
				if column%pitch == 0 && !yield(offset, strings.TrimPrefix(row[offset:offset+size], " ")) {
					return
				}
				offset += size
			}
		}
	}
}

// pitchOf returns the greatest n such that all but every nth column is blank.
func pitchOf(rows []line) (pitch int) {
	for _, row := range rows {
		column := 0
		for _, r := range row.text {
			if r != ' ' {
				if pitch = gcd(pitch, column); pitch == 1 {
					return 1
				}
			}
			column++
		}
	}
	return max(pitch, 1)
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// splitFields takes each run of characters other than blanks as a cell.
func splitFields(row string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for offset := 0; offset < len(row); offset++ {
			start := offset
			for offset < len(row) && row[offset] != ' ' && row[offset] != '\t' {
				offset++
			}
			if offset > start && !yield(start, row[start:offset]) {
				return
			}
		}
	}
}

func countFields(row string) (n int) {
	for range splitFields(row) {
		n++
	}
	return n
}

// sameFieldCount reports whether all rows but the blank ones have equally many fields.
func sameFieldCount(rows []line) bool {
	count := 0
	for _, row := range rows {
		if n := countFields(row.text); count == 0 {
			count = n
		} else if n != 0 && n != count {
			return false
		}
	}
	return true
}

// splitAligned splits rows of fields that line up in columns, so that a gap is
// an empty cell. If they do not line up, it fails.
func splitAligned(rows []line) (split splitter, ok bool) {
	starts := columnStarts(rows)
	column := func(offset int) int {
		after, _ := slices.BinarySearch(starts, offset+1)
		return after - 1
	}
	for _, row := range rows {
		last := -1
		for offset := range splitFields(row.text) {
			if column(offset) == last {
				return nil, false
			}
			last = column(offset)
		}
	}
	return func(row string) iter.Seq2[int, string] {
		return func(yield func(int, string) bool) {
			next := 0
			for offset, field := range splitFields(row) {
				for ; next < column(offset); next++ {
					if !yield(starts[next], "") {
						return
					}
				}
				if next++; !yield(offset, field) {
					return
				}
			}
		}
	}, true
}

// columnStarts returns the offsets at which some row has a character, and no row has one just before.
func columnStarts(rows []line) (starts []int) {
	var inked []bool
	for _, row := range rows {
		inked = append(inked, make([]bool, max(0, len(row.text)-len(inked)))...)
		for i := range len(row.text) {
			inked[i] = inked[i] || row.text[i] != ' '
		}
	}
	for i := range inked {
		if inked[i] && (i == 0 || !inked[i-1]) {
			starts = append(starts, i)
		}
	}
	return starts
}

// isOneSymbol reports whether a cell is one character, perhaps repeated to fill its width.
func isOneSymbol(cell string) bool {
	_, size := utf8.DecodeRuneInString(cell)
	return strings.Count(cell, cell[:size])*size == len(cell)
}
