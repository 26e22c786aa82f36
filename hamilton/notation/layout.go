package notation

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A layout says how a board's rows divide into cells.
type layout struct {
	split     splitter
	separator string // of a spreadsheet; "" if blanks or nothing separate the cells
	packed    bool   // each character is a cell
}

// layoutOf finds how the rows divide. Unless they were in quotes, it trims them of what is no part of any cell.
func layoutOf(rows []line, holes string, quoted bool) (layout, error) {
	if separator := separatorOf(rows, holes); separator != "" {
		if separator == "\t" && slices.ContainsFunc(rows, func(row line) bool { return strings.Contains(row.text, ".") }) {
			trimIndent(rows) // beside dots, a tab before every row is no column of holes
		}
		return layout{split: splitOn(separator), separator: separator}, nil
	}
	if !quoted {
		trimRows(rows, holes)
	}
	if pitch := pitchOf(rows); pitch > 1 {
		return layout{split: splitEvery(pitch)}, nil
	}
	packed := layout{split: splitEvery(1), packed: true}
	if !slices.ContainsFunc(rows, func(row line) bool { return strings.Contains(strings.TrimSpace(row.text), " ") }) {
		return packed, nil
	}
	switch fields := surveyFields(rows); {
	case fields.numbered():
		return numberedLayout(rows)
	case strings.Contains(holes, " "):
		return packed, nil
	case !fields.long && len(fields.symbols) > 1 && sameFieldCount(rows):
		return layout{split: splitFields}, nil
	}
	return packed, unevenSpacing(rows)
}

// trimRows strips what follows each row, quotes around each, and an indent that all share.
func trimRows(rows []line, holes string) {
	trailing := strings.Map(func(r rune) rune {
		if strings.ContainsRune(holes, r) {
			return -1
		}
		return r
	}, ",;")
	for i := range rows {
		rows[i].text = strings.TrimRight(rows[i].text, padding+trailing)
	}
	unwrap(rows, `"`)
	trimIndent(rows)
}

func trimIndent(rows []line) {
	indent, first := "", true
	for _, row := range rows {
		if row.isBlank() {
			continue
		}
		if first {
			indent, first = row.text[:len(row.text)-len(strings.TrimLeft(row.text, padding))], false
		}
		for !strings.HasPrefix(row.text, indent) {
			indent = indent[:len(indent)-1]
		}
	}
	for i, row := range rows {
		rows[i] = row.from(min(len(indent), len(row.text)))
	}
}

// A fieldSurvey describes the runs of characters between blanks.
type fieldSurvey struct {
	long    bool          // some run is of more than one character
	mixed   bool          // some run is neither a number nor one symbol
	loneDot bool          // some run is "."
	digits  map[rune]bool // those in numbers
	symbols map[rune]bool // those outside numbers, other than S and E
}

func surveyFields(rows []line) fieldSurvey {
	s := fieldSurvey{digits: map[rune]bool{}, symbols: map[rune]bool{}}
	for _, row := range rows {
		for _, field := range splitFields(row.text) {
			first, size := utf8.DecodeRuneInString(field)
			s.long = s.long || size < len(field)
			s.loneDot = s.loneDot || field == "."
			switch _, isNumber := wholeNumber(field); {
			case isNumber:
				for _, digit := range field {
					s.digits[digit] = true
				}
			case !isOneSymbol(field) && field != "-1":
				s.mixed = true
			case !strings.ContainsRune("sSeE", first):
				s.symbols[first] = true
			}
		}
	}
	return s
}

// numbered reports whether the runs are numbers and symbols, and not stretches of a board drawn in digits.
func (s fieldSurvey) numbered() bool {
	drawnInDigits := len(s.digits) == 1 || len(s.digits) == 2 && s.digits['0'] && s.digits['1']
	return len(s.digits) > 0 && (!drawnInDigits || s.loneDot && !s.mixed)
}

// numberedLayout splits rows whose cells differ in width.
func numberedLayout(rows []line) (layout, error) {
	if sameFieldCount(rows) {
		return layout{split: splitFields}, nil
	}
	if split, ok := splitAligned(rows); ok {
		return layout{split: split}, nil
	}
	for _, row := range rows {
		if gap := strings.Index(strings.TrimRight(row.text, " "), "  "); gap >= 0 {
			return layout{}, row.errorAt(gap, "the rows differ in length, and their columns do not line up; write # for each hole")
		}
	}
	return layout{split: splitFields}, nil
}

// unevenSpacing finds the slip in a board whose other rows have one blank between cells.
func unevenSpacing(rows []line) error {
	var slip error
	spaced, filled := 0, 0
	for _, row := range rows {
		if row.isBlank() {
			continue
		}
		filled++
		if offset := firstOffBeat(row.text); offset < 0 && len(row.text) >= len(". . .") {
			spaced++
		} else if offset >= 0 && slip == nil {
			slip = row.errorAt(offset, "blanks separate the cells of most rows, but not evenly here, so they may be holes: %w", ErrAmbiguous)
		}
	}
	if spaced*3 <= filled*2 {
		return nil
	}
	return slip
}

// firstOffBeat returns the offset at which cells and single blanks stop taking turns, or -1.
func firstOffBeat(row string) int {
	wantBlank := false
	for offset, r := range row {
		if (r == ' ') != wantBlank {
			return offset
		}
		wantBlank = !wantBlank
	}
	return -1
}
