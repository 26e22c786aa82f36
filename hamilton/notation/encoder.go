package notation

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"

	"example.com/knight/graph"
)

// A Format is a way to write a tour.
type Format string

// The formats. All but Grid stream, in memory that does not grow with the board's area.
const (
	Grid   Format = "grid"   // step numbers in place, with "#" for a hole and "." for a square not visited
	Moves  Format = "moves"  // a chess name, or a node's name, on each line
	Coords Format = "coords" // "row,col" on each line
	JSON   Format = "json"   // an array of [row, col] pairs, or of names
)

// EncoderOptions choose how tours are written. The zero value gives a bare grid, numbered from 1.
type EncoderOptions struct {
	_ [0]func()

	Format   Format
	FromZero bool // the first step is 0, in a grid and in a result
	Labelled bool // a grid has its ranks and files around it
	OneLine  bool // moves and coords have blanks between the squares, and not line ends
}

// An Encoder writes tours of one board or named graph, in forms that [ReadAnswer] reads.
// It keeps its buffers between tours, so it is not safe for concurrent use.
type Encoder struct {
	board   *graph.Board
	named   *graph.Named // in place of the board
	options EncoderOptions
	list    *listWriter
}

// NewEncoder returns an encoder for tours of the board. It fails if the format
// does not suit the board, so call it before looking for the tour.
func NewEncoder(board *graph.Board, options EncoderOptions) (*Encoder, error) {
	options.Format = cmp.Or(options.Format, Grid)
	switch options.Format {
	case Grid:
		if board.Rows()*board.Cols() > MaxGridCells {
			return nil, fmt.Errorf("a %d×%d grid is past the limit of %d cells; the formats coords, moves and json have none",
				board.Rows(), board.Cols(), MaxGridCells)
		}
	case Moves, Coords, JSON:
	default:
		return nil, fmt.Errorf("unknown format %q: the known ones are grid, moves, coords and json", options.Format)
	}
	return &Encoder{board: board, options: options}, nil
}

var errOffBoard = errors.New("the tour leaves the board")

// WriteTour writes the node IDs of a tour, or of part of one, and a line end. It stops at the first failed write.
func (e *Encoder) WriteTour(w io.Writer, tour iter.Seq[int64]) error {
	switch e.options.Format {
	case Grid:
		return e.writeGrid(w, tour)
	case JSON:
		return e.writePairs(w, "", tour, "\n")
	}
	return e.lister(e.options.Format).write(w, "", tour, "\n")
}

// writePairs writes squares as a JSON array, between two pieces of text.
func (e *Encoder) writePairs(w io.Writer, before string, squares iter.Seq[int64], after string) error {
	return e.lister(JSON).write(w, before+"[", squares, "]"+after)
}

// A lister writes squares or nodes between two pieces of text.
type lister interface {
	write(w io.Writer, before string, ids iter.Seq[int64], after string) error
}

func (e *Encoder) lister(format Format) lister {
	if e.named != nil {
		return nameWriter{e.named, format, e.options.OneLine}
	}
	if e.list == nil || e.list.format != format {
		e.list = newListWriter(e.board, format, e.options.OneLine)
	}
	return e.list
}
