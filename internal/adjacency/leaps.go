package adjacency

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.com/knight/graph"
)

// A leapTable is the fast path for a board with one hop: a neighbour is a look-up in a table of cells.
type leapTable struct {
	rows, cols int
	nodeAt     []int32
	steps      []graph.Square // ordered so that neighbours come out by ID
}

func fromLeaps(ctx context.Context, g *graph.Graph) (*Graph, error) {
	board := g.Board()
	t := &leapTable{rows: board.Rows(), cols: board.Cols(), nodeAt: make([]int32, board.Rows()*board.Cols()), steps: g.Leaper().Steps()}
	slices.SortFunc(t.steps, func(a, b graph.Square) int { return slices.Compare([]int{a.Row, a.Col}, []int{b.Row, b.Col}) })
	flat := &Graph{Cols: int64(t.cols), IDs: make([]int64, 0, board.Len()), Offsets: make([]int32, board.Len()+1)}
	for row := range t.rows {
		for col := range t.cols {
			cell := row*t.cols + col
			if t.nodeAt[cell] = None; board.Has(graph.Square{Row: row, Col: col}) {
				t.nodeAt[cell] = flat.Len()
				flat.IDs = append(flat.IDs, int64(cell))
			}
		}
	}
	// Counting each row's arcs first tells every core where its own rows go.
	firstArc := make([]int32, t.rows+1)
	if err := t.eachRow(ctx, func(row int) { firstArc[row+1] = t.countArcs(row) }); err != nil {
		return nil, err
	}
	for row := range t.rows {
		firstArc[row+1] += firstArc[row]
	}
	flat.Targets = make([]int32, firstArc[t.rows])
	if err := t.eachRow(ctx, func(row int) { t.fillRow(flat, row, firstArc[row]) }); err != nil {
		return nil, err
	}
	return flat, nil
}

// eachRow visits the rows in bands, on all cores.
func (t *leapTable) eachRow(ctx context.Context, visit func(row int)) error {
	const bandCells = 1 << 17
	band := max(1, bandCells/t.cols)
	visitBand := func(first int) error {
		for row := first; row < min(first+band, t.rows); row++ {
			visit(row)
		}
		return ctx.Err()
	}
	if band >= t.rows {
		return visitBand(0)
	}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for first := 0; first < t.rows && ctx.Err() == nil; first += band {
		group.Go(func() error { return visitBand(first) })
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

func (t *leapTable) row(row int) []int32 { return t.nodeAt[row*t.cols:][:t.cols] }

func (t *leapTable) countArcs(row int) (arcs int32) {
	for _, step := range t.steps {
		if uint(row+step.Row) >= uint(t.rows) || max(step.Col, -step.Col) >= t.cols {
			continue
		}
		from, to := t.row(row)[max(0, -step.Col):], t.row(row + step.Row)[max(0, step.Col):]
		for col, u := range from[:min(len(from), len(to))] {
			arcs += 1 + (u|to[col])>>31 // 0 if either is a hole, with no branch to mispredict
		}
	}
	return arcs
}

func (t *leapTable) fillRow(flat *Graph, row int, arc int32) {
	var room [8]graph.Square
	steps := slices.DeleteFunc(append(room[:0], t.steps...), func(step graph.Square) bool { return uint(row+step.Row) >= uint(t.rows) })
	for col, u := range t.row(row) {
		if u == None {
			continue
		}
		for _, step := range steps {
			if c := col + step.Col; uint(c) < uint(t.cols) {
				if v := t.nodeAt[(row+step.Row)*t.cols+c]; v != None {
					flat.Targets[arc] = v
					arc++
				}
			}
		}
		flat.Offsets[u+1] = arc
	}
}
