package repair

import (
	"slices"

	"example.com/knight/graph"
	"example.com/knight/hamilton/internal/question"
)

// A pair holds up to two nodes, in either place.
type pair [2]int32

var nobody = pair{none, none}

func (p pair) has(v int32) bool { return p[0] == v || p[1] == v }

// other returns the node that is not v.
func (p pair) other(v int32) int32 { return p[0] ^ p[1] ^ v }

func (p *pair) replace(old, v int32) {
	if p[0] == old {
		p[0] = v
	} else {
		p[1] = v
	}
}

type cell struct {
	mates  pair
	locks  pair  // the mates that it may not give up
	on     bool  // it is a square
	price  int8  // what switching it, and its twins, adds to the changes; 0 if it is fixed
	frozen int32 // the last trial that switched it, which may not switch it back
	slot   int32 // its place in the list of changed cells
}

// isShort reports whether the cell still needs a move.
func (c *cell) isShort() bool { return c.on && c.mates.has(none) }

// An edit is a move that was made or taken away, or else the switching of the cell u.
type edit struct {
	u, v int32
	made bool
}

// A layout is a choice of cells, and of up to two moves at each. Edits can be taken back.
type layout struct {
	*Task
	cells   []cell
	hub     int32   // it follows the host's cells; none for a closed tour
	changed []int32 // the cells that are not as they were drawn
	blemish int     // of those, in all
	short   []int32 // holds every cell that is short of a move
	trial   int32
	mirror  graph.Symmetry

	journal []edit
	strands strands
	synced  int // how much of the journal the strands have seen: most trials fail before they are asked
}

// newLayout returns the board as it was drawn, with only the question's own moves.
func newLayout(t *Task) *layout {
	n := t.Graph.Len()
	l := &layout{Task: t, cells: make([]cell, n, n+1), hub: none, trial: 1, mirror: t.mirror(), strands: newStrands(n + 1)}
	for v := range n {
		l.cells[v] = cell{mates: nobody, locks: nobody, on: t.Drawn[v]}
		for range t.twins(v) {
			l.cells[v].price += t.priceOf(v)
		}
	}
	moves := slices.Clone(t.Required)
	if ends := t.Ends(); t.Kind != question.Closed {
		l.hub, l.cells = n, append(l.cells, cell{mates: nobody, locks: nobody, on: true})
		for _, end := range ends {
			moves = append(moves, [2]int32{end, l.hub})
		}
	} else if len(ends) == 2 {
		moves = append(moves, [2]int32(ends))
	}
	for _, move := range moves {
		if l.mayLink(move[0], move[1]) {
			l.link(move[0], move[1])
			l.lock(move[0], move[1])
		}
	}
	return l
}

func (t *Task) priceOf(v int32) int8 {
	if t.Fixed[v] {
		return 0
	}
	return 1
}

func (l *layout) mayLink(u, v int32) bool {
	return u != v && l.cells[u].isShort() && l.cells[v].isShort() && !l.cells[u].mates.has(v)
}

func (l *layout) mayCut(u, v int32) bool {
	return v != none && l.cells[u].mates.has(v) && !l.cells[u].locks.has(v)
}

func (l *layout) maySwitch(v int32) bool {
	return l.cells[v].price != 0 && l.cells[v].frozen != l.trial
}

func (l *layout) link(u, v int32) { l.record(edit{u, v, true}) }

func (l *layout) cut(u, v int32) {
	l.record(edit{u, v, false})
	l.short = append(l.short, u, v)
}

func (l *layout) lock(u, v int32) {
	l.cells[u].locks.replace(none, v)
	l.cells[v].locks.replace(none, u)
}

func (l *layout) unlock(u, v int32) {
	l.cells[u].locks.replace(v, none)
	l.cells[v].locks.replace(u, none)
}

// toggle switches a cell and its twins on or off.
func (l *layout) toggle(first int32) {
	for v := range l.twins(first) {
		for _, mate := range l.cells[v].mates {
			if mate != none {
				l.cut(v, mate)
			}
		}
		l.record(edit{v, none, false})
		l.cells[v].frozen = l.trial
		l.short = append(l.short, v)
	}
}

func (l *layout) record(e edit) {
	l.journal = append(l.journal, e)
	l.apply(e)
}

