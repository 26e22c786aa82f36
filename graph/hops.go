package graph

import (
	"fmt"
	"slices"
)

// MaxHops is the most moves that one step may be made of.
const MaxHops = 32

// Hops returns the graph, on the same board, in which one step is a walk of
// exactly n of the leaper's moves to another square. The landings on the way
// must be squares, and may repeat.
func (g *Graph) Hops(n int) (*Graph, error) {
	if n < 1 || n > MaxHops {
		return nil, fmt.Errorf("hops must be from 1 to %d, not %d", MaxHops, n)
	}
	hopping := *g
	hopping.hops = n
	return &hopping, nil
}

// HopCount returns the number of the leaper's moves in one step.
func (g *Graph) HopCount() int { return g.hops }

// appendHops searches breadth first. No leaper has a closed walk of odd length,
// and a walk can waste any even number of moves going back and forth, so the
// squares wanted are those at distance hops, hops-2, and so on.
func (g *Graph) appendHops(dst []int64, id int64) []int64 {
	start := len(dst)
	var previous, leaps []int64
	ring := []int64{id}
	for distance := 1; distance <= g.hops && len(ring) > 0; distance++ {
		leaps = leaps[:0]
		for _, from := range ring {
			leaps = g.appendLeaps(leaps, from)
		}
		slices.Sort(leaps)
		next := slices.DeleteFunc(slices.Compact(leaps), func(to int64) bool {
			_, seen := slices.BinarySearch(previous, to)
			return seen
		})
		previous, ring = ring, slices.Clone(next)
		if (g.hops-distance)%2 == 0 {
			dst = append(dst, ring...)
		}
	}
	slices.Sort(dst[start:])
	return dst
}
