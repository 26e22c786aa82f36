package boards

import (
	"errors"
	"iter"
	"math"
	"strings"

	"example.com/knight/hamilton/notation/internal/text"
	"example.com/knight/internal/words"
)

// A row is a line that holds cells.
type row struct {
	text.Span
	gap int // the blank lines before it; negative after words, where they mean nothing
}

const afterText = math.MinInt32

// A drawing is a board drawn in characters. Its rows are never stored: each stage that edits them wraps the last.
type drawing struct {
	Options
	sheet
	file    text.Span
	rows    iter.Seq[row]
	remarks []string
	roles   [256]role

	exact   bool // blank lines mean nothing, and every row belongs to the board
	quoted  bool // every character belongs to its row, so that none is an indent
	titled  bool
	oneEdge bool // one edge alone had numbers for labels

	split     splitter
	separator string // of a spreadsheet; "" if blanks or nothing separate the cells
	tabbed    bool   // that is a tab, so a line of tabs is a row
	packed    bool   // each character is a cell
	padded    bool   // a symbol may be repeated to fill its cell
}

var errNoRows = errors.New(`the file holds no board: draw one in rows, with "." for a square and "#" for a hole`)

// readDrawing reads a board among whatever else a text file has.
func readDrawing(file text.Span, options Options) (*Reading, error) {
	d := &drawing{Options: options, file: file.Without(text.TableMarkup)}
	if d.exact = strings.Contains(file.Text, "&") && strings.Contains(file.Text, `\\`); d.exact { // LaTeX
		d.file.Text = strings.NewReplacer("&", ",", `\`, " ", "$", " ").Replace(d.file.Text)
	}
	if !strings.Contains(d.Holes, `"`) {
		d.file.Text = strings.ReplaceAll(d.file.Text, `"`, " ")
	}
	if err := d.dropProse(); err != nil {
		return nil, err
	}
	d.dropMargins()
	return d.read()
}

func (d *drawing) read() (*Reading, error) {
	first, _, _, count := d.ends()
	if count == 0 {
		return nil, errNoRows
	}
	for _, stage := range []func() error{d.findLayout, d.tally, d.findRoles} {
		if err := stage(); err != nil {
			return nil, err
		}
	}
	takesClues := !d.packed && (d.count['.'] > 0 || d.roles[codeEmpty] == square || d.codesOf(clue) != nil)
	if d.oneEdge && d.AdjacentSteps && takesClues {
		return nil, first.Errorf(0, "the numbers along this edge may be labels or clues: label both the ranks and the files")
	}
	return d.build()
}

func (d *drawing) remark(n int, noun, what string) {
	if n > 0 {
		d.remarks = append(d.remarks, words.Count(n, noun)+" "+what)
	}
}

// edit changes each row, or drops it.
func (d *drawing) edit(change func(row) (changed row, keep bool)) {
	rows := d.rows
	d.rows = func(yield func(row) bool) {
		carried := 0
		rows(func(r row) bool {
			r, keep := change(r)
			if r.gap, carried = r.gap+carried, 0; !keep {
				carried = max(0, r.gap)
			}
			return !keep || yield(r)
		})
	}
}

// some goes over the rows until one passes the test.
func (d *drawing) some(test func(row) bool) bool {
	for r := range d.rows {
		if test(r) {
			return true
		}
	}
	return false
}

// isEmpty reports whether a line is blank, or a spreadsheet's row of empty cells.
func isEmpty(line string) bool {
	return strings.IndexFunc(line, func(r rune) bool { return r != ' ' && r != ',' && r != ';' && r != '|' && r != '\t' }) < 0
}

// ends finds and counts the rows that are not empty.
func (d *drawing) ends() (first, second, last row, count int) {
	for r := range d.rows {
		if isEmpty(r.Text) {
			continue
		}
		if last, count = r, count+1; count == 1 {
			first = r
		} else if count == 2 {
			second = r
		}
	}
	return first, second, last, count
}
