package graph

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
)

// The largest graph that [Graph.Arrays] lists.
const (
	maxListedSquares = MaxMaskCells
	// MaxMoves is the most moves of a graph that is held in memory.
	MaxMoves = 4 * maxListedSquares
)

const noNode = -1

// Arrays lists the whole graph at once, on all cores. Its nodes are numbered from 0 in order of ID: node v has
// the ID ids[v], and its neighbours are targets[offsets[v]:offsets[v+1]], in order.
//
// It fails past [MaxMaskCells] squares or [MaxMoves] moves, or with the context's error.
func (g *Graph) Arrays(ctx context.Context) (ids []int64, offsets, targets []int32, err error) {
	board := g.Board()
	if board.Len() > maxListedSquares {
		return nil, nil, nil, fmt.Errorf("this job needs the whole graph in memory, and its %d squares are past the limit of %d", board.Len(), maxListedSquares)
	}
	l := newLister(g)
	countRow, fillRow := l.countLeaps, l.fillLeaps
	if !g.IsPlain() {
		countRow, fillRow = l.countAsked, l.fillAsked
	}
	// Counting each row's arcs first tells every core where its own rows go.
	firstArc := make([]int, l.rows+1)
	if err := l.eachRow(ctx, func(row int) { firstArc[row+1] = countRow(row) }); err != nil {
		return nil, nil, nil, err
	}
	for row := range l.rows {
		firstArc[row+1] += firstArc[row]
	}
	if firstArc[l.rows] > 2*MaxMoves {
		return nil, nil, nil, fmt.Errorf("the graph is past the limit of %d moves", MaxMoves)
	}
	l.targets = make([]int32, firstArc[l.rows])
	if err := l.eachRow(ctx, func(row int) { fillRow(row, int32(firstArc[row])) }); err != nil {
		return nil, nil, nil, err
	}
	return l.ids, l.offsets, l.targets, nil
}

// A lister fills the arrays a row at a time.
type lister struct {
	*Graph
	rows, cols       int
	nodeAt           []int32 // of each cell
	ids              []int64
	offsets, targets []int32
}

func newLister(g *Graph) *lister {
	board := g.Board()
	l := &lister{
		Graph: g, rows: board.rows, cols: board.cols, nodeAt: make([]int32, board.rows*board.cols),
		ids: make([]int64, 0, board.Len()), offsets: make([]int32, board.Len()+1),
	}
	for cell := range l.nodeAt {
		if l.nodeAt[cell] = noNode; !board.isHole(uint(cell)) {
			l.nodeAt[cell] = int32(len(l.ids))
			l.ids = append(l.ids, int64(cell))
		}
	}
	return l
}

// eachRow visits the rows in bands, on all cores.
func (l *lister) eachRow(ctx context.Context, visit func(row int)) error {
	const bandWork = 1 << 17
	hops := l.HopCount()
	band := max(1, bandWork/max(1, l.cols*hops*hops))
	visitBand := func(first int) error {
		for row := first; row < min(first+band, l.rows); row++ {
			visit(row)
		}
		return ctx.Err()
	}
	if band >= l.rows {
		return visitBand(0)
	}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for first := 0; first < l.rows && ctx.Err() == nil; first += band {
		group.Go(func() error { return visitBand(first) })
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

func (l *lister) row(row int) []int32 { return l.nodeAt[row*l.cols:][:l.cols] }

// countAsked and fillAsked serve any rule of moves, since they ask for each square's neighbours.
func (l *lister) countAsked(row int) (arcs int) {
	var neighbours []int64
	for col := range l.cols {
		neighbours = l.AppendNeighbours(neighbours[:0], int64(row*l.cols+col))
		arcs += len(neighbours)
	}
	return arcs
}

func (l *lister) fillAsked(row int, arc int32) {
	var neighbours []int64
	for _, u := range l.row(row) {
		if u == noNode {
			continue
		}
		neighbours = l.AppendNeighbours(neighbours[:0], l.ids[u])
		for _, id := range neighbours {
			l.targets[arc] = l.nodeAt[id]
			arc++
		}
		l.offsets[u+1] = arc
	}
}

// countLeaps and fillLeaps are the fast path for a plain graph: a neighbour is a look-up in the table of cells.
func (l *lister) countLeaps(row int) (arcs int) {
	for _, step := range l.steps {
		if uint(row+step.Row) >= uint(l.rows) || max(step.Col, -step.Col) >= l.cols {
			continue
		}
		from, to := l.row(row)[max(0, -step.Col):], l.row(row + step.Row)[max(0, step.Col):]
		for col, u := range from[:min(len(from), len(to))] {
			arcs += int(1 + (u|to[col])>>31) // 0 if either is a hole, with no branch to mispredict
		}
	}
	return arcs
}

func (l *lister) fillLeaps(row int, arc int32) {
	var room [8]Square
	steps := slices.DeleteFunc(append(room[:0], l.steps...), func(step Square) bool { return uint(row+step.Row) >= uint(l.rows) })
	for col, u := range l.row(row) {
		if u == noNode {
			continue
		}
		for _, step := range steps {
			if c := col + step.Col; uint(c) < uint(l.cols) {
				if v := l.nodeAt[(row+step.Row)*l.cols+c]; v != noNode {
					l.targets[arc] = v
					arc++
				}
			}
		}
		l.offsets[u+1] = arc
	}
}
