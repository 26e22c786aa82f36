package notation

import (
	"errors"
	"fmt"
	"io"
	"slices"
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
	// HolesIgnored says that [BoardOptions.Holes] was set, and that the file's form has no use for it.
	HolesIgnored bool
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
	// Size traces a PNG, JPEG or GIF into a board of so many cells along its longer
	// side, at most [MaxTraceSize]. If it is 0, each pixel of a two-colour PNG is a cell.
	Size int
	// Invert makes squares of an image's light parts, and holes of its dark ones.
	Invert bool
}

// ReadBoard reads a board in any form that docs/input.md lists: rows of symbols,
// with or without separators, labels, clues and a title; a JSON array of rows;
// ASP facts; a FEN position; or an image.
//
// It does not guess. The error for a file that can be read in two ways wraps
// [ErrAmbiguous], and one for a fault at a place is a [*SyntaxError].
func ReadBoard(r io.Reader, options BoardOptions) (Puzzle, error) {
	if options.Size < 0 || options.Size > MaxTraceSize {
		return Puzzle{}, fmt.Errorf("an image is traced to a size from 1 to the limit of %d, not %d", MaxTraceSize, options.Size)
	}
	contents, err := load(r, func(string) int { return MaxBoardBytes })
	if err != nil {
		return Puzzle{}, err
	}
	puzzle, err := parseBoard(contents, options)
	if err != nil {
		return Puzzle{}, err
	}
	if puzzle.Board.Len() == 0 {
		return Puzzle{}, errors.New("the board has no squares, only holes")
	}
	return puzzle, nil
}

func parseBoard(contents string, options BoardOptions) (Puzzle, error) {
	holes := options.Holes
	if kind := imageKind(contents); kind != "" {
		puzzle, err := readImage(contents, kind, options)
		puzzle.HolesIgnored = holes != ""
		return puzzle, err
	} else if options.Size > 0 || options.Invert {
		return Puzzle{}, ErrNotImage
	}
	text := plain(contents)
	if isFacts(text) {
		return readFacts(text)
	}
	if position, ok := findFEN(text); ok {
		return readFEN(position)
	}
	if array, ok := findJSON(text, '['); ok {
		return readJSONRows(array, holes)
	}
	return readDrawing(text, holes)
}

// described sets the puzzle's Reading to its size and its question, and then the remarks.
func (p Puzzle) described(remarks ...string) Puzzle {
	size := fmt.Sprintf("%d×%d, %s", p.Board.Rows(), p.Board.Cols(), counted(p.Board.Len(), "square"))
	if id, fixed := p.Start.ID(); fixed {
		size += ", start " + p.Board.Name(p.Board.Square(id))
	}
	if id, fixed := p.End.ID(); fixed {
		size += ", end " + p.Board.Name(p.Board.Square(id))
	}
	if len(p.Clues) > 0 {
		size += ", " + counted(len(p.Clues), "clue")
	}
	p.Reading = strings.Join(slices.DeleteFunc(append([]string{size}, remarks...), func(part string) bool { return part == "" }), "; ")
	return p
}
