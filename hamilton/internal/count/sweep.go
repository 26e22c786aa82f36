package count

import (
	"context"
)

// A sweep hands out the steps of a half.
type sweep struct {
	*half
	frontier *frontier
	steps    []*step
	repeated int                  // the steps before this are asked for only once
	meetKey  func(pattern) uint64 // deals the last layer
	snapshot *snapshot            // may be nil
}

func newSweep(c *circuit, h *half, meetKey func(pattern) uint64) *sweep {
	return &sweep{half: h, frontier: newFrontier(c), repeated: h.stage(0).end, meetKey: meetKey}
}

func (s *sweep) step(i int) *step {
	for len(s.steps) <= i {
		if old := len(s.steps) - 2; old >= 0 && old < s.repeated {
			s.steps[old] = nil
		}
		s.steps = append(s.steps, s.frontier.advance(s.tasks[len(s.steps)]))
	}
	return s.steps[i]
}

// keyBefore deals the layer that step i reads. Patterns that differ in a slot
// which the step leaves alone never lead to the same one, so buckets share nothing.
func (s *sweep) keyBefore(i int) func(pattern) uint64 {
	if i == len(s.tasks) {
		return s.meetKey
	}
	by := ^s.step(i).changed
	return func(p pattern) uint64 { return pattern{p.ends & by, p.full & by}.hash() }
}

// A brood is the layers that a step makes: one for each digit that is wanted.
type brood struct {
	by     [2]slots // of the nodes whose degrees make the digit; none, unless the layer splits here
	wanted digits
	key    func(pattern) uint64
	layers [mostDigits]*layer
}

func (b *brood) digit(p pattern) int { return 3*p.degree(b.by[0]) + p.degree(b.by[1]) }

// origin returns the layer of the one state in which nothing has been decided.
func (c *counter) origin(width int) (*layer, error) {
	l := &layer{shape: shape{wiringWords(width), 1}, bits: 1, chains: make([]chain, 1)}
	return l, c.workers[0].store(c.memory, l, 0, pattern{}, append(make([]uint64, l.shape.words), 1))
}

// step makes the next layers, and uses up the one before unless that is kept.
func (c *counter) step(ctx context.Context, s *step, from *layer, into *brood) error {
	made := from.shape.holding(from.bits + s.headroom())
	err := c.fill(ctx, into, made, len(s.choices[0]), []*layer{from}, func(ctx context.Context, w *worker, b int) error {
		if err := from.load(c.memory, b, &w.from); err != nil {
			return err
		}
		return w.advance(ctx, c.memory, s, from.shape, into)
	})
	if !from.kept {
		c.memory.drop(from)
	}
	return err
}

// fill makes a brood's layers. The workers do the job for each bucket of the largest of the layers that they read.
func (c *counter) fill(ctx context.Context, into *brood, made shape, choices int, read []*layer, job func(ctx context.Context, w *worker, b int) error) error {
	workers, err := c.team(choices, read...)
	if err != nil {
		return err
	}
	words, _ := read[0].size()
	if into.by != [2]slots{} {
		words /= 4
	}
	order, packed := c.memory.orderFor(words, into.wanted.len()), c.memory.isCrowdedBy(read[0])
	workers = max(1, min(workers, c.memory.fillers(order, into.wanted.len()), mostBuckets(read...)))
	for d := range into.layers {
		if into.wanted.has(d) {
			into.layers[d] = &layer{shape: made, order: order, packed: packed, chains: make([]chain, workers<<order)}
		}
	}
	if err := c.inParallel(ctx, workers, mostBuckets(read...), job); err != nil {
		return err
	}
	longest := 0
	for _, w := range c.workers {
		longest, w.bits = max(longest, w.bits), 0
	}
	for _, l := range into.layers {
		if l != nil {
			l.bits = longest
		}
	}
	return c.makeRoom(0, into.layers[:]...)
}

func mostBuckets(layers ...*layer) (most int) {
	for _, l := range layers {
		most = max(most, l.buckets())
	}
	return most
}

// loadFor loads the bucket that covers job i of so many, where there may be more jobs than buckets.
func (l *layer) loadFor(m *memory, i, jobs int, into *bucket) error {
	return l.load(m, i/(jobs/l.buckets()), into)
}
