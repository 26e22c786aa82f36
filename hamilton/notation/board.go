package notation

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/knight/graph"
	"example.com/knight/hamilton"
)

// A Puzzle is a board, with whatever its file asks of a tour.
type Puzzle struct {
	_ [0]func()

	Board      *graph.Board
	Start, End hamilton.Endpoint
	Require    []hamilton.Move
	Clues      []hamilton.Clue
	// Reading says in one line, for people, how the file was understood.
	Reading string
}

// Problem asks the puzzle's question of a graph on its board.
func (p Puzzle) Problem(g *graph.Graph) hamilton.Problem {
	return hamilton.Problem{Graph: g, Start: p.Start, End: p.End, Require: p.Require, Clues: p.Clues}
}

// BoardOptions settle what a board's file leaves open.
type BoardOptions struct {
	_ [0]func()

	// Holes lists the characters that mark holes. If it is set, those and blanks
	// are holes, and every other symbol is a square.
	Holes string
}

// ReadBoard reads rows of "." for a square and "#" for a hole.
func ReadBoard(r io.Reader, _ BoardOptions) (Puzzle, error) {
	text, err := io.ReadAll(r)
	if err != nil {
		return Puzzle{}, err
	}
	rows := strings.Fields(string(text))
	if len(rows) == 0 {
		return Puzzle{}, errors.New("the file is empty")
	}
	board, err := graph.Mask(len(rows), len(rows[0]), func(s graph.Square) bool {
		return s.Col < len(rows[s.Row]) && rows[s.Row][s.Col] == '.'
	})
	if err != nil {
		return Puzzle{}, err
	}
	return Puzzle{Board: board, Reading: fmt.Sprintf("%d×%d, %d squares", board.Rows(), board.Cols(), board.Len())}, nil
}
