package notation

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"example.com/knight/graph"
)

// A numberList is all the numbers of a file, with the shape of its rows.
type numberList struct {
	values      []int32
	rows        int // that have a number
	least, most int // numbers in such a row
	largest     int
	hasFillers  bool // some row has a symbol such as "#"
	ragged      line // the first row that differs in length from the first
}

// readNumbers tells a list of coordinates from a grid, and reads either.
func readNumbers(t *tourText) (Answer, error) {
	list, board := listNumbers(t), t.board
	count := len(list.values)
	// A grid's numbers run up to the number of squares, and coordinates only to a side.
	withinSides := list.largest <= max(board.Rows(), board.Cols())
	tooTall := list.rows > board.Rows()+2 // even with labels above and below
	gridShaped := !tooTall && (count <= board.Len()+1 || !withinSides) && list.largest >= min(count, board.Len())-1
	wholeGrid := gridShaped && list.rows == board.Rows() && count == board.Len()

	pairOnEachRow := list.least == 2 && list.most == 2 && !list.hasFillers && !wholeGrid
	pairsRunningOn := withinSides && !list.hasFillers && !gridShaped && count%2 == 0
	triples := list.least == 3 && list.most == 3 && list.rows > board.Rows()
	switch {
	case count == 0:
		return Answer{}, errors.New("the file holds no tour: its numbers lie outside its brackets")
	case triples && list.countsIn(0):
		return readCoords(t, list.values, columns{width: 3, pair: 1, first: int(list.values[0])}), nil
	case triples && list.countsIn(2):
		return readCoords(t, list.values, columns{width: 3, first: int(list.values[2])}), nil
	case tooTall && withinSides && list.least < list.most && list.most <= 3:
		return Answer{}, list.ragged.errorAt(0, "this line differs from the first: a list of coordinates has a row and a column on each line")
	case pairOnEachRow || pairsRunningOn:
		return readCoords(t, list.values, columns{width: 2, first: 1}), nil
	case list.rows == 1 && board.Rows() > 1 && count > board.Cols() && count >= board.Len():
		return Answer{}, list.ragged.errorAt(0, "these numbers are neither pairs of coordinates nor a grid: give each row of a grid its own line")
	}
	return readGrid(t)
}

func listNumbers(t *tourText) numberList {
	list := numberList{values: make([]int32, 0, t.total.numbers)}
	for row := range t.rows() {
		start := len(list.values)
		list.hasFillers = list.hasFillers || strings.IndexByte(row.text, '#') >= 0
		for token := range tokensOf(row.text) {
			if token.letters == "" && !isDecimals(row.text, token) {
				n, _ := leadingNumber(token.digits)
				if list.largest = max(list.largest, n); isNegative(row.text, token.offset) {
					n = -n
				}
				list.values = append(list.values, int32(n))
			}
		}
		if length := len(list.values) - start; length > 0 {
			list.addRow(row, length)
		}
	}
	return list
}

func (list *numberList) addRow(row line, length int) {
	if list.rows == 0 {
		list.least, list.most, list.ragged = length, length, row
	} else if list.least == list.most && length != list.most {
		list.ragged = row
	}
	list.least, list.most = min(list.least, length), max(list.most, length)
	list.rows++
}

// countsIn reports whether one column of rows of equal length counts up by one.
func (list *numberList) countsIn(column int) bool {
	for row := range list.rows {
		if int(list.values[row*list.most+column]) != int(list.values[column])+row {
			return false
		}
	}
	return true
}

// isNegative tells a minus sign from a hyphen between two squares.
func isNegative(text string, offset int) bool {
	return offset > 0 && text[offset-1] == '-' && (offset == 1 || strings.IndexByte(betweenCells+"([", text[offset-2]) >= 0)
}

// isDecimals reports whether the token is the zeros of a number such as "12.0".
func isDecimals(text string, t token) bool {
	return t.offset > 1 && text[t.offset-1] == '.' && isDigit(text[t.offset-2]) && strings.Trim(t.digits, "0") == ""
}

// columns say where the squares lie among the numbers of a list.
type columns struct {
	width int // the numbers for each step
	pair  int // where among them the square starts
	first int // the number of the first step
}

// columnFirst matches a heading such as "col,row" or "step, column, row".
var columnFirst = regexp.MustCompile(`(?im)^\W*(\w+\W+)?col(umn)?\W+row\b`)

// readCoords counts rows and columns from 0 or from 1, whichever puts more squares on the board.
func readCoords(t *tourText, values []int32, layout columns) Answer {
	board, few := t.board, layout.width
	row, col, order := layout.pair, layout.pair+1, "row and column"
	if t.hasLetters && columnFirst.MatchString(t.text[:min(len(t.text), 1024)]) {
		row, col, order = col, row, "column and row"
	}
	square := func(i, base int) graph.Square {
		return graph.Square{Row: int(values[i+row]) - base, Col: int(values[i+col]) - base}
	}
	var fits [2]int
	for i := 0; i < len(values); i += few {
		for base := range fits {
			if board.Has(square(i, base)) {
				fits[base]++
			}
		}
	}
	base := 0
	if fits[1] > fits[0] {
		base = 1
	}
	count := len(values) / few
	a := Answer{First: layout.first, Walk: make([]int64, 0, count), Reading: fmt.Sprintf("a list of %s as %s, from %d", counted(count, "square"), order, base)}
	for i := 0; i < len(values); i += few {
		a.add(board, square(i, base), func() string { return square(i, 0).String() })
	}
	return a
}
