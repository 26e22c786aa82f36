package notation

import (
	"errors"
	"fmt"
	"strings"

	"example.com/knight/graph"
)

// A numberList is all the numbers of a file, with the shape of its rows.
type numberList struct {
	values        []int32
	rows          int // that have a number
	least, most   int // numbers in such a row
	largest       int
	hasFillers    bool // some row has a symbol such as "#"
	countsItsRows bool // each row starts with the number after the last row's
	ragged        line // the first row that differs in length from the first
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
	numberedPairs := list.least == 3 && list.most == 3 && list.countsItsRows && list.rows > board.Rows()
	switch {
	case count == 0:
		return Answer{}, errors.New("the file holds no tour: its numbers lie outside its brackets")
	case numberedPairs:
		return readCoords(list.values, 3, board), nil
	case tooTall && withinSides && list.least < list.most && list.most <= 3:
		return Answer{}, list.ragged.errorAt(0, "this line differs from the first: a list of coordinates has a row and a column on each line")
	case pairOnEachRow || pairsRunningOn:
		return readCoords(list.values, 2, board), nil
	case list.rows == 1 && board.Rows() > 1 && count > board.Cols() && count >= board.Len():
		return Answer{}, list.ragged.errorAt(0, "these numbers are neither pairs of coordinates nor a grid: give each row of a grid its own line")
	}
	return readGrid(t)
}

func listNumbers(t *tourText) numberList {
	list := numberList{values: make([]int32, 0, t.total.numbers), countsItsRows: true}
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
			list.addRow(row, length, int(list.values[start]))
		}
	}
	return list
}

func (list *numberList) addRow(row line, length, first int) {
	if list.rows == 0 {
		list.least, list.most, list.ragged = length, length, row
	} else if list.least == list.most && length != list.most {
		list.ragged = row
	}
	list.least, list.most = min(list.least, length), max(list.most, length)
	list.countsItsRows = list.countsItsRows && first == int(list.values[0])+list.rows
	list.rows++
}

// isNegative tells a minus sign from a hyphen between two squares.
func isNegative(text string, offset int) bool {
	return offset > 0 && text[offset-1] == '-' && (offset == 1 || strings.IndexByte(betweenCells+"([", text[offset-2]) >= 0)
}

// isDecimals reports whether the token is the zeros of a number such as "12.0".
func isDecimals(text string, t token) bool {
	return t.offset > 1 && text[t.offset-1] == '.' && isDigit(text[t.offset-2]) && strings.Trim(t.digits, "0") == ""
}

// readCoords takes the last two of each few numbers as a square, from 0 or from 1, whichever puts more on the board.
func readCoords(values []int32, few int, board *graph.Board) Answer {
	square := func(i, base int) graph.Square {
		return graph.Square{Row: int(values[i+few-2]) - base, Col: int(values[i+few-1]) - base}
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
	a := Answer{First: 1, Walk: make([]int64, 0, count), Reading: fmt.Sprintf("a list of %s as row and column, from %d", counted(count, "square"), base)}
	if few == 3 {
		a.First = int(values[0])
	}
	for i := 0; i < len(values); i += few {
		a.add(board, square(i, base), func() string { return square(i, 0).String() })
	}
	return a
}
