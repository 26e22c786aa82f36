package hamilton

import (
	"context"
	"fmt"
	"math"

	"example.com/knight/hamilton/internal/budget"
	"example.com/knight/hamilton/internal/exact"
	"example.com/knight/hamilton/internal/question"
	"example.com/knight/hamilton/internal/refute"
	"example.com/knight/hamilton/internal/textbook"
)

// smallBoard is the most nodes on which Warnsdorff's rule is tried first.
const smallBoard = 400

const unbounded = math.MaxInt64

// An autoRun hands one question from engine to engine, and keeps their work within the bound on steps.
type autoRun struct {
	ctx     context.Context
	p       Problem
	options Options
	work    question.Work
}

func solveAuto(ctx context.Context, p Problem, q *question.Question, o Options) Result {
	a := &autoRun{ctx: ctx, p: p, options: o}
	var result Result
	if len(q.Clues) > 0 {
		result = a.puzzle(q)
	} else {
		result = a.plain(q)
	}
	switch {
	case result.Status == Found:
		result.Reason = result.Tour.found()
	case result.Status == Undecided && ctx.Err() != nil, result.Reason == "":
		result.Reason = limitReached(ctx, o)
	}
	result.Stats.Attempts, result.Stats.Placements, result.Stats.Backtracks = a.work.Attempts, a.work.Placements, a.work.Backtracks
	return result
}

// limitReached says why a search ended undecided: the context, or else the bound on steps.
func limitReached(ctx context.Context, o Options) string {
	if ctx.Err() != nil {
		return stoppedBy(ctx)
	}
	return fmt.Sprintf("the limit of %d steps was reached", o.MaxSteps)
}

func (a *autoRun) plain(q *question.Question) Result {
	if n := int64(q.Graph.Len()); n <= smallBoard {
		if r := refute.Quick(q); r != nil {
			return refutedBy(r)
		}
		// An exhausted walk is no proof, so only a tour ends the matter here.
		if result := a.warnsdorff(q, a.options.Seed, 4*n); result.Status == Found {
			return result
		}
	}
	return a.exact(q, unbounded)
}

// allow returns how many of the wanted placements may still be made.
func (a *autoRun) allow(wanted int64) int64 {
	if a.options.MaxSteps == 0 {
		return wanted
	}
	return min(wanted, a.options.MaxSteps-a.work.Placements)
}

func (a *autoRun) warnsdorff(q *question.Question, seed, placements int64) Result {
	settings := a.options.settings(a.p)
	if settings.Seed, settings.MaxSteps = seed, a.allow(placements); settings.MaxSteps == 0 {
		return Result{}
	}
	outcome := textbook.Warnsdorff(a.ctx, q, settings)
	a.work.Add(outcome.Work)
	return resultOf(q, outcome.Status, outcome.Walk, "Warnsdorff's rule")
}

func (a *autoRun) exact(q *question.Question, placements int64) Result {
	// A bound of 0 would mean none. One placement is too few for a cover, so none is made.
	bound := max(1, a.allow(placements))
	outcome := exact.Solve(a.ctx, q, exact.Options{Seed: a.options.Seed, Placements: bound, ProofBytes: budget.Memory(a.options.MaxMemory)})
	a.work.Add(outcome.Work)
	result := resultOf(q, outcome.Status, outcome.Tour, "cycle cover")
	if outcome.Refutation != nil {
		result = refutedBy(outcome.Refutation)
	}
	if outcome.Branched {
		result.Stats.Engine = "exact search"
	}
	if outcome.OutOfMemory {
		result.Reason = "the proof so far has reached the memory limit"
	}
	return result
}

func resultOf(q *question.Question, status question.Status, tour []int32, engine string) Result {
	result := Result{Status: Status(status), Stats: Stats{Engine: engine}}
	if result.Status == Found {
		result.Tour = walkOf(q, tour)
	}
	return result
}
