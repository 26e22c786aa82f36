// Package pieces ranks the components of a graph by size, so that reports and pictures number them alike.
package pieces

import (
	"cmp"
	"slices"

	"example.com/knight/internal/adjacency"
)

// Of returns each node's piece and each piece's size, as if the nodes in without
// were gone; those get adjacency.None. The largest piece comes first, and
// pieces of one size are in order of their first node.
func Of(g *adjacency.Graph, without ...int32) (piece []int32, sizes []int) {
	piece, unranked := g.Components(without...)
	order := make([]int32, len(unranked))
	for i := range order {
		order[i] = int32(i)
	}
	slices.SortStableFunc(order, func(a, b int32) int { return cmp.Compare(unranked[b], unranked[a]) })
	rank := make([]int32, len(order))
	sizes = make([]int, len(order))
	for i, component := range order {
		rank[component], sizes[i] = int32(i), int(unranked[component])
	}
	for v, component := range piece {
		if component != adjacency.None {
			piece[v] = rank[component]
		}
	}
	return piece, sizes
}
