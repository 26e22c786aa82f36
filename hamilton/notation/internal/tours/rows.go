package tours

import (
	"iter"
	"slices"
	"sort"
	"strings"
	"unicode"

	"example.com/knight/graph"
	"example.com/knight/hamilton/notation/internal/text"
)

// What a cell of a grid holds, if not a step's number.
const (
	noStep = -1 // nothing, or a usual sign for a hole or for a square not visited
	marked = -2 // any other symbol, which may stand for a step, as S does for the first
)

// A row is the cells of one row of a grid.
type row struct {
	text.Span
	cells []value
}

func isStep(cell value) bool { return cell.n >= 0 }

func filter[T any](all []T, keep func(T) bool) (kept []T) {
	for _, each := range all {
		if keep(each) {
			kept = append(kept, each)
		}
	}
	return kept
}

func (r row) steps() []value {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell value) bool { return !isStep(cell) })
}

func (r row) isNumbered() bool { return slices.ContainsFunc(r.cells, isStep) }

// spareRows is how many more rows a grid may have than the board.
const spareRows = 1000

// grid returns the rows without their frame and labels, or none if the numbers are far too small to be steps.
func (d *data) grid() ([]row, error) {
	positive := 0
	for _, v := range d.numbers {
		if positive += min(1, max(0, int(v.n))); positive > 5*d.largest {
			return nil, nil
		}
	}
	if len(d.numbers) == 0 {
		return nil, nil
	}
	var rows []row
	unread, labels := d.numbers, map[int]bool{} // how many numbers stand between two rows' brackets
	for span := range d.rowSpans() {
		before, inside := countBefore(unread, span.At), countBefore(unread, span.End())
		unread, labels[before] = unread[inside:], true
		if text.IsRule(span.Text) || text.NamesFiles(span.Text) {
			continue
		}
		r, err := parseRow(span, inside-before)
		if err != nil {
			return nil, err
		}
		// Rows of symbols matter only in part of a tour, on a grid of the board's height.
		if r.isNumbered() || len(r.cells) >= min(2, d.board.Cols()) && len(rows) < d.board.Rows()+spareRows/2 {
			if rows = append(rows, r); len(rows) > d.board.Rows()+spareRows {
				return nil, nil
			}
		}
	}
	if len(unread) > 0 || len(labels) > 1 || !labels[0] && !labels[1] {
		return nil, d.Errorf(int(d.numbers[0].at), "some numbers lie outside the brackets that hold the rows")
	}
	return withoutLabels(rows, d.board), nil
}

func countBefore(numbers []value, offset int) int {
	return sort.Search(len(numbers), func(i int) bool { return int(numbers[i].at) >= offset })
}

// rowSpans yields the innermost brackets if they hold rows, and otherwise the lines, or the parts of a single line.
func (d *data) rowSpans() iter.Seq[text.Span] {
	groups := 0
	for group := range d.Groups(d.lines()) {
		if strings.ContainsAny(strings.TrimSpace(group.Text), text.BetweenCells+"\n") {
			if groups++; groups == 2 {
				return d.Groups(d.lines())
			}
		}
	}
	first, last := int(d.numbers[0].at), int(d.numbers[len(d.numbers)-1].at)
	if all := d.Text[first:last]; !strings.Contains(all, "\n") && d.board.Rows() > 1 {
		for _, end := range []string{`\\`, ";", "|", "/"} {
			if strings.Count(all, end) == d.board.Rows()-1 {
				broken := *d
				broken.source = new(*d.source)
				broken.Text = strings.ReplaceAll(d.Text, end, "\n "[:len(end)])
				return broken.lines()
			}
		}
	}
	return d.lines()
}

// parseRow divides a row at blanks, brackets and separators. Two separators together have an empty cell between them.
func parseRow(span text.Span, numbers int) (row, error) {
	separators := ",;|&"
	if strings.Contains(span.Text, "][") || strings.Contains(span.Text, "] [") { // each cell is in brackets
		separators = "["
		span = span.From(strings.IndexByte(span.Text, '[') + 1)
	} else if !strings.ContainsAny(span.Text, separators) {
		separators = "\t"
	}
	ends := separators + " \t\n" + text.Openers + text.Closers
	r, pending := row{span, make([]value, 0, numbers)}, byte(0) // pending is the last separator, if no cell has followed it
	for i := 0; i < len(span.Text); i++ {
		if c := span.Text[i]; text.IsIn(c, separators) {
			if pending != 0 || len(r.cells) == 0 && c != '|' {
				r.cells = append(r.cells, value{noStep, int32(span.At + i)})
			}
			pending = c
			continue
		}
		start := i
		for i < len(span.Text) && (text.IsDigit(span.Text[i]) || !text.IsIn(span.Text[i], ends)) {
			i++
		}
		field := span.Slice(start, i)
		if i = max(start, i-1); text.TrimRight(field.Text, `"'\$:=`) == "" {
			continue
		}
		n, err := parseCell(field)
		if err != nil {
			return r, err
		}
		r.cells, pending = append(r.cells, value{int32(n), int32(field.At)}), 0
	}
	if pending != 0 && pending != '|' {
		r.cells = append(r.cells, value{noStep, int32(span.End())})
	}
	return r, nil
}

