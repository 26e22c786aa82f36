// Package design improves a tour of a board: it looks for few or many crossings or turns. It proves nothing.
//
// Many drafts are sketched (sketch.go, beliefs.go) and given a short trial. The best few are worked on further, and
// then the best two. The work is simulated annealing by the rotation walk, a small window at a time (window.go).
// A draft is a cycle of one of package orbit's circuits, which keeps its kind, ends, required moves and symmetry.
//
// Work is counted in steps of the walk, and each draft has its own random numbers, so the result does not depend on the cores.
package design

import (
	"cmp"
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/knight/hamilton/internal/orbit"
	"example.com/knight/hamilton/internal/question"
	"example.com/knight/hamilton/internal/rotation"
)

// Knows is the constraints that a question may have.
const Knows = orbit.Knows

// Settings say what to look for, and how hard.
type Settings struct {
	Goal     Goal
	Seed     int64
	Effort   float64                                 // multiplies the work
	Memory   int64                                   // must be at least [Bytes]; more lets more cores work
	Progress func(share float64, left time.Duration) // may be nil; the time left is not known, and is 0
}

// Bytes estimates the memory that improving a tour takes on one core.
func Bytes(q *question.Question) int64 {
	const perSquare, perArc = 350, 30
	return perSquare*int64(q.Graph.Len()) + perArc*int64(len(q.Graph.Targets))
}

// The rounds: how many drafts go on from each, and its share of the work.
var rounds = []struct {
	kept  int
	share float64
}{{6, 0.6}, {2, 0.2}, {1, 0.2}}

type studio struct {
	Settings
	*layout
	ctx      context.Context
	circuits []*orbit.Circuit
	given    *draft
	work     float64 // in all
	workers  int
	windows  sync.Pool

	sync.Mutex
	kept []*draft // the best so far, best first
	done float64  // of the work
}

// Improve returns a tour that answers the question, and is no worse than the given one. If the context has a
// deadline, the rounds are shortened to end before it.
func Improve(ctx context.Context, q *question.Question, tour []int32, settings Settings) []int32 {
	s := newStudio(ctx, q, tour, settings)
	if s == nil {
		return tour
	}
	s.work, s.workers = settings.Effort*usualWork(s.given.Len()), int(min(int64(runtime.GOMAXPROCS(0)), max(1, settings.Memory/Bytes(q))))
	s.kept = []*draft{s.given}
	left := 1.0
	for i, round := range rounds {
		stop := s.stopAfter(round.share / left)
		if i == 0 {
			s.sketchMany(round.share*s.work, round.kept, stop)
		} else {
			s.refine(round.share*s.work, round.kept, stop)
		}
		left -= round.share
	}
	return s.kept[0].Lift(s.kept[0].cycle())
}

// Vary returns a tour that answers the question, some way from the given one. The graph need not have a board.
func Vary(ctx context.Context, q *question.Question, tour []int32, seed int64) []int32 {
	s := newStudio(ctx, q, tour, Settings{Goal: Variety, Seed: seed})
	if s == nil {
		return tour
	}
	const passes = 2
	s.anneal(s.given, passes*recipes[Variety].stepsANode*int64(s.given.Len()), func() bool { return ctx.Err() != nil })
	return s.given.Lift(s.given.cycle())
}

// newStudio returns nil if the question has a constraint that it does not know, or is too small to have circuits.
func newStudio(ctx context.Context, q *question.Question, tour []int32, settings Settings) *studio {
	orbits, _ := orbit.Of(q)
	if !q.Constraints().Within(Knows) || q.Graph.Len() < 3 || orbits.Order > 1 && q.Graph.Len() < orbit.LeastSquares {
		return nil
	}
	s := &studio{Settings: settings, layout: newLayout(q.Graph), ctx: ctx}
	s.windows.New = func() any { return new(window) }
	s.circuits, _ = orbits.Circuits()
	for _, c := range s.circuits {
		if cycle := c.Project(tour); cycle != nil {
			s.given = s.newDraft(c, cycle, 0, s.randomFor(0))
			return s
		}
	}
	return nil
}

func (s *studio) randomFor(draft int) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(s.Seed), uint64(draft)))
}

// usualWork is some seconds' worth on small boards. It grows with a large one, up to about half a minute's.
func usualWork(nodes int32) float64 {
	n := float64(nodes)
	return min(max(min(n*6e5, 1e8), n*5e4), 1.5e9)
}

