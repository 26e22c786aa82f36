package count

import (
	"context"
	"math/big"
)

// A meeting is two halves that have the same nodes on their frontiers, though not in the same slots.
type meeting struct {
	left, right half
	toLeft      [MaxWidth]uint8 // the left slot of the node in each right one
	patterns    *patternIndex   // of the left groups
}

// join counts the pairs of a left and a right state that make one cycle.
func (c *counter) join(ctx context.Context, left, right half) (*big.Int, error) {
	meet, err := c.meet(ctx, left, right)
	if err != nil {
		return nil, err
	}
	for i := range c.workers {
		c.workers[i].fitter.reset(c.memory, meet)
	}
	const batch = 256
	groups := len(right.layer.groups)
	jobs := (groups + batch - 1) / batch
	err = c.inParallel(ctx, jobs, func(ctx context.Context, w *worker, job int) error {
		defer c.progress.add(joinCost(left.size, right.size) / float64(jobs))
		return meet.joinGroups(ctx, &w.fitter, job*batch, min(groups, (job+1)*batch))
	})
	if err != nil {
		return nil, err
	}
	total := new(big.Int)
	for i := range c.workers {
		total.Add(total, bigInt(c.workers[i].fitter.total))
	}
	return total, nil
}

func (c *counter) meet(ctx context.Context, left, right half) (*meeting, error) {
	meet := &meeting{left: left, right: right, patterns: &c.workers[0].index}
	for r := range right.taken.all() {
		for l := range left.taken.all() {
			if left.nodes[l] == right.nodes[r] {
				meet.toLeft[r] = l
			}
		}
	}
	if err := meet.patterns.reset(c.memory, len(left.layer.groups)); err != nil {
		return nil, err
	}
	var watch watch
	for _, g := range left.layer.groups {
		if err := watch.after(ctx, 1); err != nil {
			return nil, err
		}
		meet.patterns.add(g.pattern)
	}
	return meet, nil
}

// joinGroups fits each of a range of right groups to the left one that has the degrees it lacks.
func (m *meeting) joinGroups(ctx context.Context, f *fitter, first, end int) error {
	for r := first; r < end; r++ {
		right := m.right.layer.groups[r]
		l := m.patterns.find(m.complement(right.pattern))
		times := 1
		if m.left.layer == m.right.layer {
			// The halves are mirror images, so groups l and r fit just as r and l do.
			if l < r {
				continue
			} else if l > r {
				times = 2
			}
		}
		if l < 0 {
			continue
		}
		if err := f.fitGroups(ctx, m.left.layer.groups[l], right, times); err != nil {
			return err
		}
	}
	return nil
}

// complement returns the left pattern that brings each degree of a right one up to two.
func (m *meeting) complement(right pattern) (left pattern) {
	left.full = m.right.parity &^ right.full
	for s := range right.ends.all() {
		left.ends |= 1 << m.toLeft[s]
	}
	for s := range (m.right.taken &^ right.ends &^ right.full).all() {
		left.full |= 1 << m.toLeft[s]
	}
	return left
}
