package analysis

import (
	"context"
	"fmt"
	"iter"
	"math"
	"math/big"
	"slices"

	"example.com/knight/graph"
	"example.com/knight/internal/adjacency"
)

// Distances says where a piece can go from one square, and in how many moves.
// With hops, a move here is one whole step of the graph.
type Distances struct {
	graph *graph.Graph
	start graph.Square
	// shortest holds, by ID, the lengths of the shortest even and the shortest
	// odd walk from the start. A square can have both if the graph has odd cycles.
	shortest [][2]int32
	stuck    bool // the start has no moves
}

// noWalk is the length of a walk that does not exist.
const noWalk = math.MaxInt32

// Reach measures a graph from one square, in time that is linear in its size.
func Reach(ctx context.Context, g *graph.Graph, start graph.Square) (*Distances, error) {
	board := g.Board()
	if !board.InBounds(start) {
		return nil, fmt.Errorf("the start, %v, is off the board", start)
	}
	if !board.Has(start) {
		return nil, fmt.Errorf("the start, %s, is a hole", board.Name(start))
	}
	flat, err := adjacency.From(ctx, g)
	if err != nil {
		return nil, err
	}
	source := flat.Index(board.ID(start))
	d := &Distances{graph: g, start: start, stuck: flat.Degree(source) == 0}
	d.shortest = slices.Repeat([][2]int32{{noWalk, noWalk}}, board.Rows()*board.Cols())
	d.shortest[board.ID(start)][0] = 0
	ring, next := []int32{source}, []int32(nil)
	for length := int32(1); len(ring) > 0; length++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for _, u := range ring {
			for _, v := range flat.Neighbours(u) {
				if walk := &d.shortest[flat.IDs[v]][length%2]; *walk == noWalk {
					*walk = length
					next = append(next, v)
				}
			}
		}
		ring, next = next, ring[:0]
	}
	return d, nil
}

// Graph returns the graph that was measured.
func (d *Distances) Graph() *graph.Graph { return d.graph }

// Start returns the square that it was measured from.
func (d *Distances) Start() graph.Square { return d.start }

// To returns the fewest moves from the start to s. It is not ok if s is out of reach or is not a square.
func (d *Distances) To(s graph.Square) (moves int, ok bool) {
	board := d.graph.Board()
	if !board.Has(s) {
		return 0, false
	}
	walks := d.shortest[board.ID(s)]
	if fewest := min(walks[0], walks[1]); fewest != noWalk {
		return int(fewest), true
	}
	return 0, false
}

// Extent returns how many squares are in reach, the start included, and the distance to the farthest.
func (d *Distances) Extent() (squares, farthest int) {
	for s := range d.graph.Board().Squares() {
		if moves, ok := d.To(s); ok {
			squares, farthest = squares+1, max(farthest, moves)
		}
	}
	return squares, farthest
}

// After yields, in reading order, the squares on which the piece can stand after
// exactly n moves. It may revisit squares on the way. The time does not depend on n.
func (d *Distances) After(n *big.Int) iter.Seq[graph.Square] {
	// A piece that can move at all can waste any even number of moves going back and forth.
	parity, longest := n.Bit(0), int64(noWalk-1)
	if n.IsInt64() {
		longest = min(longest, n.Int64())
	}
	nowhere := n.Sign() < 0 || n.Sign() > 0 && d.stuck
	return func(yield func(graph.Square) bool) {
		if nowhere {
			return
		}
		for id, walks := range d.shortest {
			if int64(walks[parity]) <= longest && !yield(d.graph.Board().Square(int64(id))) {
				return
			}
		}
	}
}

// Path returns a shortest path from the start to s, both included, or nil if there is none.
func (d *Distances) Path(s graph.Square) []graph.Square {
	moves, ok := d.To(s)
	if !ok {
		return nil
	}
	board := d.graph.Board()
	path := make([]graph.Square, moves+1)
	path[moves] = s
	var neighbours []int64
	for i := moves - 1; i >= 0; i-- {
		neighbours = d.graph.AppendNeighbours(neighbours[:0], board.ID(path[i+1]))
		nearer := slices.IndexFunc(neighbours, func(id int64) bool { return int(d.shortest[id][i%2]) == i })
		path[i] = board.Square(neighbours[nearer])
	}
	return path
}
