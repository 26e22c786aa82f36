package count

import (
	"iter"
	"math/bits"

	"example.com/knight/internal/adjacency"
)

// A pattern gives the degree of the node in each slot: 1 for ends, 2 for full, and otherwise 0.
type pattern struct{ ends, full slots }

func (p pattern) hash() uint64 { return mix(uint64(p.ends) | uint64(p.full)<<32) }

// degree returns the sum of the degrees in some slots.
func (p pattern) degree(of slots) int { return (p.ends & of).len() + 2*(p.full&of).len() }

// A link adds a stretch of path between two slots. If they are the same, no wiring changes.
type link struct{ x, y uint8 }

// A choice is one way to decide a step's edges.
type choice struct {
	raised slots // the nodes that gain an edge
	link   link
	linked bool  // false if no edge is chosen
	flip   slots // the parity bit, if the edges change it
}

// A step is a task, as it acts on patterns.
type step struct {
	node   int32      // of the task
	others []occupant // the far ends of its edges

	pivot   slots       // of the node of a whole task, if it was on the frontier
	choices [3][]choice // for each degree of the pivot
	changed slots       // the other slots keep their degrees

	// A pattern outside these bounds on its degrees cannot be completed.
	atLeastOne, atLeastTwo, atMostOne, atMostNone slots

	freed   slots // of the nodes that the step finishes
	kept    slots
	mayShut bool // every node has been reached, so a cycle could take in them all

	// If the circuit has colours:
	hub      slots // of the terminal
	coloured [2]slots
	surplus  int // of colour 0 among the finished nodes
}

type occupant struct {
	node int32
	slot uint8
}

// advance carries out the task, and describes it.
func (f *frontier) advance(t task) *step {
	s := &step{node: t.node}
	whole := t.other == adjacency.None
	if whole && f.touched(t.node) {
		s.pivot = 1 << f.slot[t.node]
	}
	var optional, required slots
	var flips [MaxWidth][]slots // of the edges to each slot
	for _, arc := range f.open(t) {
		s.others = append(s.others, occupant{f.Targets[arc], f.slot[f.Targets[arc]]})
		flips[f.slot[f.Targets[arc]]] = f.flips(t.node, f.Targets[arc])
		if f.required[arc] {
			required |= 1 << f.slot[f.Targets[arc]]
		} else {
			optional |= 1 << f.slot[f.Targets[arc]]
		}
	}
	s.changed = s.pivot | optional | required | f.parity()
	if whole {
		s.chooseEdgesOfNode(optional|required, required, &flips)
	} else {
		s.chooseEdge(link{f.slot[t.node], f.slot[t.other]}, required != 0, flips[f.slot[t.other]])
	}
	for slot := range f.taken.all() {
		least, most := f.degreeRange(f.nodes[slot])
		s.bound(1<<slot, least, most)
	}
	s.freed = f.close()
	s.kept, s.mayShut = f.taken, f.untouched == 0
	if f.colour != nil && f.touched(f.real) && !f.finished(f.real) {
		s.hub, s.surplus = 1<<f.slot[f.real], f.surplus
		for slot := range (f.taken &^ s.hub).all() {
			s.coloured[f.colour[f.nodes[slot]]] |= 1 << slot
		}
	}
	return s
}

// endsAlike reports whether the pattern has both ends of the path on one colour, so that it cannot be completed.
// Every other edge adds as much to the degrees of one colour as of the other.
func (s *step) endsAlike(p pattern) bool {
	return p.full&s.hub != 0 && 2*s.surplus+p.degree(s.coloured[0]) != p.degree(s.coloured[1])
}

// chooseEdgesOfNode lists the ways to bring the pivot's degree up to two.
func (s *step) chooseEdgesOfNode(neighbours, required slots, flips *[MaxWidth][]slots) {
	offer := func(degree int, c choice) {
		if required&^c.raised == 0 {
			s.choices[degree] = append(s.choices[degree], c)
		}
	}
	offer(2, choice{})
	for x := range neighbours.all() {
		for _, flip := range flips[x] {
			offer(1, choice{1 << x, link{s.pivot.first(), x}, true, flip})
			for y := range (neighbours & (1<<x - 1)).all() {
				for _, second := range flips[y] {
					offer(0, choice{1<<x | 1<<y, link{x, y}, true, flip ^ second})
				}
			}
		}
	}
}

func (s *step) chooseEdge(edge link, required bool, flips []slots) {
	raised := slots(1<<edge.x | 1<<edge.y)
	s.changed |= raised
	for _, flip := range flips {
		s.choices[0] = append(s.choices[0], choice{raised, edge, true, flip})
	}
	if !required {
		s.choices[0] = append(s.choices[0], choice{})
	}
}

func (s *step) bound(slot slots, least, most int32) {
	if least >= 1 {
		s.atLeastOne |= slot
	}
	if least >= 2 {
		s.atLeastTwo |= slot
	}
	if most <= 1 {
		s.atMostOne |= slot
	}
	if most <= 0 {
		s.atMostNone |= slot
	}
}

// headroom returns how many bits longer a count can grow. By each choice a state comes from at most 2^5 wirings.
func (s *step) headroom() int {
	return bits.Len(uint(len(s.choices[0])+len(s.choices[1])+len(s.choices[2]))) + 5
}

// choicesFor returns the choices that suit the pivot's degree in p.
func (s *step) choicesFor(p pattern) []choice { return s.choices[p.degree(s.pivot)] }

// edgesOf yields the edges that a choice takes.
func (s *step) edgesOf(c choice) iter.Seq2[int32, int32] {
	return func(yield func(u, v int32) bool) {
		for _, other := range s.others {
			if c.raised>>other.slot&1 != 0 && !yield(s.node, other.node) {
				return
			}
		}
	}
}

// apply returns the pattern that the choice makes of p, and the link that it adds to each wiring.
func (s *step) apply(p pattern, c choice) (next pattern, l link, allowed bool) {
	ends, full := p.ends&^s.pivot, p.full&^s.pivot
	faults := full & c.raised
	full |= ends & c.raised
	ends ^= c.raised
	faults |= s.atLeastOne&^(ends|full) | s.atLeastTwo&^full | s.atMostOne&full | s.atMostNone&ends
	next = pattern{ends, full&^s.freed ^ c.flip}
	if c.linked && ends == 0 {
		// The only path has been shut into a cycle, and its wiring no longer matters.
		return next, link{}, faults == 0 && s.mayShut && next.full&s.kept == s.kept
	}
	return next, c.link, faults == 0
}
