package boards

import (
	"bytes"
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
	codes  []byte         // of the row last encoded
}

// tally counts the codes.
func (d *drawing) tally() error {
	// Only beside numbers may a cell be as wide as "##". Elsewhere that is two cells and a slip.
	d.padded = !d.packed && d.some(func(r row) bool { return strings.ContainsAny(r.Text, text.Digits) })
	width := -1
	for r := range d.rows {
		if err := d.encode(r.Span); err != nil {
			return err
		}
		for col, code := range d.codes {
			if d.count[code]++; d.count[code] == 1 {
				d.places[code] = d.cell(r.Span, col)
			}
		}
		if codes := bytes.TrimRight(d.codes, " "); len(codes) > 0 {
			d.ragged, width = d.ragged || width >= 0 && width != len(codes) || bytes.IndexByte(codes, codeEmpty) >= 0, len(codes)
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

// encode leaves a row's codes in the sheet.
func (d *drawing) encode(r text.Span) error {
	if d.codes = append(d.codes[:0], r.Text...); d.packed && !slices.ContainsFunc(d.codes, func(c byte) bool { return c < ' ' || c > '~' }) {
		return nil // a plain row is its own codes
	}
	return d.encodeCells(r)
}

func (d *drawing) encodeCells(r text.Span) error {
	d.codes = d.codes[:0]
	for cell := range d.split(r) {
		symbol, size := utf8.DecodeRuneInString(cell.Text)
		switch n, isNumber := text.WholeNumber(cell.Text); {
		case cell.Text == "":
			symbol = codeEmpty
		case isNumber && n < 10:
			symbol = '0' + rune(n)
		case isNumber:
			symbol = codeNumber
		case size < len(cell.Text) && cell.Text != "-1" && (!d.padded || !isOneSymbol(cell.Text)):
			return cell.Errorf(0, "a cell holds one symbol or a number, not %s", text.Excerpt(cell.Text))
		case symbol == utf8.RuneError:
			return cell.Errorf(0, "this is not UTF-8 text; save the file as that")
		case symbol == '\t':
			return cell.Errorf(0, "a tab among other cells has no clear width; use blanks")
		case !unicode.IsGraphic(symbol):
			return cell.Errorf(0, "%U is not a printable character", symbol)
		case symbol >= utf8.RuneSelf:
			if !slices.Contains(d.exotic, symbol) {
				d.exotic = append(d.exotic, symbol)
			}
			if symbol = utf8.RuneSelf + rune(slices.Index(d.exotic, symbol)); int(symbol) >= len(d.count) {
				return cell.Errorf(0, "there are too many different symbols for a board")
			}
		}
		d.codes = append(d.codes, byte(symbol))
	}
	return nil
}

// symbol returns the character that has a code.
func (s *sheet) symbol(code byte) string {
	if code >= utf8.RuneSelf {
		return string(s.exotic[code-utf8.RuneSelf])
	}
	return string(rune(code))
}
