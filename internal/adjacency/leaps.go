package adjacency

import (
	"cmp"
	"context"
	"slices"

	"example.com/knight/graph"
)

// fromLeaps is the fast path for a board with one hop: a neighbour is a look-up in a table of cells.
func fromLeaps(ctx context.Context, g *graph.Graph) (*Graph, error) {
	board := g.Board()
	rows, cols := board.Rows(), board.Cols()
	flat := &Graph{IDs: make([]int64, 0, board.Len()), Offsets: make([]int32, board.Len()+1)}
	nodeAt := Filled(int32(rows*cols), None)
	for s := range board.Squares() {
		nodeAt[board.ID(s)] = flat.Len()
		flat.IDs = append(flat.IDs, board.ID(s))
	}
	steps := g.Leaper().Steps()
	slices.SortFunc(steps, func(a, b graph.Square) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	targets := make([]int32, 0, len(steps)*board.Len())
	for row := range rows {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for col, u := range nodeAt[row*cols:][:cols] {
			if u == None {
				continue
			}
			for _, step := range steps {
				r, c := row+step.Row, col+step.Col
				if uint(r) < uint(rows) && uint(c) < uint(cols) && nodeAt[r*cols+c] != None {
					targets = append(targets, nodeAt[r*cols+c])
				}
			}
			flat.Offsets[u+1] = int32(len(targets))
		}
	}
	flat.Targets = targets
	return flat, nil
}
