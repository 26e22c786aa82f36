package notation

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A code is one byte that stands for what a cell holds. An ASCII character is its own code.
const (
	codeEmpty  = ' '
	codeNumber = 1 // a number of two or more digits
)

// A sheet is a board's rows with each cell reduced to its code. A plain file
// is in that form already, and is not copied.
type sheet struct {
	layout
	lines  []line
	rows   []string // one for each line
	exotic []rune   // the characters whose codes follow ASCII's
	count  [256]int // of each code
}

func newSheet(lines []line, l layout) (*sheet, error) {
	s := &sheet{layout: l, lines: lines, rows: make([]string, len(lines))}
	// Only beside numbers may a cell be as wide as "##". Elsewhere that is two cells and a slip.
	padded := !s.packed && slices.ContainsFunc(lines, func(l line) bool { return strings.ContainsAny(l.text, digits) })
	for i, l := range lines {
		s.rows[i] = l.text
	}
	if s.packed && s.tally() {
		return s, nil
	}
	for i, l := range lines {
		var err error
		if s.rows[i], err = s.encodeRow(l, padded); err != nil {
			return nil, err
		}
	}
	s.tally()
	return s, nil
}

// tally counts the codes, and reports whether all are printable ASCII.
func (s *sheet) tally() (ascii bool) {
	var present [256]bool
	for _, row := range s.rows {
		for i := range len(row) {
			present[row[i]] = true
		}
	}
	s.count, ascii = [256]int{}, true
	for code := range present {
		if !present[code] {
			continue
		}
		ascii = ascii && ' ' <= code && code <= '~'
		symbol := string([]byte{byte(code)})
		for _, row := range s.rows {
			s.count[code] += strings.Count(row, symbol)
		}
	}
	return ascii
}

func (s *sheet) encodeRow(l line, padded bool) (string, error) {
	if l.isBlank() && !strings.Contains(l.text, "\t") {
		return "", nil
	}
	var codes []byte
	for offset, cell := range s.split(l.text) {
		symbol, size := utf8.DecodeRuneInString(cell)
		switch n, isNumber := wholeNumber(cell); {
		case cell == "":
			codes = append(codes, codeEmpty)
		case isNumber && n < 10:
			codes = append(codes, '0'+byte(n))
		case isNumber:
			codes = append(codes, codeNumber)
		case size < len(cell) && cell != "-1" && (!padded || !isOneSymbol(cell)):
			return "", l.errorAt(offset, "a cell holds one symbol or a number, not %s", excerpt(cell))
		case symbol == utf8.RuneError:
			return "", l.errorAt(offset, "this is not UTF-8 text; save the file as that")
		case symbol == '\t':
			return "", l.errorAt(offset, "a tab among other cells has no clear width; use blanks")
		case !unicode.IsGraphic(symbol):
			return "", l.errorAt(offset, "%U is not a printable character", symbol)
		default:
			code, ok := s.codeOf(symbol)
			if !ok {
				return "", l.errorAt(offset, "there are too many different symbols for a board")
			}
			codes = append(codes, code)
		}
	}
	return string(codes), nil
}

func (s *sheet) codeOf(symbol rune) (code byte, ok bool) {
	if symbol < utf8.RuneSelf {
		return byte(symbol), true
	}
	i := slices.Index(s.exotic, symbol)
	if i < 0 {
		i, s.exotic = len(s.exotic), append(s.exotic, symbol)
	}
	return byte(utf8.RuneSelf + i), utf8.RuneSelf+i < len(s.count)
}

// symbol is the inverse of codeOf.
func (s *sheet) symbol(code byte) string {
	if code >= utf8.RuneSelf {
		return string(s.exotic[code-utf8.RuneSelf])
	}
	return string(rune(code))
}

// total counts the cells that hold any of the given codes.
func (s *sheet) total(codes string) (n int) {
	for i := range len(codes) {
		n += s.count[codes[i]]
	}
	return n
}

// errorAtCode returns an error at the first cell that has one of the codes, after skipping so many of them.
func (s *sheet) errorAtCode(codes string, skip int, format string, args ...any) error {
	for i, row := range s.rows {
		col := 0
		for offset := range s.split(s.lines[i].text) {
			if col < len(row) && strings.IndexByte(codes, row[col]) >= 0 {
				if skip--; skip < 0 {
					return s.lines[i].errorAt(offset, format, args...)
				}
			}
			col++
		}
	}
	return s.lines[0].errorAt(0, format, args...)
}