func (l *layout) apply(e edit) {
	switch {
	case e.v == none:
		l.flip(e.u)
	case e.made:
		l.cells[e.u].mates.replace(none, e.v)
		l.cells[e.v].mates.replace(none, e.u)
	default:
		l.cells[e.u].mates.replace(e.v, none)
		l.cells[e.v].mates.replace(e.u, none)
	}
}

func (l *layout) flip(v int32) {
	c := &l.cells[v]
	c.on, c.price = !c.on, -c.price
	if c.on != l.Drawn[v] {
		c.slot, l.changed = int32(len(l.changed)), append(l.changed, v)
		l.blemish += l.blemishOf(v)
		return
	}
	last := l.changed[len(l.changed)-1]
	l.changed[c.slot], l.cells[last].slot = last, c.slot
	l.changed = l.changed[:len(l.changed)-1]
	l.blemish -= l.blemishOf(v)
}

// undo goes back to where the journal had the given length, and no cell was short.
func (l *layout) undo(mark int) {
	for i, e := range slices.Backward(l.journal[mark:]) {
		e.made = !e.made
		if l.apply(e); mark+i < l.synced {
			l.tell(e)
		}
	}
	l.journal, l.synced, l.short = l.journal[:mark], min(l.synced, mark), l.short[:0]
}

// commit makes the edits final.
func (l *layout) commit() {
	l.cycles()
	l.journal, l.synced = l.journal[:0], 0
}

// cycles returns their number, and brings the strands up to date.
func (l *layout) cycles() int {
	for _, e := range l.journal[l.synced:] {
		l.tell(e)
	}
	l.synced = len(l.journal)
	return l.strands.cycles
}

func (l *layout) tell(e edit) {
	switch {
	case e.v == none:
	case e.made:
		l.strands.link(e.u, e.v)
	default:
		l.strands.cut(e.u, e.v)
	}
}

// nextShort returns a cell that is short of a move, the latest first and the hub last, or none.
func (l *layout) nextShort() int32 {
	for ; len(l.short) > 0; l.short = l.short[:len(l.short)-1] {
		if v := l.short[len(l.short)-1]; v != l.hub && l.cells[v].isShort() {
			return v
		}
	}
	if l.hub != none && l.cells[l.hub].isShort() {
		return l.hub
	}
	return none
}

// closes reports whether an open tour is wanted, and the path's ends are one move apart.
func (l *layout) closes() bool {
	if l.Kind != question.Open {
		return false
	}
	ends := l.cells[l.hub].mates
	return l.Graph.HasEdge(ends[0], ends[1]) && !l.cells[ends[0]].mates.has(ends[1])
}

// cycleAt appends the nodes of v's cycle in order, from v on.
func (l *layout) cycleAt(cycle []int32, v int32) []int32 {
	cycle = append(cycle, v)
	for previous, u := v, l.cells[v].mates[0]; u != v; previous, u = u, l.cells[u].mates.other(previous) {
		cycle = append(cycle, u)
	}
	return cycle
}

// allCycles returns the cycles, the shortest first.
func (l *layout) allCycles() (cycles [][]int32) {
	nodes, seen := make([]int32, 0, len(l.cells)), make([]bool, len(l.cells))
	for v := range l.cells {
		if l.cells[v].on && !seen[v] {
			first := len(nodes)
			nodes = l.cycleAt(nodes, int32(v))
			for _, u := range nodes[first:] {
				seen[u] = true
			}
			cycles = append(cycles, nodes[first:])
		}
	}
	slices.SortStableFunc(cycles, func(a, b []int32) int { return len(a) - len(b) })
	return cycles
}

// tourOf puts a cycle in the order that the question asks for, and leaves out the hub.
func (l *layout) tourOf(cycle []int32) []int32 {
	first := l.hub
	if ends := l.Ends(); first == none && len(ends) > 0 {
		first = ends[0]
	}
	at := max(0, slices.Index(cycle, first))
	tour := slices.Concat(cycle[at:], cycle[:at])
	switch {
	case tour[0] == l.hub:
		tour = tour[1:]
	case tour[0] == l.Start && tour[1] == l.End:
		slices.Reverse(tour[1:])
	}
	if tour[0] == l.End || tour[len(tour)-1] == l.Start {
		slices.Reverse(tour)
	}
	return tour
}
