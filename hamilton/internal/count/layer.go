package count

import "math/bits"

// A layer holds the states of a frontier, and the number of ways to reach each.
type layer struct {
	shape  shape
	groups []group
	slabs  [][]uint64
	words  int // in all the rows
	bits   int // no count is longer
}

// A group is the rows of one pattern.
type group struct {
	pattern
	slab, start, end uint32
}

func (l *layer) rows(g group) []uint64 { return l.slabs[g.slab][g.start:g.end] }

// reset empties the layer, whose slabs must have been released.
func (l *layer) reset(s shape) { *l = layer{shape: s, groups: l.groups[:0]} }

// store copies rows into a new group.
func (l *layer) store(m *memory, p pattern, rows []uint64) (err error) {
	last := len(l.slabs) - 1
	if last < 0 || len(l.slabs[last])+len(rows) > cap(l.slabs[last]) {
		slab, err := m.slab(len(rows))
		if err != nil {
			return err
		}
		l.slabs, last = append(l.slabs, slab), last+1
	}
	if l.groups, err = resized(m, l.groups, len(l.groups)+1); err != nil {
		return err
	}
	start := len(l.slabs[last])
	l.slabs[last] = append(l.slabs[last], rows...)
	l.groups[len(l.groups)-1] = group{p, uint32(last), uint32(start), uint32(start + len(rows))}
	l.words += len(rows)

	var tops uint64
	for i, stride := len(rows)-1, l.shape.stride(); i > 0; i -= stride {
		tops |= rows[i]
	}
	l.bits = max(l.bits, 64*(l.shape.limbs-1)+bits.Len64(tops))
	return nil
}

// absorb moves the groups and slabs of a part into the layer.
func (l *layer) absorb(m *memory, part *layer) (err error) {
	first := len(l.groups)
	if l.groups, err = resized(m, l.groups, first+len(part.groups)); err != nil {
		return err
	}
	for i, g := range part.groups {
		g.slab += uint32(len(l.slabs))
		l.groups[first+i] = g
	}
	l.slabs, part.slabs = append(l.slabs, part.slabs...), nil
	l.words += part.words
	l.bits = max(l.bits, part.bits)
	return nil
}
