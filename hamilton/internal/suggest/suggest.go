// Package suggest looks for few squares whose removal gives a board a tour.
//
// From above, it trims the board until a tour appears, and then puts some
// squares back and trims again. From below, it tries every removal of one square, of two, and
// so on. If the two meet, the answer is proved to be the fewest.
package suggest

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"example.com/knight/hamilton/internal/cover"
	"example.com/knight/hamilton/internal/question"
	"example.com/knight/hamilton/internal/refute"
)

// Effort is counted in squares handled, not in seconds, so that the answer is repeatable.
const (
	// patience is the effort after which trimming stops, if it has found nothing better.
	patience = 3_000_000
	// mostExhaustive is the most effort that all the removals of one size may be expected to take.
	mostExhaustive = 30_000_000
	mostCases      = 500
)

// A Solver gives a checked answer about the board without some squares, within so many placements. The tour is in IDs.
type Solver func(removed []int32, placements int64) (question.Status, []int64, question.Work)

// A Suggestion is a removal, with the tour that confirms it.
type Suggestion struct {
	Removed []int32
	Tour    []int64
	Minimal bool
}

type finder struct {
	ctx    context.Context
	q      *question.Question
	solve  Solver
	random *rand.Rand
	parts  []part
	best   *Suggestion
	least  int   // every smaller removal is ruled out
	idle   int64 // effort since best last changed
}

// Find returns the best suggestion that it comes to for a question with no tour, or nil.
func Find(ctx context.Context, q *question.Question, solve Solver, seed int64) *Suggestion {
	// At most, removing all but the two ends would mend such a question, which helps nobody.
	if refute.Stated(q) != nil {
		return nil
	}
	f := &finder{ctx: ctx, q: q, solve: solve, random: rand.New(rand.NewPCG(uint64(seed), 0)), parts: partsOf(q), least: 1}
	if len(f.parts) == 0 {
		return nil
	}
	// The dear search from below comes last, when there is an answer to fall back on.
	f.exhaust(patience / 10)
	for f.idle = 0; f.wanted(); {
		f.trim()
	}
	f.exhaust(mostExhaustive)
	if f.best != nil {
		f.best.Minimal = len(f.best.Removed) == f.least
	}
	return f.best
}

// fewest returns the size of the best removal so far, or of the whole board.
func (f *finder) fewest() int {
	if f.best == nil {
		return int(f.q.Graph.Len())
	}
	return len(f.best.Removed)
}

func (f *finder) wanted() bool {
	return f.ctx.Err() == nil && f.idle < patience && f.least < f.fewest()
}

// try solves the board without the squares, and keeps the best removal.
func (f *finder) try(removed []int32) question.Status {
	n := int64(f.q.Graph.Len())
	f.idle += n
	status, tour, work := f.solve(removed, n+mostCases)
	f.idle += n * work.Backtracks
	if status == question.Found && len(removed) <= f.fewest() {
		if len(removed) < f.fewest() {
			f.idle = 0
		}
		// An equal removal is taken too: the next attempts start from somewhere new.
		f.best = &Suggestion{Removed: slices.Sorted(slices.Values(removed)), Tour: tour}
	}
	return status
}

// trim makes one random attempt from above.
func (f *finder) trim() {
	squares, gentleRounds := f.parts[0].squares, 1
	if f.best != nil || f.idle > 0 {
		gentleRounds = f.random.IntN(8)
	}
	switch {
	case f.best == nil && f.idle > patience/2, f.best != nil && f.random.IntN(4) == 0:
		squares = f.parts[f.random.IntN(len(f.parts))].squares
	case f.best != nil:
		squares = f.others(f.withSomePutBack())
	}
	f.idle += int64(f.q.Graph.Len()) * int64(2+gentleRounds)
	kept := squares
	if len(squares) > 1 {
		rest := f.q.Without(f.others(squares))
		kept = cover.New(f.ctx, rest, rest.Graph.TwoColour(), f.random.Int64()).Trim(gentleRounds)
		for i, v := range kept {
			kept[i] = squares[v]
		}
	}
	if removed := f.others(kept); len(kept) > 0 && len(removed) <= f.fewest() {
		f.try(removed)
	}
}

// withSomePutBack returns the best removal less a few squares that lie near each other, and a few at random.
func (f *finder) withSomePutBack() []int32 {
	removed := slices.Clone(f.best.Removed)
	f.random.Shuffle(len(removed), func(i, j int) { removed[i], removed[j] = removed[j], removed[i] })
	distance := f.q.Graph.Distances(removed[0])
	scattered := min(len(removed), f.random.IntN(3))
	slices.SortStableFunc(removed[scattered:], func(u, v int32) int { return cmp.Compare(uint32(distance[u]), uint32(distance[v])) })
	near := 1 + f.random.IntN(min(len(removed), 2<<f.random.IntN(8)))
	return removed[min(len(removed), scattered+near):]
}

// others returns the squares that are not among the given ones.
func (f *finder) others(squares []int32) []int32 {
	given := make([]bool, f.q.Graph.Len())
	for _, v := range squares {
		given[v] = true
	}
	var others []int32
	for v := range f.q.Graph.Len() {
		if !given[v] {
			others = append(others, v)
		}
	}
	return others
}
