package count

import (
	"context"
	"math/bits"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

const (
	// shardWords is about how much of a layer a worker takes at a time: little enough to stay in its cache.
	shardWords = 1 << 14
)

// A half is a finished sweep.
type half struct {
	layer  *layer
	nodes  [MaxWidth]int32 // in each slot
	taken  slots
	size   float64 // as the plan guessed
	parity slots
}

// halves runs the plan's two sweeps.
func (c *counter) halves(ctx context.Context, circuit *circuit, p *plan) (left, right half, err error) {
	l, r := newFrontier(circuit), newFrontier(circuit)
	if p.mirror == nil {
		if left, err = c.sweepAfresh(ctx, l, p.left, p.width, &c.layers[0]); err != nil {
			return left, right, err
		}
		right, err = c.sweepAfresh(ctx, r, p.right, p.width, &c.layers[1])
		return left, right, err
	}
	if right, err = c.sweepAfresh(ctx, l, p.left[:len(p.right)], p.width, &c.layers[1]); err != nil {
		return left, right, err
	}
	for slot := range right.taken.all() {
		right.nodes[slot] = p.mirror[right.nodes[slot]]
	}
	left, err = c.sweep(ctx, l, p.left[len(p.right):], right.layer, &c.layers[0])
	return left, right, err
}

// sweepAfresh is sweep from the one state in which nothing has been decided.
func (c *counter) sweepAfresh(ctx context.Context, f *frontier, tasks []task, width int, into *layer) (half, error) {
	into.reset(shape{wiringWords(width), 1})
	if err := into.store(c.memory, pattern{}, append(make([]uint64, into.shape.words), 1)); err != nil {
		return half{}, err
	}
	return c.sweep(ctx, f, tasks, into, into)
}

// sweep carries out the tasks. Unless from and into are the same layer, from is left as it was.
func (c *counter) sweep(ctx context.Context, f *frontier, tasks []task, from, into *layer) (half, error) {
	var s step
	for _, t := range tasks {
		f.advance(t, &s)
		if err := c.step(ctx, &s, from, into); err != nil {
			return half{}, err
		}
		from = into
		c.progress.add(f.size())
	}
	return half{from, f.nodes, f.taken, f.size(), f.parity()}, nil
}

// step makes the next layer. Patterns that differ in a slot which the step
// leaves alone never lead to the same one, so the workers share nothing.
func (c *counter) step(ctx context.Context, s *step, from, into *layer) error {
	shards, err := c.shard(from, ^s.changed)
	if err != nil {
		return err
	}
	next := from.shape.holding(from.bits + s.headroom())
	for i := range c.workers {
		c.workers[i].made.reset(next)
	}
	err = c.inParallel(ctx, len(shards)-1, func(ctx context.Context, w *worker, i int) error {
		return w.advance(ctx, c.memory, s, from, c.sharded[shards[i]:shards[i+1]])
	})
	if err != nil {
		return err
	}
	c.memory.release(into)
	into.reset(next)
	for i := range c.workers {
		if err := into.absorb(c.memory, &c.workers[i].made); err != nil {
			return err
		}
	}
	return nil
}

// shard sorts the layer's groups into c.sharded, keeping together those that
// agree in the given slots. It returns where each shard starts, and the last ends.
func (c *counter) shard(l *layer, by slots) (starts []int32, err error) {
	order := bits.Len(uint(l.words / shardWords))
	shardOf := func(p pattern) uint64 { return pattern{p.ends & by, p.full & by}.hash() >> (64 - order) }
	if c.sharded, err = resized(c.memory, c.sharded[:0], len(l.groups)); err != nil {
		return nil, err
	}
	if c.starts, err = resized(c.memory, c.starts[:0], 1<<order+2); err != nil {
		return nil, err
	}
	starts = c.starts
	clear(starts)
	for _, g := range l.groups {
		starts[shardOf(g.pattern)+2]++
	}
	for i := range starts[1:] {
		starts[i+1] += starts[i]
	}
	for _, g := range l.groups {
		next := &starts[shardOf(g.pattern)+1]
		c.sharded[*next] = g
		*next++
	}
	return starts[:len(starts)-1], nil
}

// inParallel has the workers do jobs 0 to n-1.
func (c *counter) inParallel(ctx context.Context, n int, job func(ctx context.Context, w *worker, i int) error) error {
	var taken atomic.Int64
	work := func(ctx context.Context, w *worker) (err error) {
		for err == nil {
			i := int(taken.Add(1)) - 1
			if err = ctx.Err(); err != nil || i >= n {
				break
			}
			err = job(ctx, w, i)
		}
		return err
	}
	if n <= 1 {
		return work(ctx, &c.workers[0])
	}
	team, ctx := errgroup.WithContext(ctx)
	for i := range min(n, len(c.workers)) {
		team.Go(func() error { return work(ctx, &c.workers[i]) })
	}
	return team.Wait()
}
