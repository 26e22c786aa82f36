package notation

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/knight/graph"
)

// noStep is a cell of a grid that has no number: a hole, or a square not visited.
const noStep = -1

// A gridRow is the number in each cell of a row, or noStep.
type gridRow []int32

func (row gridRow) numbers() gridRow {
	return slices.DeleteFunc(slices.Clone(row), func(n int32) bool { return n == noStep })
}

// readGrid reads step numbers written in place.
func readGrid(t *tourText) (Answer, error) {
	lines := gridLines(t)
	split, spaced := gridSplitter(lines)
	rows := make([]gridRow, len(lines))
	for i, l := range lines {
		var err error
		if rows[i], err = parseGridRow(l, split); err != nil {
			return Answer{}, err
		}
	}
	rows = fitRows(rows, t.board)
	left, width := math.MaxInt, 0
	for r, row := range rows {
		if spaced && len(rows) == t.board.Rows() {
			rows[r] = fitColumns(row, t.board, r)
		}
		for c, n := range rows[r] {
			if n != noStep {
				left, width = min(left, c), max(width, c+1)
			}
		}
	}
	// A spreadsheet's grid need not start in its first column.
	if indent := left - firstColumn(t.board); width > t.board.Cols() && indent > 0 {
		for r, row := range rows {
			rows[r] = row[min(indent, len(row)):]
		}
		width -= indent
	}
	if len(rows) > t.board.Rows() && len(rows)%t.board.Rows() == 0 && startsAgain(rows, t.board.Rows()) {
		return Answer{}, errSeveralTours
	}
	if len(rows) != t.board.Rows() || width > t.board.Cols() {
		size := fmt.Sprintf("%d×%d", len(rows), width)
		misfit := fmt.Sprintf("the grid is %s, but the board is %d×%d", size, t.board.Rows(), t.board.Cols())
		return Answer{First: 1, Reading: "a grid of " + size, misfit: misfit}, nil
	}
	return followSteps(rows, t.board), nil
}

// firstColumn returns the leftmost column that has a square.
func firstColumn(board *graph.Board) int {
	for col := range board.Cols() {
		for row := range board.Rows() {
			if board.Has(graph.Square{Row: row, Col: col}) {
				return col
			}
		}
	}
	return 0
}

// startsAgain reports whether the first grid of this height, and what follows it, both have a step 1.
func startsAgain(rows []gridRow, height int) bool {
	hasOne := func(row gridRow) bool { return slices.Contains(row, 1) }
	return slices.ContainsFunc(rows[:height], hasOne) && slices.ContainsFunc(rows[height:], hasOne)
}

func parseGridRow(l line, split splitter) (row gridRow, err error) {
	for offset, cell := range split(l.text) {
		n, isNumber := wholeNumber(cell)
		if !isNumber {
			if _, negative := wholeNumber(strings.TrimPrefix(cell, "-")); !negative && strings.ContainsAny(cell, digits) {
				return nil, l.errorAt(offset, "a cell of a grid holds a step's number or a symbol, not %s", excerpt(cell))
			}
			n = noStep
		}
		row = append(row, int32(n))
	}
	return row, nil
}

// gridLines returns the grid's rows without its frame and labels.
func gridLines(t *tourText) []line {
	lines, _ := withoutFrame(slices.Collect(t.rows()))
	lines = slices.DeleteFunc(lines, func(l line) bool { return l.isBlank() || isFence(l.text) })
	if countFilled(lines) > t.board.Rows() {
		lines = withoutSizeLine(lines)
	}
	lines, files := withoutHeaders(lines, namesFiles)
	if countFilled(lines) > t.board.Rows() {
		lines, _ = withoutHeaders(lines, countsColumns)
	}
	// A wazir's tour may count down a side too, but then its rows are no wider than the board.
	if rows, found := withoutRanks(lines, files); found && (files || holdsExtraColumn(lines, t.board)) {
		lines = rows
	}
	unwrap(lines, "|")
	return lines
}

func holdsExtraColumn(lines []line, board *graph.Board) bool {
	numbers := 0
	for _, l := range lines {
		n := countTokens(l.text, board).numbers
		if numbers += n; n > board.Cols() {
			return true
		}
	}
	return numbers == board.Len()+board.Rows()
}