// parseCell reads a number, whatever marks stand round it.
func parseCell(field text.Span) (int, error) {
	if n, ok := text.WholeNumber(field.Text); ok {
		return n, nil
	}
	cell := strings.Trim(field.Text, `"'\$`)
	first := strings.IndexAny(cell, text.Digits)
	if first < 0 {
		if strings.Trim(cell, ".#-_·?") == "" || isFiller(cell) {
			return noStep, nil
		}
		return marked, nil
	}
	isMark := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	n, ok := text.WholeNumber(strings.TrimFunc(cell, isMark))
	switch {
	case !ok:
		return 0, field.Errorf(0, "a cell of a grid holds a step's number or a symbol, not %s", text.Excerpt(field.Text))
	case strings.HasSuffix(cell[:first], "-") && !strings.HasSuffix(cell, "-"):
		return noStep, nil
	}
	return n, nil
}

// withoutLabels strips numbers that count the columns or the rows. A tour may count along
// an edge too, but it has only one 1, and each set of labels brings another.
func withoutLabels(rows []row, board *graph.Board) []row {
	numbered := filter(rows, row.isNumbered)
	ones := 0
	for _, r := range numbered {
		for _, cell := range r.cells {
			if cell.n == 1 {
				ones++
			}
		}
	}
	height, least := len(filledRows(board)), min(board.Cols(), widthOf(rows)-2)
	for _, i := range []int{len(numbered) - 1, 0} {
		if ones < 2 || len(rows) == height || len(numbered) < 2 {
			break
		}
		if header := numbered[i].steps(); len(header) >= least && areLabels(header) {
			rows = slices.DeleteFunc(rows, func(r row) bool { return r.At == numbered[i].At })
			numbered, ones = slices.Delete(numbered, i, i+1), ones-1
		}
	}
	for _, right := range []bool{false, true} {
		if stripped := withoutRanks(numbered, right); ones > 1 && stripped != nil {
			rows, numbered, ones = stripped, stripped, ones-1
		}
	}
	return rows
}

// withoutRanks strips each row's first or last number, or returns nil unless those count the rows.
func withoutRanks(rows []row, right bool) (stripped []row) {
	var count text.Count
	for _, r := range rows {
		i := slices.IndexFunc(r.cells, isStep)
		if right {
			i = r.width() - 1
		}
		if i < 0 || !count.Add(int(r.cells[i].n)) {
			return nil
		}
		if right {
			r.cells = r.cells[:i]
		} else {
			r.cells = r.cells[i+1:]
		}
		stripped = append(stripped, r)
	}
	if !count.IsLabels() {
		return nil
	}
	return stripped
}

// width counts the cells up to the last that has a number.
func (r row) width() int {
	width := len(r.cells)
	for width > 0 && !isStep(r.cells[width-1]) {
		width--
	}
	return width
}

func areEven(rows []row) bool {
	return !slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) != len(rows[0].cells) })
}

// aligned gives rows of unequal length an empty cell for each gap in their columns. It returns nil if they are even, or do not line up.
func aligned(rows []row, file text.Span) (spread []row) {
	if areEven(rows) {
		return nil
	}
	var columns text.Columns
	for _, r := range rows {
		for _, cell := range r.cells {
			_, length := text.LeadingNumber(file.Text[cell.at:])
			columns.Cover(int(cell.at)-r.At, int(cell.at)-r.At+max(1, length))
		}
	}
	for _, r := range rows {
		cells := r.cells
		r.cells = nil
		for _, cell := range cells {
			gap := columns.Of(int(cell.at)-r.At) - len(r.cells)
			if gap < 0 {
				return nil
			}
			r.cells = append(append(r.cells, slices.Repeat([]value{{noStep, cell.at}}, gap)...), cell)
		}
		spread = append(spread, r)
	}
	return spread
}