// stopAfter returns a test of whether the given share of the time that is left has passed.
func (s *studio) stopAfter(share float64) func() bool {
	deadline, limited := s.ctx.Deadline()
	// The tour has still to be checked and measured.
	spare := 20*time.Millisecond + time.Duration(len(s.at))*time.Microsecond
	end := time.Now().Add(time.Duration(share * float64(time.Until(deadline)-spare)))
	return func() bool { return s.ctx.Err() != nil || limited && time.Now().After(end) }
}

// sketchMany gives a trial to as many new drafts as the work allows. They come in batches, since the cost of each is known only afterwards.
func (s *studio) sketchMany(work float64, keep int, stop func() bool) {
	const firstBatch, mostInBatch = 2, 256
	directions := s.directions(s.given.Source.Graph)
	for made, batch := 0, firstBatch; batch > 0 && !stop(); batch = min(made, mostInBatch, int((work-s.done)/s.done*float64(made))&^1) {
		first := made + 1
		s.inParallel(batch, keep, func(i int) *draft {
			if stop() {
				return nil
			}
			d := s.sketch(first+i, directions, work/firstBatch, stop)
			s.anneal(d, min(recipes[s.Goal].trial*d.flaws(), int64(work/firstBatch)), stop)
			return d
		})
		made += batch
	}
}

// sketch makes a new draft, for at most about so much work. If that fails, it copies the given one.
func (s *studio) sketch(number int, directions []point, work float64, stop func() bool) *draft {
	const stepsToComplete, stepsToGrow = 30, 2 * (seedingSweeps + sweeps) // for each node
	random, c := s.randomFor(number), s.circuits[(number+number/4)%len(s.circuits)]
	nodes := float64(c.Len())
	s.count(stepsToComplete * nodes)
	sparse := len(c.Edges) <= rotation.MaxDegree*int(c.Len())/2
	// The first sketch is of the quick kind, so that there is a good draft however short the time.
	mayGrow := number > 1 && sparse && stepsToGrow*nodes < work
	var sketch []int32
	switch {
	case !s.Goal.isFewest():
	case mayGrow && number%4 < recipes[s.Goal].grownOutOf4:
		if sketch = s.grownCrystals(c, directions, s.Goal == FewestTurns, random, stop); sketch == nil {
			return s.given.clone(number, random)
		}
		s.count(stepsToGrow * nodes)
	default:
		sketch = s.oneCrystal(c, directions[random.IntN(len(directions))])
	}
	if cycle := complete(s.ctx, c, sketch, random); cycle != nil {
		if d := s.newDraft(c, cycle, number, random); d.Source.Kind != question.Open || !d.closes(d.ends()) {
			return d
		}
	}
	return s.given.clone(number, random)
}

// refine shares the work among the drafts that were kept.
func (s *studio) refine(work float64, keep int, stop func() bool) {
	drafts := s.kept
	// If time is short, each has a turn before any has a second.
	const turns = 8
	for range turns {
		s.kept = nil
		s.inParallel(len(drafts), keep, func(i int) *draft {
			s.anneal(drafts[i], int64(work)/int64(turns*len(drafts)), stop)
			return drafts[i]
		})
	}
}

// inParallel does jobs 0 to n-1, and keeps the best of the drafts that they give and of those kept already.
func (s *studio) inParallel(n, keep int, job func(i int) *draft) {
	var group errgroup.Group
	group.SetLimit(s.workers)
	for i := range n {
		group.Go(func() error {
			if d := job(i); d != nil {
				s.Lock()
				defer s.Unlock()
				s.kept = append(s.kept, d)
				slices.SortFunc(s.kept, func(a, b *draft) int { return cmp.Or(cmp.Compare(a.cost, b.cost), a.number-b.number) })
				s.kept = s.kept[:min(len(s.kept), keep)]
			}
			return nil
		})
	}
	_ = group.Wait() // no job fails
}

// anneal works on windows round the draft's flaws, until it has done so much work or has none.
func (s *studio) anneal(d *draft, work int64, stop func() bool) {
	w, _ := s.windows.Get().(*window)
	defer s.windows.Put(w)
	for work > 0 && !stop() {
		centre := d.someFlaw()
		if centre == none {
			s.count(float64(work))
			return
		}
		done := w.improve(d, centre, stop)
		work -= done
		s.count(float64(done))
	}
}

// count adds whole numbers, whose sum does not depend on their order.
func (s *studio) count(work float64) {
	s.Lock()
	defer s.Unlock()
	if s.done += work; s.Progress != nil {
		s.Progress(min(1, s.done/s.work), 0)
	}
}
