package adjacency

import (
	"context"
	"slices"

	"example.com/knight/graph"
)

// fromLeaps is the fast path for a board with one hop: a neighbour is a look-up in a table of cells.
func fromLeaps(ctx context.Context, g *graph.Graph) (*Graph, error) {
	board := g.Board()
	rows, cols := board.Rows(), board.Cols()
	flat := &Graph{Cols: int64(cols), IDs: make([]int64, 0, board.Len()), Offsets: make([]int32, board.Len()+1)}
	nodeAt := make([]int32, rows*cols)
	for row := range rows {
		for col := range cols {
			cell := row*cols + col
			if nodeAt[cell] = None; board.Has(graph.Square{Row: row, Col: col}) {
				nodeAt[cell] = flat.Len()
				flat.IDs = append(flat.IDs, int64(cell))
			}
		}
	}
	all := g.Leaper().Steps()
	slices.SortFunc(all, func(a, b graph.Square) int { return slices.Compare([]int{a.Row, a.Col}, []int{b.Row, b.Col}) })
	targets, arcs := make([]int32, len(all)*board.Len()+1), int32(0)
	var steps []graph.Square
	for row := range rows {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		steps = slices.DeleteFunc(append(steps[:0], all...), func(step graph.Square) bool { return uint(row+step.Row) >= uint(rows) })
		for col, u := range nodeAt[row*cols:][:cols] {
			if u == None {
				continue
			}
			for _, step := range steps {
				if c := col + step.Col; uint(c) < uint(cols) {
					// Holes are random, so a branch on them would often be mispredicted.
					v := nodeAt[(row+step.Row)*cols+c]
					targets[arcs] = v
					arcs += 1 + v>>31
				}
			}
			flat.Offsets[u+1] = arcs
		}
	}
	flat.Targets = targets[:arcs]
	return flat, nil
}
