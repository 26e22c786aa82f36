package count

import (
	"cmp"
	"context"
)

// A worker holds one core's tables.
type worker struct {
	made    layer
	index   patternIndex
	targets []target // in the order of the index
	routes  []route
	tally   tally
	fitter  fitter
}

// A target is a pattern of the next layer.
type target struct {
	route int32 // the last that leads here
	words int   // in the rows of all that do
}

// A route takes a group to a target.
type route struct {
	group    int32
	previous int32 // the route before it to the same target, or -1
	link     link
}

// advance adds to w.made the groups that the step makes of one shard.
func (w *worker) advance(ctx context.Context, m *memory, s *step, from *layer, shard []group) error {
	if err := w.findRoutes(ctx, m, s, shard); err != nil {
		return err
	}
	var watch watch
	for i, t := range w.targets {
		if err := w.tally.reset(m, w.made.shape, t.words/from.shape.stride()); err != nil {
			return err
		}
		for r := t.route; r >= 0; r = w.routes[r].previous {
			w.tally.add(from.rows(shard[w.routes[r].group]), from.shape, w.routes[r].link)
		}
		if rows := w.tally.result(); len(rows) > 0 {
			if err := w.made.store(m, w.index.patterns[i], rows); err != nil {
				return err
			}
		}
		if err := watch.after(ctx, t.words); err != nil {
			return err
		}
	}
	return nil
}

func (w *worker) findRoutes(ctx context.Context, m *memory, s *step, shard []group) (err error) {
	if err := w.index.reset(m, len(shard)); err != nil {
		return err
	}
	w.targets, w.routes = w.targets[:0], w.routes[:0]
	var watch watch
	for i, g := range shard {
		choices := s.choicesFor(g.pattern)
		if err := cmp.Or(watch.after(ctx, len(choices)), w.makeRoom(m, len(choices))); err != nil {
			return err
		}
		for _, c := range choices {
			next, l, allowed := s.apply(g.pattern, c)
			if !allowed {
				continue
			}
			n := w.index.add(next)
			if n == len(w.targets) {
				w.targets = append(w.targets, target{route: -1})
			}
			t := &w.targets[n]
			w.routes = append(w.routes, route{int32(i), t.route, l})
			t.route, t.words = int32(len(w.routes)-1), t.words+int(g.end-g.start)
		}
	}
	return nil
}

// makeRoom makes sure that n more routes and targets can be appended.
func (w *worker) makeRoom(m *memory, n int) (err error) {
	if w.routes, err = withRoom(m, w.routes, n); err != nil {
		return err
	}
	if w.targets, err = withRoom(m, w.targets, n); err != nil {
		return err
	}
	return w.index.makeRoom(m, n)
}

// A watch looks at a context only once in a while.
type watch struct{ work int }

func (w *watch) after(ctx context.Context, work int) error {
	if w.work += work; w.work < 1<<18 {
		return nil
	}
	w.work = 0
	return ctx.Err()
}
