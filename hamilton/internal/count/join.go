package count

import (
	"context"
	"math/big"
)

// A meeting is two halves that have the same nodes on their frontiers, though not in the same slots.
type meeting struct {
	left, right *sweep // the same, if the halves are mirror images
	parity      slots
	toLeft      [MaxWidth]uint8 // the left slot of the node in each right one
	toRight     [MaxWidth]uint8
	moved       [MaxWidth / 8][256]slots // toLeft for each byte of a set of slots
}

func newMeeting(c *circuit, p *plan) *meeting {
	m := &meeting{parity: c.parity()}
	for r := range p.right.taken.all() {
		m.toLeft[r] = p.left.slotOf(p.image(p.right.nodes[r]))
		m.toRight[m.toLeft[r]] = r
		for set := range 256 {
			m.moved[r/8][set] |= slots(set>>(r%8)&1) << m.toLeft[r]
		}
	}
	if p.mirror != nil {
		m.left = newSweep(c, p.left, func(p pattern) uint64 { return p.hash() + m.complement(p).hash() })
		m.right = m.left
		return m
	}
	m.left = newSweep(c, p.left, pattern.hash)
	m.right = newSweep(c, p.right, func(p pattern) uint64 { return m.complement(p).hash() })
	return m
}

// complement returns the left pattern that brings each degree of a right one up to two.
func (m *meeting) complement(right pattern) pattern {
	move := func(s slots) slots {
		return m.moved[0][uint8(s)] | m.moved[1][uint8(s>>8)] | m.moved[2][uint8(s>>16)] | m.moved[3][uint8(s>>24)]
	}
	return pattern{move(right.ends), move(^right.ends&^right.full) | m.parity&^right.full}
}

// join counts the pairs of a left and a right state that make one cycle, and uses up both layers.
func (c *counter) join(ctx context.Context, m *meeting, left, right *layer) (*big.Int, error) {
	workers, err := c.team(0, left, right)
	if err != nil {
		return nil, err
	}
	for _, w := range c.workers {
		w.fitter.reset(m, left, right)
	}
	left.kept, right.kept = true, true
	jobs := mostBuckets(left, right)
	err = c.inParallel(ctx, workers, jobs, func(ctx context.Context, w *worker, job int) error {
		return w.eachPair(c.memory, job, jobs, func(l, r int, lefts *bucket) error {
			times := 1
			if left == right { // groups l and r fit just as r and l do
				if l < r {
					return nil
				}
				times += min(l-r, 1)
			}
			err := w.fitter.fitGroups(ctx, lefts.rows(lefts.groups[l]), w.from.rows(w.from.groups[r]), w.from.groups[r].ends)
			w.fitter.addUp(times)
			return err
		})
	})
	total := new(big.Int)
	for _, w := range c.workers {
		total.Add(total, bigInt(w.fitter.total))
	}
	c.memory.drop(left)
	c.memory.drop(right)
	return total, err
}

// eachPair loads one job's part of the fitter's layers, the right one into w.from.
// It visits each right group with the left one that has the degrees it lacks.
func (w *worker) eachPair(m *memory, job, jobs int, visit func(l, r int, lefts *bucket) error) error {
	f, lefts := &w.fitter, &w.from
	if err := f.right.loadFor(m, job, jobs, &w.from); err != nil {
		return err
	}
	if f.left != f.right {
		lefts = &w.other
		if err := f.left.loadFor(m, job, jobs, lefts); err != nil {
			return err
		}
	}
	w.index.of(lefts)
	for r, g := range w.from.groups {
		if l := w.index.find(f.meeting.complement(g.pattern)); l >= 0 {
			if err := visit(l, r, lefts); err != nil {
				return err
			}
		}
	}
	return nil
}
