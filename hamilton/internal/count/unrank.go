package count

import (
	"context"
	"math/big"
	"slices"
)

// The tables number the cycles from 0: by where the halves meet, and then by each step's choice, from the last back.

// A trace follows one half of one cycle back through the layers.
type trace struct {
	state
	rank  big.Int // among the ways to reach the state
	cycle *cycle
	image bool // its edges are the mirror images of those that the steps choose
}

type state struct {
	pattern
	wiring wiring
}

// A cycle is the two neighbours of each node, plus one.
type cycle [][2]int32

func (c cycle) add(u, v int32) {
	c[u], c[v] = [2]int32{v + 1, c[u][0]}, [2]int32{u + 1, c[v][0]}
}

// from lists the nodes in order, beginning with v and the lesser of its neighbours.
func (c cycle) from(v int32) []int32 {
	nodes := append(make([]int32, 0, len(c)), v, min(c[v][0], c[v][1])-1)
	for len(nodes) < len(c) {
		before, here := nodes[len(nodes)-2], nodes[len(nodes)-1]
		nodes = append(nodes, c[here][0]+c[here][1]-2-before)
	}
	return nodes
}

// total counts the cycles.
func (t *tables) total(ctx context.Context) (*big.Int, error) {
	err := t.eachMeeting(ctx, func([]uint64, group) {})
	return bigInt(t.workers[0].fitter.total), err
}

// eachMeeting visits the pairs of groups in a fixed order. The fitter's total then includes the pair in hand.
func (t *tables) eachMeeting(ctx context.Context, visit func(left []uint64, right group)) error {
	left, right := t.left.last(), t.right.last()
	t.workers[0].fitter.reset(t.meeting, left, right)
	jobs := mostBuckets(left, right)
	return t.inParallel(ctx, 1, jobs, func(ctx context.Context, w *worker, job int) error {
		return w.eachFit(ctx, t.memory, job, jobs, func(left []uint64, right group) error {
			w.fitter.addUp(1)
			visit(left, right)
			return nil
		})
	})
}

// unrank returns the cycles that have the given numbers.
func (t *tables) unrank(ctx context.Context, ranks []*big.Int) ([]cycle, error) {
	cycles, pending := make([]cycle, len(ranks)), allNodes(int32(len(ranks)))
	slices.SortFunc(pending, func(a, b int32) int { return ranks[a].Cmp(ranks[b]) })
	var lefts, rights []*trace
	f, before := &t.workers[0].fitter, new(big.Int)
	err := t.eachMeeting(ctx, func(left []uint64, right group) {
		after := bigInt(f.total)
		for r := int32(1); len(pending) > 0 && ranks[pending[0]].Cmp(after) < 0; {
			fits := bigInt(f.fitsOf(r))
			next := new(big.Int).Mul(fits, bigInt(f.row(r)[f.right.shape.words:]))
			if next.Add(next, before); ranks[pending[0]].Cmp(next) >= 0 {
				before, r = next, r+1
				continue
			}
			i := pending[0]
			cycles[i], pending = make(cycle, t.circuit.Len()), pending[1:]
			onLeft, onRight := &trace{cycle: &cycles[i]}, &trace{cycle: &cycles[i], image: t.plan.mirror != nil}
			onRight.rank.QuoRem(next.Sub(ranks[i], before), fits, &onLeft.rank)
			onRight.pattern, onLeft.pattern = right.pattern, t.meeting.complement(right.pattern)
			onRight.wiring, _ = f.right.shape.after(f.row(r), link{})
			onLeft.meet(f, left, onRight.state)
			lefts, rights = append(lefts, onLeft), append(rights, onRight)
		}
		before = after
	})
	if t.left == t.right {
		lefts, rights = append(lefts, rights...), nil
	}
	if err == nil {
		err = t.traceBack(ctx, t.left, lefts)
	}
	if err == nil {
		err = t.traceBack(ctx, t.right, rights)
	}
	return cycles, err
}

// passes reports whether the trace's rank lies beyond a row's count, and if so takes that off it.
func (t *trace) passes(count *big.Int) bool {
	if t.rank.Cmp(count) < 0 {
		return false
	}
	t.rank.Sub(&t.rank, count)
	return true
}

// meet finds the trace's wiring among the left rows that fit a right state.
func (t *trace) meet(f *fitter, left []uint64, right state) {
	for s := f.left.shape; len(left) > 0; left = left[s.stride():] {
		if f.meeting.makesOneCycle(s, left, right) && !t.passes(bigInt(left[s.words:s.stride()])) {
			t.wiring, _ = s.after(left, link{})
			return
		}
	}
}

func (m *meeting) makesOneCycle(s shape, left []uint64, right state) bool {
	rest := right.ends
	for x := rest.first(); rest>>x&1 != 0; {
		y := s.mate(right.wiring[:], x)
		rest &^= 1<<x | 1<<y
		x = m.toRight[s.mate(left, m.toLeft[y])]
	}
	return rest == 0
}

func (t *tables) traceBack(ctx context.Context, h *history, traces []*trace) error {
	back := stepBack{tables: t, waiting: map[state][]*trace{}, patterns: map[pattern]bool{}}
	for i := len(h.tasks) - 1; i >= 0 && len(traces) > 0; i-- {
		clear(back.waiting)
		clear(back.patterns)
		for _, trace := range traces {
			back.waiting[trace.state], back.patterns[trace.pattern] = append(back.waiting[trace.state], trace), true
		}
		back.step, back.from = h.step(i), h.layers[i]
		if err := t.inParallel(ctx, 1, back.from.buckets(), back.searchBucket); err != nil {
			return err
		}
	}
	return nil
}

// A stepBack moves traces to the layer before. It makes the states that they are in once more, and sees which row each comes from.
type stepBack struct {
	*tables
	step     *step
	from     *layer
	waiting  map[state][]*trace
	patterns map[pattern]bool // of those states
}

func (b *stepBack) searchBucket(_ context.Context, w *worker, bucket int) error {
	if err := b.from.load(b.memory, bucket, &w.from); err != nil {
		return err
	}
	w.findRoutes(b.step)
	for i, target := range w.index.patterns {
		if b.patterns[target] {
			for r := w.targets[i].route; r >= 0; r = w.routes[r].previous {
				b.searchRoute(&w.from, w.routes[r], target)
			}
		}
	}
	return nil
}

func (b *stepBack) searchRoute(in *bucket, r route, target pattern) {
	s, g := b.from.shape, in.groups[r.group]
	for row := in.rows(g); len(row) > 0; row = row[s.stride():] {
		made, open := s.after(row, r.link)
		traces := b.waiting[state{target, made}]
		if !open || len(traces) == 0 {
			continue
		}
		count := bigInt(row[s.words:s.stride()])
		b.waiting[state{target, made}] = slices.DeleteFunc(traces, func(t *trace) bool {
			if t.passes(count) {
				return false
			}
			t.pattern = g.pattern
			t.wiring, _ = s.after(row, link{})
			for u, v := range b.step.edgesOf(b.step.choicesFor(g.pattern)[r.choice]) {
				if t.image {
					u, v = b.plan.image(u), b.plan.image(v)
				}
				t.cycle.add(u, v)
			}
			return true
		})
	}
}
