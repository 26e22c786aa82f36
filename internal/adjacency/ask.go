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
	MaxEdges = graph.MaxMoves
)

var errTooManyEdges = fmt.Errorf("the graph is past the limit of %d moves", MaxEdges)

// ask copies the graph a node at a time.
func (s *Source) ask(ctx context.Context) (*Graph, error) {
	g := &Graph{Board: s.board, IDs: s.ids(), Offsets: make([]int32, 1, s.length+1)}
	if s.own != nil {
		g.Targets = make([]int32, 0, min(s.Arcs()*9/8, 2*MaxEdges))
	}
	table := g.indexTable()
	var neighbours []int64
	for u, id := range g.IDs {
		if u%256 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		neighbours = s.appendNeighbours(neighbours[:0], id)
		targets := g.Targets // a local slice is not written back to memory for each neighbour
		for _, to := range neighbours {
			var v int32
			if uint64(to) < uint64(len(table)) {
				v = table[to]
			} else {
				v = g.Index(to)
			}
			if v == None {
				return nil, fmt.Errorf("the graph has an edge from %d to %d, which is not one of its nodes", id, to)
			}
			if to != id {
				targets = append(targets, v)
			}
		}
		g.Targets = targets
		if g.Edges() > MaxEdges {
			return nil, errTooManyEdges
		}
		g.Offsets = append(g.Offsets, int32(len(g.Targets)))
	}
	if s.own != nil {
		return g, nil
	}
	return g, g.checkUndirected()
}

func (s *Source) ids() []int64 {
	if s.board == nil {
		return sortedIDs(nil, s.Nodes())
	}
	ids := make([]int64, 0, s.length)
	for square := range s.board.Squares() {
		ids = append(ids, s.board.ID(square))
	}
	return ids
}

// appendNeighbours is From, in order. On our own graphs From is a wrapper that allocates.
func (s *Source) appendNeighbours(room []int64, id int64) []int64 {
	if s.own != nil {
		return s.own.AppendNeighbours(room, id)
	}
	return sortedIDs(room, s.From(id))
}

func sortedIDs(room []int64, nodes gonum.Nodes) []int64 {
	for nodes.Next() {
		room = append(room, nodes.Node().ID())
	}
	slices.Sort(room)
	return slices.Compact(room)
}

// indexTable returns [Graph.Index] of each ID from 0, or nil if the IDs are too scattered for a table.
func (g *Graph) indexTable() []int32 {
	n := int64(len(g.IDs))
	if n == 0 || g.IDs[0] < 0 || g.IDs[n-1] > 4*n {
		return nil
	}
	table := Filled(int32(g.IDs[n-1]+1), None)
	for v, id := range g.IDs {
		table[id] = int32(v)
	}
	return table
}

func (g *Graph) checkUndirected() error {
	for u := range g.Len() {
		for _, v := range g.Neighbours(u) {
			if !g.HasEdge(v, u) {
				return fmt.Errorf("the graph is not undirected: it has an edge from %d to %d, and none back", g.IDs[u], g.IDs[v])
			}
		}
	}
	return nil
}
