package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"sync/atomic"
	"unicode"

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
	size    int
	invert  bool
	isGraph bool // see offerGraph

	holesRemarked atomic.Bool // once is enough for a survey of many boards
}

func (f *boardFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringArrayVar(&f.without, "without", nil, "make a hole of the square `SQ`, or of each in a list such as a1,b2 (repeatable)")
	flags.StringVar(&f.holes, "holes", "", "the `CHARS` that mark holes in the board's file")
	flags.IntVar(&f.size, "size", 0, "trace an image into a board of `N` cells along its longer side")
	flags.BoolVar(&f.invert, "invert", false, "make squares of an image's light parts, not its dark ones")
	flags.StringVar(&f.leaper, "leaper", "knight", "the `PIECE`: two lengths such as 2,3, or a name such as zebra")
	flags.IntVar(&f.hops, "hops", 1, "make each step a walk of exactly `N` moves")
}

// load reads the board. The problem holds the graph, and what the board's file
// asks for: a start, an end, clues and required moves. It is not validated.
// With --graph there is no board's graph to return, and the caller uses [subjectOf].
func (f *boardFlags) load(cmd *cobra.Command, arg string) (*graph.Graph, hamilton.Problem, error) {
	if f.isGraph {
		p, err := readGraph(cmd, arg)
		return nil, p, err
	}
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
	if cmd.Flags().Changed("size") && (f.size < 1 || f.size > notation.MaxTraceSize) {
		return notation.Puzzle{}, fmt.Errorf("--size must be from 1 to the limit of %d, not %d", notation.MaxTraceSize, f.size)
	}
	board, err := notation.ParseSize(arg)
	switch {
	case errors.Is(err, notation.ErrNotSize):
		return f.readFile(cmd, arg)
	case f.size > 0 || f.invert:
		return notation.Puzzle{}, fmt.Errorf("%s is a size; %s", arg, onlyForImages)
	case err == nil && f.holes != "":
		f.remarkOnHoles(cmd, arg)
	}
	return notation.Puzzle{Board: board}, err
}

const onlyForImages = "--size and --invert are for a board that is an image"

func (f *boardFlags) readFile(cmd *cobra.Command, name string) (notation.Puzzle, error) {
	puzzle, err := readFile(name, func(r io.Reader) (notation.Puzzle, error) {
		return notation.ReadBoard(r, notation.BoardOptions{Holes: f.holes, Size: f.size, Invert: f.invert, AdjacentSteps: f.stepsToNextCell()})
	})
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return puzzle, fmt.Errorf("%w; a board is a file, or a size such as 8 or 5x6", err)
	case errors.Is(err, notation.ErrAmbiguous):
		return puzzle, fmt.Errorf("%w; name the symbol with --holes", err)
	case errors.Is(err, notation.ErrGraph):
		return puzzle, fmt.Errorf("%w; tour, verify, count, analyze and draw read it with --graph", err)
	case errors.Is(err, notation.ErrNeedsSize):
		return puzzle, fmt.Errorf("%w; give the number of cells along its longer side, as in --size 40", err)
	case errors.Is(err, notation.ErrNotImage):
		return puzzle, fmt.Errorf("%w; %s", err, onlyForImages)
	case err != nil:
		return puzzle, err
	}
	note(cmd, "%s: %s", fileLabel(name), puzzle.Reading)
	if puzzle.HolesIgnored {
		f.remarkOnHoles(cmd, fileLabel(name))
	}
	return puzzle, nil
}

// stepsToNextCell reports whether the piece may go straight to the cell beside it. Several hops may, too.
func (f *boardFlags) stepsToNextCell() bool {
	leaper, _ := graph.ParseLeaper(f.leaper) // load has checked it
	return f.hops > 1 || slices.Contains(leaper.Steps(), graph.Square{Col: 1})
}

func (f *boardFlags) remarkOnHoles(cmd *cobra.Command, board string) {
	if !f.holesRemarked.Swap(true) {
		note(cmd, "--holes has no effect on %s, which is not drawn in symbols; --without makes a hole of a square", board)
	}
}

// squareNames splits a list of chess squares. A row and a column, as in "2,1", stay one square.
func squareNames(list string) []string {
	names := strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) })
	if len(names) == 0 || slices.ContainsFunc(names, func(name string) bool { return !unicode.IsLetter(rune(name[0])) }) {
		return []string{list}
	}
	return names
}

func (f *boardFlags) punch(board *graph.Board) (*graph.Board, error) {
	var squares []graph.Square
	for _, list := range f.without {
		for _, name := range squareNames(list) {
			square, err := board.ParseSquare(name)
			if err != nil {
				return nil, err
			}
			squares = append(squares, square)
		}
	}
	board, err := board.Without(squares...)
	if err == nil && board.Len() == 0 {
		return nil, errors.New("no square is left")
	}
	return board, err
}
