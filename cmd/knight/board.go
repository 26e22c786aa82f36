package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/spf13/cobra"

	"example.com/knight/graph"
	"example.com/knight/hamilton"
	"example.com/knight/hamilton/notation"
)

// boardFlags turn a BOARD argument into a graph. Every command has them.
type boardFlags struct {
	without []string
	holes   string
	leaper  string
	hops    int
}

func (f *boardFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringArrayVar(&f.without, "without", nil, "make a hole of the square `SQ` (repeatable)")
	flags.StringVar(&f.holes, "holes", "", "the `CHARS` that mark holes in the board's file")
	flags.StringVar(&f.leaper, "leaper", "knight", "the `PIECE`: two lengths such as 2,3, or a name such as zebra")
	flags.IntVar(&f.hops, "hops", 1, "make each step a walk of exactly `N` moves")
}

// load reads the board. The problem holds the graph, and what the board's file
// asks for: a start, an end, clues and required moves. It is not validated.
func (f *boardFlags) load(cmd *cobra.Command, arg string) (*graph.Graph, hamilton.Problem, error) {
	leaper, err := graph.ParseLeaper(f.leaper)
	if err != nil {
		return nil, hamilton.Problem{}, err
	}
	puzzle, err := f.read(cmd, arg)
	if err != nil {
		return nil, hamilton.Problem{}, err
	}
	board, err := f.punch(puzzle.Board)
	if err != nil {
		return nil, hamilton.Problem{}, fmt.Errorf("--without: %w", err)
	}
	g, err := graph.New(board, leaper).Hops(f.hops)
	if err != nil {
		return nil, hamilton.Problem{}, err
	}
	return g, puzzle.Problem(g), nil
}

func (f *boardFlags) read(cmd *cobra.Command, arg string) (notation.Puzzle, error) {
	board, err := notation.ParseSize(arg)
	if !errors.Is(err, notation.ErrNotSize) {
		return notation.Puzzle{Board: board}, err
	}
	puzzle, err := readFile(arg, func(r io.Reader) (notation.Puzzle, error) {
		return notation.ReadBoard(r, notation.BoardOptions{Holes: f.holes})
	})
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return puzzle, fmt.Errorf("%w; a board is a file, or a size such as 8 or 5x6", err)
	case errors.Is(err, notation.ErrAmbiguous):
		return puzzle, fmt.Errorf("%w; name the symbol with --holes", err)
	case err != nil:
		return puzzle, err
	}
	note(cmd, "%s: %s", fileLabel(arg), puzzle.Reading)
	return puzzle, nil
}

func (f *boardFlags) punch(board *graph.Board) (*graph.Board, error) {
	squares := make([]graph.Square, len(f.without))
	for i, name := range f.without {
		var err error
		if squares[i], err = board.ParseSquare(name); err != nil {
			return nil, err
		}
	}
	board, err := board.Without(squares...)
	if err == nil && board.Len() == 0 {
		return nil, errors.New("no square is left")
	}
	return board, err
}
