package draw

import (
	"errors"
	"fmt"

	"example.com/knight/graph"
	"example.com/knight/hamilton"
)

// A Format is a way to write a picture down.
type Format int

// The formats.
const (
	// SVG is Graphviz's drawing of the picture.
	SVG Format = iota
	// DOT has a node for each square, named as in chess and fixed in place, and
	// an edge for each move in the picture. Graphviz's own commands draw it.
	DOT
)

// Options apply to every picture. The zero value gives an SVG with no title.
type Options struct {
	_ [0]func()

	Format Format
	// Title stands above the picture exactly as given. A newline starts a new
	// line, and a character that XML cannot hold becomes U+FFFD.
	Title string
	// FromZero numbers the steps from 0, not from 1.
	FromZero bool
}

// firstStep returns the number written on a walk's first square.
func (o Options) firstStep() int {
	if o.FromZero {
		return 0
	}
	return 1
}

// MaxCells is the most cells, squares and holes together, of a board that can
// be drawn. It is also the most moves in one picture.
const MaxCells = 4_000_000

// CheckSize returns the error that any picture of the board would give for its size.
func CheckSize(board *graph.Board) error {
	if board.Rows()*board.Cols() > MaxCells {
		return fmt.Errorf("a %d×%d board is past the limit of %d cells for a picture", board.Rows(), board.Cols(), MaxCells)
	}
	return nil
}

// drawable returns the graph of a well-formed problem on a board that can be drawn.
func drawable(p hamilton.Problem) (*graph.Graph, error) {
	g, onBoard := p.Graph.(*graph.Graph)
	if !onBoard {
		return nil, errors.New("only a problem on a board can be drawn")
	}
	if err := CheckSize(g.Board()); err != nil {
		return nil, err
	}
	return g, p.Validate()
}
