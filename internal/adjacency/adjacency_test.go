package adjacency

import (
	"math/rand/v2"
	"slices"
	"testing"

	gonum "gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"

	"example.com/knight/graph"
)

func flatten(t *testing.T, g gonum.Undirected) *Graph {
	t.Helper()
	flat, err := From(t.Context(), g)
	if err != nil {
		t.Fatal(err)
	}
	return flat
}

func randomGraph(seed uint64) *simple.UndirectedGraph {
	r := rand.New(rand.NewPCG(seed, 1))
	g, n := simple.NewUndirectedGraph(), 1+r.IntN(14)
	for u := range n {
		g.AddNode(simple.Node(3*u - 9))
		for v := range u {
			if r.IntN(n) < 2 {
				g.SetEdge(simple.Edge{F: simple.Node(3*u - 9), T: simple.Node(3*v - 9)})
			}
		}
	}
	return g
}

func TestTheFastPathCopiesTheSameGraph(t *testing.T) {
	for seed := range uint64(200) {
		r := rand.New(rand.NewPCG(seed, 2))
		rows, cols := 1+r.IntN(9), 1+r.IntN(9)
		if seed == 0 {
			rows, cols = 500, 300 // more than one band
		}
		board, _ := graph.Mask(rows, cols, func(graph.Square) bool { return r.IntN(5) > 0 })
		leaper, _ := graph.NewLeaper(r.IntN(4), 1+r.IntN(3))
		g, _ := graph.New(board, leaper).Hops(1 + 2*int(seed%2))
		fast, plain := flatten(t, g), flatten(t, struct{ gonum.Undirected }{g})
		if !slices.Equal(fast.IDs, plain.IDs) || !slices.Equal(fast.Offsets, plain.Offsets) || !slices.Equal(fast.Targets, plain.Targets) {
			t.Fatalf("seed %d: the copies differ", seed)
		}
	}
}

func TestTwoColour(t *testing.T) {
	for seed := range uint64(500) {
		g := randomGraph(seed)
		flat := flatten(t, g)
		colouring := flat.TwoColour()
		// The cycles of a basis are all even exactly when the graph is bipartite. Each lists its first node twice.
		bipartite := !slices.ContainsFunc(topo.UndirectedCyclesIn(g), func(cycle []gonum.Node) bool { return len(cycle)%2 == 0 })
		if colouring.Bipartite != bipartite || colouring.Components != len(topo.ConnectedComponents(g)) {
			t.Fatalf("seed %d: got %+v", seed, colouring)
		}
		for u := range flat.Len() {
			if bipartite && slices.ContainsFunc(flat.Neighbours(u), func(v int32) bool { return colouring.Colour[u] == colouring.Colour[v] }) {
				t.Fatalf("seed %d: node %d has a neighbour of its own colour", seed, u)
			}
		}
	}
}

func TestCutsMatchRemovingEachNode(t *testing.T) {
	for seed := range uint64(300) {
		flat := flatten(t, randomGraph(seed))
		gone := int32(seed) % flat.Len()
		cuts := flat.Cuts(gone)
		for v := range flat.Len() {
			rest := randomGraph(seed)
			rest.RemoveNode(flat.IDs[gone])
			rest.RemoveNode(flat.IDs[v])
			want := len(topo.ConnectedComponents(rest))
			_, sizes := flat.Without([]int32{gone, v}).Components()
			if len(sizes) != want || v != gone && int(cuts.Components-1+cuts.Pieces[v]) != want {
				t.Fatalf("seed %d: without %d and %d there are %d pieces, but got %+v and %v", seed, gone, v, want, cuts, sizes)
			}
		}
	}
}

type oneWay struct{ *simple.DirectedGraph }

func (g oneWay) EdgeBetween(x, y int64) gonum.Edge { return g.Edge(x, y) }

func TestADirectedGraphIsRefused(t *testing.T) {
	g := simple.NewDirectedGraph()
	g.SetEdge(simple.Edge{F: simple.Node(1), T: simple.Node(2)})
	if _, err := From(t.Context(), oneWay{g}); err == nil {
		t.Error("got no error")
	}
}
