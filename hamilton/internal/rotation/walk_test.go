package rotation

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/graph/graphs/gen"
	"gonum.org/v1/gonum/graph/simple"

	"example.com/knight/internal/adjacency"
)

// pathsByLength counts a graph's directed paths, and those through all of it that close, by brute force.
func pathsByLength(g *adjacency.Graph) (paths []float64, closed float64) {
	paths = make([]float64, g.Len()+1)
	var extend func(path []int32)
	extend = func(path []int32) {
		paths[len(path)]++
		for _, v := range g.Neighbours(path[len(path)-1]) {
			if !slices.Contains(path, v) {
				extend(append(path, v))
			} else if v == path[0] && len(path) == int(g.Len()) {
				closed++
			}
		}
	}
	for v := range g.Len() {
		extend([]int32{v})
	}
	return paths, closed
}

// The graph's degrees are uneven, and the odds arbitrary: neither may skew what is seen at any one length.
func TestAWalkFavoursNoPath(t *testing.T) {
	const n = 9
	r := rand.New(rand.NewPCG(1, 3))
	for seed := range uint64(3) {
		graph := simple.NewUndirectedGraph()
		gen.Cycle(graph, gen.IDRange{First: 0, Last: n - 1})
		for range 6 {
			u := r.IntN(4)
			graph.SetEdge(simple.Edge{F: simple.Node(u), T: simple.Node(u + 1 + r.IntN(n-1-u))})
		}
		g, err := adjacency.From(t.Context(), graph)
		if err != nil {
			t.Fatal(err)
		}
		paths, closed := pathsByLength(g)
		w, tallies := NewWalk(g, seed), make([]Tally, n+1)
		for length := 1; length < n; length++ {
			w.Balance(length, (0.8+0.5*r.Float64())*paths[length]/paths[length+1])
		}
		w.Begin([]int32{0})
		w.Run(2_000_000, tallies)
		for length, seen := range tallies[1:] {
			got, want := seen.Closed/seen.Visits, closed/paths[n]
			if length+1 < n {
				got, want = seen.Free/(2*seen.Visits), paths[length+2]/paths[length+1]
			}
			if !(math.Abs(got/want-1) < 0.02) {
				t.Errorf("graph %d, length %d: got %.4f, want %.4f", seed, length+1, got, want)
			}
		}
	}
}

func TestASnapshotRestoresAPathFromAnywhereInTheRing(t *testing.T) {
	p, s := new(Path), new(snapshot)
	for shift := range 12 {
		p.Reset([]uint16{0, 1, 2, 3, 4, 5, MaxLength - 1})
		p.Turn(1)
		p.Shift(shift) // backwards, over the ring's seam
		p.Turn(shift % 2)
		want := make([]uint16, p.length)
		for i := range want {
			want[i] = p.At(i)
		}
		p.save(s)
		p.Rotate(3)
		p.restore(s)
		for i, v := range want {
			if p.At(i) != v || p.Steps(v) != i {
				t.Fatalf("after a shift of %d, step %d is %d, want %d", shift, i, p.At(i), v)
			}
		}
	}
}
