package textbook

import (
	"context"
	"slices"

	"example.com/knight/graph"
	"example.com/knight/internal/adjacency"
)

// A moveTable lists each node's moves in the order in which they are tried.
// As in the textbooks, a leaper has all its moves on every square: those that
// miss the board lead to the node one past the last.
type moveTable struct {
	offsets []int32
	targets []int32
}

func (t *moveTable) moves(v int32) []int32 { return t.targets[t.offsets[v]:t.offsets[v+1]] }

// newMoveTable falls back on the graph's own order where there is no classic
// one, and if the context ends first.
func newMoveTable(ctx context.Context, g *adjacency.Graph, s Settings) moveTable {
	if s.Board == nil || s.Board.HopCount() > 1 {
		return ownOrder(g)
	}
	board, steps := s.Board.Board(), s.steps()
	t := moveTable{make([]int32, g.Len()+1), make([]int32, 0, len(steps)*len(g.IDs))}
	for v := range g.Len() {
		if ctx.Err() != nil {
			return ownOrder(g)
		}
		from := board.Square(g.IDs[v])
		for _, step := range steps {
			to := board.ID(graph.Square{Row: from.Row + step.Row, Col: from.Col + step.Col})
			t.targets = append(t.targets, neighbourWithID(g, v, to))
		}
		t.offsets[v+1] = int32(len(t.targets))
	}
	return t
}

// ownOrder copies the neighbours, because Each reorders them.
func ownOrder(g *adjacency.Graph) moveTable { return moveTable{g.Offsets, slices.Clone(g.Targets)} }

func (s Settings) steps() []graph.Square {
	classic := s.Board.Leaper().Steps()
	steps := slices.Clone(classic)
	for i, position := range s.MoveOrder {
		steps[i] = classic[position]
	}
	return steps
}

func neighbourWithID(g *adjacency.Graph, v int32, id int64) int32 {
	for _, next := range g.Neighbours(v) {
		if g.IDs[next] == id {
			return next
		}
	}
	return g.Len()
}
