// Package questiontest gives the engines' tests small random questions, and their answers by brute force.
package questiontest

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/graph/simple"

	"example.com/knight/hamilton/internal/check"
	"example.com/knight/hamilton/internal/question"
	"example.com/knight/internal/adjacency"
)

// A Case is one question, as the engines and as the checker take it. A node's ID is its index.
type Case struct {
	Seed uint64
	*question.Question
	Rules check.Rules
}

// Cases yields so many questions on sparse graphs of 3 to 10 nodes, half of them bipartite.
func Cases(count uint64) iter.Seq[Case] {
	return func(yield func(Case) bool) {
		for seed := uint64(0); seed < count && yield(newCase(seed)); seed++ {
		}
	}
}

func newCase(seed uint64) Case {
	r := rand.New(rand.NewPCG(seed, 9))
	g, n, bipartite := simple.NewUndirectedGraph(), 3+r.IntN(8), r.IntN(2) == 0
	for u := range n {
		g.AddNode(simple.Node(u))
		for v := range u {
			if r.IntN(n) < 4 && !bipartite || r.IntN(n) < 7 && bipartite && (u+v)%2 == 1 {
				g.SetEdge(simple.Edge{F: simple.Node(u), T: simple.Node(v)})
			}
		}
	}
	source := adjacency.SourceOf(g)
	flat, _ := source.Copy(context.Background()) // it is small and undirected
	kind, nodes := question.Kind(r.IntN(3)), r.Perm(n)
	c := Case{seed, &question.Question{Graph: flat, Kind: kind, Start: adjacency.None, End: adjacency.None, Label: source.Label}, check.Rules{Graph: source, Kind: kind}}
	if r.IntN(3) == 0 {
		c.Start, c.Rules.Start = int32(nodes[0]), new(int64(nodes[0]))
	}
	if r.IntN(4) == 0 {
		c.End, c.Rules.End = int32(nodes[1]), new(int64(nodes[1]))
	}
	for r.IntN(3) == 0 {
		if u := r.Int32N(int32(n)); flat.Degree(u) > 0 {
			v := flat.Neighbours(u)[r.Int32N(flat.Degree(u))]
			c.Require(u, v)
			c.Rules.Required = append(c.Rules.Required, [2]int64{int64(u), int64(v)})
		}
	}
	return c
}

// Accepts reports whether the walk answers the question.
func (c Case) Accepts(walk []int32) bool {
	_, fault := check.Tour(c.Rules, slices.Values(c.Graph.IDsOf(walk)))
	return fault == nil
}

// Tours tries every walk, and returns those that answer the question.
func (c Case) Tours() (tours [][]int32) {
	var extend func(walk []int32)
	extend = func(walk []int32) {
		if len(walk) == int(c.Graph.Len()) && c.Accepts(walk) {
			tours = append(tours, slices.Clone(walk))
		}
		for _, v := range c.Graph.Neighbours(walk[len(walk)-1]) {
			if !slices.Contains(walk, v) {
				extend(append(walk, v))
			}
		}
	}
	for v := range c.Graph.Len() {
		extend([]int32{v})
	}
	return tours
}
