package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A legend says what each code of a sheet means.
type legend struct {
	hole       [256]bool
	start, end string // the codes that mark those
	clues      bool   // the numbers are steps, not symbols
}

// usualHoles are the symbols that mean a hole beside ".".
const usualHoles = "#*-"

// legendOf works out what the symbols mean, by the table in docs/input.md.
func legendOf(s *sheet, holes string) (*legend, error) {
	l := &legend{}
	l.hole[codeEmpty] = true
	l.markHoles(s, holes)
	l.start, l.end = l.unmarked("sS"), l.unmarked("eE")
	l.clues = l.numbersAreClues(s)
	if holes == "" {
		if err := l.findHoles(s); err != nil {
			return nil, err
		}
	}
	// A spreadsheet that has no symbol for a square leaves its squares empty.
	if s.separator != "" && l.symbols(s) == nil {
		l.hole[codeEmpty] = false
	}
	return l, nil
}

func (l *legend) findHoles(s *sheet) error {
	switch symbols := l.symbols(s); {
	case l.clues:
		return l.readBesideClues(s, symbols)
	case isRosetta(s, symbols):
		l.start += "1"
		for _, code := range symbols {
			l.hole[code] = code != '0' && code != '1'
		}
	case len(symbols) == 2 && strings.EqualFold(s.symbol(symbols[0]), s.symbol(symbols[1])):
	case len(symbols) > 1:
		return l.readBesideDots(s, symbols)
	}
	return nil
}

// markHoles takes the user's word. A letter stands for both its cases, unless that would leave no squares.
func (l *legend) markHoles(s *sheet, holes string) {
	exact, folded, othersRemain := l.hole, l.hole, false
	for code, n := range s.count {
		if n == 0 || code == codeEmpty {
			continue
		}
		symbol := s.symbol(byte(code))
		isMark := strings.ContainsAny(symbol, "sSeE")
		exact[code] = strings.Contains(holes, symbol)
		folded[code] = exact[code] || !isMark && strings.Contains(strings.ToLower(holes), strings.ToLower(symbol))
		othersRemain = othersRemain || !folded[code] && !isMark
	}
	if l.hole = exact; othersRemain {
		l.hole = folded
	}
}

// unmarked returns those of the ASCII codes that are not holes.
func (l *legend) unmarked(codes string) string {
	return strings.Map(func(code rune) rune {
		if l.hole[code] {
			return -1
		}
		return code
	}, codes)
}

// numbersAreClues tells steps, which differ from each other, from a digit or two used over and over as symbols.
func (l *legend) numbersAreClues(s *sheet) bool {
	if s.packed || s.count[codeNumber] > 0 {
		return !s.packed
	}
	different, most := 0, 0
	for _, digit := range l.unmarked(digits) {
		different, most = different+min(s.count[digit], 1), max(most, s.count[digit])
	}
	if different == 0 || different > 2 {
		return different > 2
	}
	// Among dots, the same step twice is a puzzle with no solution.
	return most == 1 || most == 2 && s.count['.'] > 0 && s.count['0'] < 2
}

func (l *legend) isClue(code byte) bool {
	return l.clues && !l.hole[code] && (code == codeNumber || isDigit(code))
}

// symbols returns the codes that have no meaning yet, the commonest first.
func (l *legend) symbols(s *sheet) (codes []byte) {
	for i, n := range s.count {
		if code := byte(i); n > 0 && !l.hole[code] && !l.isClue(code) && strings.IndexByte(l.start+l.end, code) < 0 {
			codes = append(codes, code)
		}
	}
	slices.SortStableFunc(codes, func(a, b byte) int { return cmp.Compare(s.count[b], s.count[a]) })
	return codes
}

// isRosetta reports whether there are many 0s and one 1, among blanks or one other symbol.
func isRosetta(s *sheet, symbols []byte) bool {
	if s.count['0'] < 2 || s.count['1'] != 1 || len(symbols) > 3 {
		return false
	}
	widths := map[int]bool{}
	for _, row := range s.rows {
		if row = strings.TrimRight(row, " "); row == "" {
			continue
		}
		if widths[len(row)] = true; strings.Contains(row, " ") {
			return true
		}
	}
	return len(symbols) == 3 || len(widths) > 1
}

func (l *legend) readBesideClues(s *sheet, symbols []byte) error {
	switch {
	case len(symbols) > 1:
		return l.readBesideDots(s, symbols)
	case len(symbols) == 0 || symbols[0] == '.':
		return nil
	case symbols[0] == '#':
		l.hole['#'] = true
		return nil
	}
	return s.errorAtCode(string(symbols), 0, "%q beside clues could be a square or a hole: %w", s.symbol(symbols[0]), ErrAmbiguous)
}

func (l *legend) readBesideDots(s *sheet, symbols []byte) error {
	if len(symbols) > 2 {
		stray := symbols[len(symbols)-1:]
		hint := ""
		if isDigit(stray[0]) && s.packed {
			hint = " (clues need blanks or commas between the cells)"
		}
		return s.errorAtCode(string(stray), 0, "%q is a third symbol, beside %q and %q%s: %w",
			s.symbol(stray[0]), s.symbol(symbols[0]), s.symbol(symbols[1]), hint, ErrAmbiguous)
	}
	for i, code := range symbols {
		if symbols[1-i] == '.' && strings.IndexByte(usualHoles, code) >= 0 {
			l.hole[code] = true
			return nil
		}
	}
	hint := ""
	if s.count[symbols[1]] == 1 {
		hint = " (a start is marked S)"
	}
	return s.errorAtCode(string(symbols[1:]), 0, "the board is drawn in %q and %q, which people use both ways round%s: %w",
		s.symbol(symbols[0]), s.symbol(symbols[1]), hint, ErrAmbiguous)
}

// describe names the symbols of holes and of squares.
func (l *legend) describe(s *sheet) string {
	var holes, squares []string
	for i, n := range s.count {
		code := byte(i)
		if n == 0 || l.isClue(code) || strings.IndexByte(l.start+l.end, code) >= 0 {
			continue
		}
		name := fmt.Sprintf("%q", s.symbol(code))
		if code == codeEmpty {
			name = "a blank"
		}
		if l.hole[code] {
			holes = append(holes, name)
		} else {
			squares = append(squares, name)
		}
	}
	var parts []string
	if squares != nil {
		parts = append(parts, strings.Join(squares, " or ")+" is a square")
	}
	if holes != nil {
		parts = append(parts, strings.Join(holes, " or ")+" is a hole")
	}
	return strings.Join(parts, ", ")
}
