package boards

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/knight/hamilton/notation/internal/text"
)

// A code is one byte that stands for what a cell holds. An ASCII character is its own code.
const (
	codeEmpty  = ' '
	codeNumber = 1 // a number of two or more digits
)

// A sheet knows the codes of a drawing's cells.
type sheet struct {
	exotic []rune         // the characters whose codes follow ASCII's
	count  [256]int       // of each code
	places [256]text.Span // the first cell that has each
	ragged bool           // the rows differ in length, or have blanks in them
}

// tally encodes the rows, and counts the codes.
func (d *drawing) tally() (err error) {
	// Only beside numbers may a cell be as wide as "##". Elsewhere that is two cells and a slip.
	d.padded = !d.packed && d.has(text.Digits)
	width := -1
	for i := range d.rows {
		r := &d.rows[i]
		if r.codes, err = d.encode(r.Span); err != nil {
			return err
		}
		for col, code := range []byte(r.codes) {
			if d.count[code]++; d.count[code] == 1 {
				d.places[code] = d.cell(r.Span, col)
			}
		}
		if codes := text.TrimRight(r.codes, " "); len(codes) > 0 {
			d.ragged, width = d.ragged || width >= 0 && width != len(codes) || strings.IndexByte(codes, codeEmpty) >= 0, len(codes)
		}
	}
	return nil
}

func (d *drawing) cell(r text.Span, col int) text.Span {
	for cell := range d.split(r) {
		if col--; col < 0 {
			return cell
		}
	}
	return r
}

// isPlain reports whether a character is its own code.
func isPlain(c byte) bool { return ' ' <= c && c <= '~' }

// encode returns a row's codes.
func (d *drawing) encode(r text.Span) (string, error) {
	if d.packed && !slices.ContainsFunc([]byte(r.Text), func(c byte) bool { return !isPlain(c) }) {
		return r.Text, nil
	}
	return d.encodeCells(r)
}

func (d *drawing) encodeCells(r text.Span) (string, error) {
	codes := make([]byte, 0, len(r.Text)/2+1)
	for cell := range d.split(r) {
		if len(cell.Text) == 1 && isPlain(cell.Text[0]) {
			codes = append(codes, cell.Text[0])
			continue
		}
		symbol, size := utf8.DecodeRuneInString(cell.Text)
		switch n, isNumber := text.WholeNumber(cell.Text); {
		case cell.Text == "":
			symbol = codeEmpty
		case isNumber && n < 10:
			symbol = '0' + rune(n)
		case isNumber:
			symbol = codeNumber
		case size < len(cell.Text) && cell.Text != "-1" && (!d.padded || !isOneSymbol(cell.Text)):
			return "", cell.Errorf(0, "a cell holds one symbol or a number, not %s", text.Excerpt(cell.Text))
		case symbol == utf8.RuneError:
			return "", cell.Errorf(0, "this is not UTF-8 text; save the file as that")
		case symbol == '\t':
			return "", cell.Errorf(0, "a tab among other cells has no clear width; use blanks")
		case !unicode.IsGraphic(symbol):
			return "", cell.Errorf(0, "%U is not a printable character", symbol)
		case symbol >= utf8.RuneSelf:
			if !slices.Contains(d.exotic, symbol) {
				d.exotic = append(d.exotic, symbol)
			}
			if symbol = utf8.RuneSelf + rune(slices.Index(d.exotic, symbol)); int(symbol) >= len(d.count) {
				return "", cell.Errorf(0, "there are too many different symbols for a board")
			}
		}
		codes = append(codes, byte(symbol))
	}
	return string(codes), nil
}

// symbol returns the character that has a code.
func (s *sheet) symbol(code byte) string {
	if code >= utf8.RuneSelf {
		return string(s.exotic[code-utf8.RuneSelf])
	}
	return string(rune(code))
}
