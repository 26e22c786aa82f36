package count

import (
	"iter"
	"slices"

	"example.com/knight/internal/adjacency"
)

// A heading is a direction in which to sweep the real nodes.
type heading struct {
	rank   []int32 // of each node, from 0
	order  []int32 // the nodes by rank
	across []int32 // on a board, how far each node lies along its rank
	// A strict heading finishes each rank before the next. Otherwise the sweep
	// goes where the frontier stays narrowest, and ranks only break ties.
	strict bool
}

// headings yields the directions worth trying: along the rows, columns and
// diagonals of a board, and from one far end of any graph to the other.
func (c *circuit) headings() iter.Seq[heading] {
	return func(yield func(heading) bool) {
		var lines [][4]int // rows and columns along the sweep, then across it
		if c.squares.Board != nil {
			lines = [][4]int{{0, 1, 1, 0}, {1, 0, 0, 1}, {1, 1, -1, 1}, {1, -1, 1, 1}}
		}
		for _, line := range lines {
			rank, across := make([]int32, c.real), make([]int32, c.real)
			for v := range c.real {
				s := c.squares.Square(v)
				rank[v], across[v] = int32(s.Row*line[0]+s.Col*line[1]), int32(s.Row*line[2]+s.Col*line[3])
			}
			h := newHeading(rank, true)
			if h.across = across; !yield(h) {
				return
			}
		}
		rank := c.lengthwise()
		_ = yield(newHeading(rank, true)) && yield(newHeading(rank, false))
	}
}

// lengthwise ranks the real nodes by how much nearer they are to one far end of the graph than to the other.
func (c *circuit) lengthwise() []int32 {
	inner := adjacency.Graph{IDs: c.IDs[:c.real], Offsets: []int32{0}}
	for v := range c.real {
		neighbours := c.Neighbours(v)
		terminals, _ := slices.BinarySearch(neighbours, c.real)
		inner.Targets = append(inner.Targets, neighbours[:terminals]...)
		inner.Offsets = append(inner.Offsets, int32(len(inner.Targets)))
	}
	fromFarthest := func(distance []int32) []int32 {
		return inner.Distances(int32(slices.Index(distance, slices.Max(distance))))
	}
	rank := fromFarthest(inner.Distances(0))
	for v, distance := range fromFarthest(rank) {
		rank[v] -= distance
	}
	return rank
}

func newHeading(rank []int32, strict bool) heading {
	lowest := slices.Min(rank)
	starts := make([]int32, slices.Max(rank)-lowest+2)
	h := heading{rank: make([]int32, len(rank)), order: make([]int32, len(rank)), strict: strict}
	for v := range rank {
		h.rank[v] = rank[v] - lowest
		starts[h.rank[v]+1]++
	}
	for r := range starts[1:] {
		starts[r+1] += starts[r]
	}
	for v, r := range h.rank {
		h.order[starts[r]] = int32(v)
		starts[r]++
	}
	return h
}

func (h heading) reversed() heading {
	rank := make([]int32, len(h.rank))
	for v, r := range h.rank {
		rank[v] = -r
	}
	back := newHeading(rank, h.strict)
	back.across = h.across
	return back
}

// reversedBy reports whether the mirror takes the start of the sweep to its far half.
func (h heading) reversedBy(mirror []int32) bool {
	return 2*h.rank[mirror[h.order[0]]] > h.rank[h.order[len(h.order)-1]]
}

// plainWidth returns the width of a single sweep in the heading's order. Unlike a plan's, it can be of any size.
func (h heading) plainWidth(c *circuit) (widest int) {
	seen := make([]bool, c.Len())
	width := 0
	for _, u := range h.order {
		if seen[u] {
			width--
		}
		seen[u] = true
		for _, v := range c.Neighbours(u) {
			if !seen[v] {
				seen[v] = true
				width++
			}
		}
		widest = max(widest, width)
	}
	return widest
}
