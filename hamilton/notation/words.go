package notation

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"example.com/knight/graph"
	"example.com/knight/hamilton"
)

var sizeForm = regexp.MustCompile(`^\s*(-?\d+)(?:\s*[xX×]\s*(-?\d+))?\s*$`)

// ParseSize returns the full board of a size such as "8" or "5x6", which is 5
// rows and 6 columns. For text of any other form the error is [ErrNotSize].
func ParseSize(text string) (*graph.Board, error) {
	m := sizeForm.FindStringSubmatch(text)
	if m == nil {
		return nil, ErrNotSize
	}
	rows, errRows := strconv.Atoi(m[1])
	cols, errCols := strconv.Atoi(cmp.Or(m[2], m[1]))
	if errRows != nil || errCols != nil {
		return nil, fmt.Errorf("the size %s is past the limit of %d rows or columns", text, graph.MaxSide)
	}
	return graph.Rect(rows, cols)
}

// ParseMove reads two squares joined by a hyphen, as in "a1-b3" or "7,0-5,1".
// Whether a piece can make that move is for [hamilton.Problem.Validate] to say.
func ParseMove(board *graph.Board, text string) (hamilton.Move, error) {
	from, to, found := strings.Cut(text, "-")
	if !found {
		return hamilton.Move{}, fmt.Errorf("%q is not a move: join two squares with a hyphen, as in a1-b3", text)
	}
	s, errFrom := board.ParseSquare(from)
	t, errTo := board.ParseSquare(to)
	return hamilton.Move{board.ID(s), board.ID(t)}, cmp.Or(errFrom, errTo)
}
