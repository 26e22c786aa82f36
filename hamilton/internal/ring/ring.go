// Package ring restates a question as a choice of edges that form one cycle, as docs/proofs.md does: unless the
// tour must be closed, one more node, the outside, has an edge to every square and so joins the tour's two ends.
package ring

import (
	"slices"

	"example.com/knight/hamilton/internal/question"
	"example.com/knight/internal/adjacency"
)

// Knows is the constraints that a ring can state.
const Knows = question.FixedEnds | question.RequiredMoves

// A Ring is a graph with numbered edges. The squares keep their numbers, and the outside follows them.
type Ring struct {
	*question.Question
	Edges   [][2]int32 // each with its smaller node first
	Given   []int32    // the edges that the question itself forces
	Outside int32      // or adjacency.None, for a closed tour

	offsets, incident []int32
}

// Of returns the ring of a question that has two nodes or more, and does not contradict itself (refute.Stated).
func Of(q *question.Question) *Ring {
	g := q.Graph
	r := &Ring{Question: q, Outside: adjacency.None, Edges: make([][2]int32, 0, Size(q)), offsets: make([]int32, 1, g.Len()+2)}
	if q.Kind != question.Closed {
		r.Outside = g.Len()
	}
	for u := range g.Len() {
		for _, v := range g.Neighbours(u) {
			if u < v {
				r.Edges = append(r.Edges, [2]int32{u, v})
			}
		}
		r.offsets = append(r.offsets, g.Offsets[u+1])
		if r.Outside != adjacency.None {
			r.Edges = append(r.Edges, [2]int32{u, r.Outside})
			r.offsets[u+1] += u + 1
		}
	}
	if r.Outside != adjacency.None {
		r.offsets = append(r.offsets, int32(2*len(r.Edges)))
	}
	r.incident = make([]int32, 2*len(r.Edges))
	next := slices.Clone(r.offsets)
	for e, ends := range r.Edges {
		for _, u := range ends {
			r.incident[next[u]] = int32(e)
			next[u]++
		}
	}
	r.give()
	return r
}

// Size returns the number of edges that the question's ring has.
func Size(q *question.Question) int64 {
	if q.Kind == question.Closed {
		return int64(q.Graph.Edges())
	}
	return int64(q.Graph.Edges()) + int64(q.Graph.Len())
}

func (r *Ring) give() {
	moves := slices.Clone(r.Required)
	if ends := r.Ends(); r.Kind != question.Closed {
		for _, end := range ends {
			moves = append(moves, [2]int32{end, r.Outside})
		}
	} else if len(ends) == 2 {
		moves = append(moves, [2]int32(ends))
	}
	for _, move := range moves {
		r.Given = append(r.Given, r.Between(move[0], move[1]))
	}
}

// Len returns the number of nodes, the outside included.
func (r *Ring) Len() int32 { return int32(len(r.offsets) - 1) }

// At returns the edges at u, in order of their other ends.
func (r *Ring) At(u int32) []int32 { return r.incident[r.offsets[u]:r.offsets[u+1]] }

// Other returns the end of an edge that is not u.
func (r *Ring) Other(edge, u int32) int32 { return r.Edges[edge][0] ^ r.Edges[edge][1] ^ u }

// Between returns the edge that joins u and v, or adjacency.None.
func (r *Ring) Between(u, v int32) int32 {
	if len(r.At(v)) < len(r.At(u)) {
		u, v = v, u
	}
	if i, found := slices.BinarySearchFunc(r.At(u), v, func(edge, v int32) int { return int(r.Other(edge, u) - v) }); found {
		return r.At(u)[i]
	}
	return adjacency.None
}

// Tour returns the squares of a cycle through every node, in the order that the question asks for.
func (r *Ring) Tour(uses func(edge int32) bool) []int32 {
	first := max(r.Outside, 0)
	if ends := r.Ends(); r.Kind == question.Closed && len(ends) > 0 {
		first = ends[0]
	}
	walk := make([]int32, 0, r.Len())
	for previous, u := r.End, first; len(walk) < cap(walk); {
		walk = append(walk, u)
		onward := slices.IndexFunc(r.At(u), func(edge int32) bool { return uses(edge) && r.Other(edge, u) != previous })
		previous, u = u, r.Other(r.At(u)[onward], u)
	}
	if first == r.Outside {
		walk = walk[1:]
	}
	if walk[0] == r.End || walk[len(walk)-1] == r.Start {
		slices.Reverse(walk)
	}
	return walk
}

// SquaresOf returns the ends of an edge, but for the outside.
func (r *Ring) SquaresOf(edge int32) []int32 {
	if r.Edges[edge][1] == r.Outside {
		return r.Edges[edge][:1]
	}
	return r.Edges[edge][:]
}
