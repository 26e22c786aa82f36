package narrow

import (
	"cmp"
	"container/heap"
	"math"
	"math/bits"
)

// A price ranks the nodes at which regions could be joined: by the length of the rim that would be left, and then by the tables' sizes.
type price int32

const never price = math.MaxInt32

type offer struct {
	price price
	node  int32
}

// offer queues u at its present price, which outdates its earlier offers.
func (s *Sweep) offer(u int32) {
	n := &s.nodes[u]
	if n.price = never; n.live < 2 || s.isCrowded(u) {
		return
	}
	rim, fits := s.rimOf(s.tablesAt(u))
	if !fits {
		return
	}
	const perPost = 128
	n.price = 0
	for _, p := range rim {
		n.price += perPost * price(min(p.beyond, 1))
	}
	for _, t := range n.tables {
		n.price += price(bits.Len(uint(len(t.states) - 1)))
	}
	heap.Push(&s.queue, offer{n.price, u})
}

// isCrowded reports whether u has so many regions that looking through them would be a waste.
func (s *Sweep) isCrowded(u int32) bool { return s.nodes[u].live > 3*widest }

// rimOf unites the tables' rims, if a state can describe so many nodes.
func (s *Sweep) rimOf(tables []*table) (rim []post, fits bool) {
	for _, t := range tables {
		s.effort++
		if rim = s.unite(rim, t.rim); len(rim) > widest {
			return nil, false
		}
	}
	return rim, true
}

// A queue is a heap of offers, cheapest first.
type queue []offer

func (q queue) Len() int      { return len(q) }
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(o any)   { *q = append(*q, o.(offer)) }

func (q queue) Less(i, j int) bool {
	return cmp.Or(int32(q[i].price-q[j].price), q[i].node-q[j].node) < 0
}

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
