package analysis

import (
	"fmt"
	"math/rand/v2"
	"testing"

	gonum "gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"
	"gonum.org/v1/gonum/graph/traverse"

	"example.com/knight/graph"
)

// BenchmarkAnalyze runs the whole analysis beside gonum finding the components alone.
func BenchmarkAnalyze(b *testing.B) {
	besideGonum(b, func(b *testing.B, g *graph.Graph) { mustAnalyze(b, g) },
		func(g *graph.Graph) { topo.ConnectedComponents(g) })
}

// BenchmarkReach runs beside gonum's breadth-first search.
func BenchmarkReach(b *testing.B) {
	besideGonum(b, func(b *testing.B, g *graph.Graph) { mustReach(b, g, graph.Square{}) },
		func(g *graph.Graph) {
			new(traverse.BreadthFirst).Walk(g, simple.Node(0), func(gonum.Node, int) bool { return false })
		})
}

// besideGonum uses two boards with 2% holes, one with ten times the squares of the other.
func besideGonum(b *testing.B, ours func(*testing.B, *graph.Graph), baseline func(*graph.Graph)) {
	for _, side := range []int{316, 1000} {
		g := holedGraph(b, rand.New(rand.NewPCG(1, 1)), side, side, 0.02)
		b.Run(fmt.Sprintf("%d/knight", side), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				ours(b, g)
			}
		})
		b.Run(fmt.Sprintf("%d/gonum", side), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				baseline(g)
			}
		})
	}
}
