package count

import (
	"iter"
	"math"
	"math/bits"
	"slices"

	"example.com/knight/internal/adjacency"
)

// MaxWidth is the most nodes that a frontier can hold.
const MaxWidth = 32

// A slots value is a set of places on the frontier, a bit each.
type slots uint32

func (s slots) len() int { return bits.OnesCount32(uint32(s)) }

func (s slots) first() uint8 { return uint8(bits.TrailingZeros32(uint32(s))) }

func (s slots) all() iter.Seq[uint8] {
	return func(yield func(uint8) bool) {
		for rest := s; rest != 0 && yield(rest.first()); rest &= rest - 1 {
		}
	}
}

// A task is one stride of a sweep. It decides the edge from node to other, or
// if other is None, all of the node's edges that are left.
type task struct{ node, other int32 }

// A frontier follows a sweep's tasks. A node takes a slot when its first edge
// is decided, and gives it up with its last.
type frontier struct {
	*circuit
	undecided []int32 // edges at each node
	owed      []int32 // required edges among those
	slot      []uint8 // of each node on the frontier
	nodes     [MaxWidth]int32
	taken     slots
	untouched int32 // nodes with no edge decided
	width     int   // the most slots in use so far; past MaxWidth, the frontier is of no further use
	arcs      []int32
	surplus   int     // of colour 0 among the finished nodes, if the circuit has colours
	logWays   float64 // see odds
}

func newFrontier(c *circuit) *frontier {
	f := &frontier{circuit: c, slot: make([]uint8, c.Len()), untouched: c.Len()}
	f.undecided, f.owed = c.degrees()
	return f
}

func (f *frontier) touched(v int32) bool { return f.undecided[v] < f.Degree(v) }

func (f *frontier) finished(v int32) bool { return f.undecided[v] == 0 }

func (f *frontier) admit(v int32) {
	if f.touched(v) {
		return
	}
	free := (^f.taken).first()
	f.width = max(f.width, int(free)+1)
	if free < MaxWidth {
		f.untouched--
		f.slot[v], f.nodes[free] = free, v
		f.taken |= 1 << free
	}
}

// open decides the task's edges, and returns their arcs. Nodes that it finishes
// keep their slots until close, except for the node of a whole task: its slot
// goes to a newcomer at once, which makes the frontier one narrower.
func (f *frontier) open(t task) []int32 {
	if f.finished(t.node) { // its slot may be another's, and the count would be wrong
		panic("count: a task for a node that is finished")
	}
	f.arcs = f.arcs[:0]
	if t.other != adjacency.None {
		f.admit(t.node)
		f.arcs = append(f.arcs, f.arc(t.node, t.other))
	} else {
		if f.touched(t.node) {
			f.taken &^= 1 << f.slot[t.node]
		} else {
			f.untouched--
		}
		for arc := f.Offsets[t.node]; arc < f.Offsets[t.node+1]; arc++ {
			if !f.finished(f.Targets[arc]) {
				f.arcs = append(f.arcs, arc)
			}
		}
	}
	for _, arc := range f.arcs {
		f.admit(f.Targets[arc])
		f.logWays -= math.Log1p(f.odds(t.node) * f.odds(f.Targets[arc]))
		for _, v := range [2]int32{t.node, f.Targets[arc]} {
			f.undecided[v]--
			if f.required[arc] {
				f.owed[v]--
			}
		}
	}
	if t.other == adjacency.None {
		f.retire(t.node)
	}
	return f.arcs
}

// close frees the slots of the nodes that are finished, and returns them.
func (f *frontier) close() (freed slots) {
	for s := range f.taken.all() {
		if f.finished(f.nodes[s]) {
			freed |= 1 << s
			f.retire(f.nodes[s])
		}
	}
	f.taken &^= freed
	return freed
}

// retire accounts for a node that is finished.
func (f *frontier) retire(v int32) {
	f.logWays += math.Log(f.waysAt(v))
	if int(v) < len(f.colour) {
		f.surplus += 1 - 2*int(f.colour[v])
	}
}

// degreeRange returns the degrees from which v can still end with two edges, its required ones among them.
func (f *frontier) degreeRange(v int32) (least, most int32) {
	return max(0, 2-f.undecided[v]), min(2-f.owed[v], f.Degree(v)-f.undecided[v])
}

// growth returns how much wider a whole task for v would make the frontier.
func (f *frontier) growth(v int32) (growth int) {
	if f.touched(v) {
		growth--
	}
	for _, u := range f.Neighbours(v) {
		switch {
		case !f.touched(u):
			growth++
		case f.undecided[u] == 1:
			growth--
		}
	}
	return growth
}

// nearby appends the real nodes that are on the frontier or next to it.
func (f *frontier) nearby(dst []int32) []int32 {
	for s := range f.taken.all() {
		if v := f.nodes[s]; v < f.real {
			dst = append(append(dst, v), f.Neighbours(v)...)
		}
	}
	return slices.DeleteFunc(dst, func(v int32) bool { return v >= f.real })
}
