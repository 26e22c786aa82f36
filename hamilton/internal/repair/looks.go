package repair

import "example.com/knight/graph"

// Of repairs with equally few changes, the search prefers the one that the person who drew the shape would notice least.

// lopsidedness is the blemish of a change to a symmetric shape that is not made on the other side too.
const lopsidedness = 3

// blemish says how much changing the cell would show. It is least for a square that fills a
// notch, more for one that is taken off the outline, and most for a hole in the middle of the shape.
func (t *Task) blemish(v int32) int {
	if t.Board == nil {
		return 0
	}
	s, blemish := t.Board.Square(t.Graph.IDs[v]), 0
	for _, side := range [4]graph.Square{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
		if t.Board.Has(graph.Square{Row: s.Row + side.Row, Col: s.Col + side.Col}) == t.Drawn[v] {
			blemish++
		}
	}
	if t.Drawn[v] {
		// A tip has few neighbours, but it is missed.
		return max(blemish, 4-blemish) + 2
	}
	return blemish
}

// mirror returns a symmetry of the shape that swaps its cells in pairs, the most striking first, or "".
func (t *Task) mirror() graph.Symmetry {
	for _, by := range []graph.Symmetry{graph.LeftRight, graph.TopBottom, graph.HalfTurn, graph.Diagonal, graph.Antidiagonal} {
		if t.Board != nil && t.Board.HasSymmetry(by) {
			return by
		}
	}
	return ""
}

// imageOf returns the cell on the other side, or none if the host lacks it. With no mirror, that is v itself.
func (l *layout) imageOf(v int32) int32 {
	if l.mirror == "" {
		return v
	}
	return l.Graph.Index(l.Board.ID(l.Board.Image(l.Graph.Square(v), l.mirror)))
}

// mirrorAChange makes one of the changes on the other side too, if that is still to do.
func (s *search) mirrorAChange() {
	if len(s.changed) == 0 {
		return
	}
	if v := s.imageOf(s.pick(s.changed)); v != none && s.cells[v].on == s.Drawn[v] && s.maySwitch(v) {
		s.toggle(v)
	}
}

// blemishOf returns what a change of the cell adds to the layout's blemish, given the other changes.
func (l *layout) blemishOf(v int32) int {
	blemish := l.Task.blemish(v)
	switch image := l.imageOf(v); {
	case image == v:
		return blemish
	case image != none && l.cells[image].on != l.Drawn[image]:
		return blemish - lopsidedness
	}
	return blemish + lopsidedness
}
