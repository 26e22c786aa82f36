package rotation

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/combin"
)

func TestAPathMovesAsASliceDoes(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, n := range []int{1, 2, 7, 64, MaxNodes} {
		var want []uint16
		for _, v := range r.Perm(n) {
			want = append(want, uint16(v))
		}
		p := new(Path)
		p.Reset(want)
		for range 1000 {
			switch k := 1 + r.IntN(n); r.IntN(3) {
			case 0:
				p.Rotate(k)
				slices.Reverse(want[:k])
			case 1:
				p.Shift(k)
				want = slices.Concat(want[k:], want[:k])
			default:
				p.Turn(1)
				slices.Reverse(want)
			}
			for i, v := range want {
				if p.At(i) != v || p.Steps(v) != i {
					t.Fatalf("%d nodes: step %d is %d, want %d", n, i, p.At(i), v)
				}
			}
		}
	}
}

// A complete graph with random costs, of edges and of pairs, against every order of its nodes.
func TestAnnealingFindsTheCheapestCycle(t *testing.T) {
	const n = 7
	a := new(Annealer)
	for seed := range uint64(20) {
		r := rand.New(rand.NewPCG(seed, 2))
		m := &Model{Distance: func(int, int) float32 { return 0 }}
		var edge [n][n]uint16
		for _, ends := range combin.Combinations(n, 2) {
			e := uint16(len(m.Edges))
			edge[ends[0]][ends[1]], edge[ends[1]][ends[0]] = e, e
			m.Edges = append(m.Edges, Edge{U: uint16(ends[0]), V: uint16(ends[1]), Cost: r.Int32N(5)})
			if other, cost := uint16(r.IntN(int(e)+1)), int16(r.IntN(5)-2); other != e {
				m.Edges[e].Pairs, m.Edges[other].Pairs = append(m.Edges[e].Pairs, Pair{other, cost}), append(m.Edges[other].Pairs, Pair{e, cost})
			}
		}
		cycleOf := func(order []int) (c Cycle) {
			for i, v := range order {
				c.Nodes, c.Edges = append(c.Nodes, uint16(v)), append(c.Edges, edge[v][order[(i+1)%n]])
			}
			return c
		}
		costOf := func(c Cycle) (cost int32) {
			for i, e := range c.Edges {
				cost += m.Edges[e].Cost
				for _, pair := range m.Edges[e].Pairs {
					if slices.Contains(c.Edges[:i], pair.Edge) {
						cost += int32(pair.Cost)
					}
				}
			}
			return cost
		}
		orders := combin.Permutations(n, n)
		start, least := cycleOf(orders[0]), int32(1000)
		for _, order := range orders {
			least = min(least, costOf(cycleOf(order)))
		}
		best, saving := a.Anneal(m, start, Schedule{Hot: 3, Cold: 0.5, Steps: 20_000}, seed, func(Cycle) bool { return true }, func() bool { return false })
		if costOf(best) != least || costOf(start)-saving != least {
			t.Errorf("seed %d: got a cost of %d and a saving of %d from %d; want %d", seed, costOf(best), saving, costOf(start), least)
		}
	}
}
