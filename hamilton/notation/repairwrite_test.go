package notation_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/knight/graph"
	"example.com/knight/hamilton"
	"example.com/knight/hamilton/notation"
)

func TestRowsReadBackExactly(t *testing.T) {
	for seed := range uint64(500) {
		random := rand.New(rand.NewPCG(seed, 9))
		density := []float64{0.05, 0.5, 0.95, 1}[random.IntN(4)]
		board, _ := graph.Mask(1+random.IntN(7), 1+random.IntN(7), func(graph.Square) bool { return random.Float64() < density })
		squares := slices.Collect(board.Squares())
		if len(squares) == 0 {
			continue
		}
		var p hamilton.Problem
		order := random.Perm(len(squares))
		for i, end := range []*hamilton.Endpoint{&p.Start, &p.End} {
			if i < len(order) && random.IntN(2) == 0 {
				*end = hamilton.At(board.ID(squares[order[i]]))
			}
		}
		var rows strings.Builder
		encoder, _ := notation.NewEncoder(board, notation.EncoderOptions{})
		if err := encoder.WriteRows(&rows, p); err != nil {
			t.Fatal(err)
		}
		read, err := notation.ReadBoard(strings.NewReader(rows.String()), notation.BoardOptions{})
		if err != nil {
			t.Errorf("%q: %v", rows.String(), err)
			continue
		}
		// On one or two squares, an end may go without saying.
		sameEnds := len(squares) == 1 || read.Start == p.Start && (read.End == p.End || len(squares) == 2 && p.Start != hamilton.Endpoint{})
		sameSize := read.Board.Rows() == board.Rows() && read.Board.Cols() == board.Cols()
		if !sameSize || !slices.Equal(slices.Collect(read.Board.Squares()), squares) || !sameEnds {
			t.Errorf("%q is read as %s", rows.String(), read.Reading)
		}
	}
}
