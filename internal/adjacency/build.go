package adjacency

import (
	"context"
	"fmt"
	"slices"

	gonum "gonum.org/v1/gonum/graph"

	"example.com/knight/graph"
)

// The largest graph that is copied into arrays.
const (
	MaxNodes = graph.MaxMaskCells
	MaxEdges = 4 * MaxNodes
)

var errTooManyEdges = fmt.Errorf("the graph is past the limit of %d moves", MaxEdges)

// From copies g, dropping loops and repeated edges. It fails if g is past the
// limits or is not a consistent undirected graph, or with the context's error.
func From(ctx context.Context, g gonum.Undirected) (*Graph, error) {
	if n := g.Nodes().Len(); n > MaxNodes {
		return nil, fmt.Errorf("this job needs the whole graph in memory, and its %d squares are past the limit of %d", n, MaxNodes)
	}
	board, isBoard := g.(*graph.Graph)
	switch {
	case !isBoard:
		return fromAny(ctx, g)
	case board.HopCount() > 1:
		return fromHops(ctx, board)
	}
	return fromLeaps(ctx, board)
}

func fromAny(ctx context.Context, g gonum.Undirected) (*Graph, error) {
	ids := sortedIDs(nil, g.Nodes())
	flat, err := fromLists(ctx, ids, func(dst []int64, id int64) []int64 { return sortedIDs(dst, g.From(id)) })
	if err != nil {
		return nil, err
	}
	for u := range flat.Len() {
		for _, v := range flat.Neighbours(u) {
			if !flat.HasEdge(v, u) {
				return nil, fmt.Errorf("the graph is not undirected: it has an edge from %d to %d, and none back", ids[u], ids[v])
			}
		}
	}
	return flat, nil
}

func sortedIDs(room []int64, nodes gonum.Nodes) []int64 {
	for nodes.Next() {
		room = append(room, nodes.Node().ID())
	}
	slices.Sort(room)
	return slices.Compact(room)
}

func fromHops(ctx context.Context, g *graph.Graph) (*Graph, error) {
	board := g.Board()
	ids := make([]int64, 0, board.Len())
	for s := range board.Squares() {
		ids = append(ids, board.ID(s))
	}
	// Hops make dense graphs: a sample refuses a hopeless one before the slow copy.
	const samples = 64
	degrees := 0
	for i := range min(samples, len(ids)) {
		degrees += len(g.AppendNeighbours(nil, ids[(len(ids)/samples*i+i*i)%len(ids)]))
	}
	if int64(degrees)*int64(len(ids))/samples > 2*MaxEdges {
		return nil, errTooManyEdges
	}
	return fromLists(ctx, ids, g.AppendNeighbours)
}

func fromLists(ctx context.Context, ids []int64, appendNeighbours func([]int64, int64) []int64) (*Graph, error) {
	flat := &Graph{IDs: ids, Offsets: make([]int32, 1, len(ids)+1)}
	var neighbours []int64
	for _, id := range ids {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		neighbours = appendNeighbours(neighbours[:0], id)
		for _, to := range neighbours {
			v := flat.Index(to)
			if v == None {
				return nil, fmt.Errorf("the graph has an edge from %d to %d, which is not one of its nodes", id, to)
			}
			if to != id {
				flat.Targets = append(flat.Targets, v)
			}
		}
		if flat.Edges() > MaxEdges {
			return nil, errTooManyEdges
		}
		flat.Offsets = append(flat.Offsets, int32(len(flat.Targets)))
	}
	return flat, nil
}