// gridSplitter divides rows at their separator, or else at blanks. In a spaced
// grid, as where tabs never stand two together, a hole may have left no cell.
func gridSplitter(lines []line) (split splitter, spaced bool) {
	if separator := separatorOf(lines, ""); separator != "" {
		if separator == "\t" && !slices.ContainsFunc(lines, func(l line) bool { return strings.Contains(strings.TrimLeft(l.text, "\t"), "\t\t") }) {
			trimIndent(lines)
			return splitOn(separator), true
		}
		return splitOn(separator), false
	}
	for i := range lines {
		lines[i].text = strings.TrimRight(lines[i].text, betweenCells)
	}
	if !sameFieldCount(lines) {
		if split, ok := splitAligned(lines); ok {
			return split, true
		}
	}
	return splitFields, true
}

// fitRows drops or supplies rows with no numbers, where that makes the grid as tall as the board.
func fitRows(rows []gridRow, board *graph.Board) []gridRow {
	if len(rows) == board.Rows() {
		return rows
	}
	numbered := slices.DeleteFunc(slices.Clone(rows), func(row gridRow) bool { return len(row.numbers()) == 0 })
	if board.IsFull() {
		return numbered
	}
	fitted, used := make([]gridRow, board.Rows()), 0
	for r := range fitted {
		if len(squaresInRow(board, r)) > 0 {
			if used < len(numbered) {
				fitted[r] = numbered[used]
			}
			used++
		}
	}
	if used != len(numbered) {
		return numbered
	}
	return fitted
}

// fitColumns places a row whose holes are blanks, and may have been lost: if it has a number for each square, they go in order.
func fitColumns(row gridRow, board *graph.Board, r int) gridRow {
	if len(row) == board.Cols() || board.IsFull() {
		return row
	}
	numbers, cols := row.numbers(), squaresInRow(board, r)
	if len(numbers) != len(cols) {
		return row
	}
	row = slices.Repeat(gridRow{noStep}, board.Cols())
	for i, col := range cols {
		row[col] = numbers[i]
	}
	return row
}

func squaresInRow(board *graph.Board, row int) (cols []int) {
	for col := range board.Cols() {
		if board.Has(graph.Square{Row: row, Col: col}) {
			cols = append(cols, col)
		}
	}
	return cols
}

// A visit is a number in a grid.
type visit struct {
	step int32
	id   int64
}

// followSteps puts the cells in the order of their numbers, as far as those run on one by one.
func followSteps(rows []gridRow, board *graph.Board) Answer {
	visits := visitsOf(rows, board)
	a := Answer{First: 1, Walk: make([]int64, 0, len(visits))}
	if len(visits) > 0 && visits[0].step == 0 {
		a.First = 0
	}
	a.Reading = fmt.Sprintf("a grid of %s, numbered from %d", counted(len(visits), "step"), a.First)
	name := func(v visit) string { return board.Name(board.Square(v.id)) }
	for i, v := range visits {
		if int(v.step) != a.First+i {
			a.flaw = "no square has this number"
			break
		}
		if i+1 < len(visits) && visits[i+1].step == v.step {
			a.flaw = fmt.Sprintf("both %s and %s have this number", name(v), name(visits[i+1]))
			break
		}
		a.Walk = append(a.Walk, v.id)
	}
	return a
}

// visitsOf sorts the numbered cells. A 0 is no step on a hole, nor among many others, where it means "not visited".
func visitsOf(rows []gridRow, board *graph.Board) (visits []visit) {
	zeros := 0
	for r, row := range rows {
		for c, step := range row {
			if s := (graph.Square{Row: r, Col: c}); step > 0 || step == 0 && board.Has(s) {
				if visits = append(visits, visit{step, board.ID(s)}); step == 0 {
					zeros++
				}
			}
		}
	}
	slices.SortFunc(visits, func(a, b visit) int { return cmp.Or(cmp.Compare(a.step, b.step), cmp.Compare(a.id, b.id)) })
	if zeros > 2 {
		return visits[zeros:]
	}
	return visits
}
