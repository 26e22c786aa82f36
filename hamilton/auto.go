package hamilton

import (
	"example.com/knight/hamilton/internal/exact"
	"example.com/knight/hamilton/internal/orbit"
	"example.com/knight/hamilton/internal/question"
)

// smallBoard is the most nodes on which Warnsdorff's rule is tried first.
const smallBoard = 400

const searchOutOfMemory = "the search and its proof so far have reached the memory limit"

// auto chooses the engines by the question's constraints. The error is a limit, or for constraints that none of them knows.
func (r *run) auto(q *question.Question) (Result, error) {
	var result Result
	var err error
	switch {
	case r.constraints.Within(exact.Knows):
		result = r.plain(q)
	case r.constraints.Within(puzzleKnows):
		result = r.puzzle(q)
	case r.constraints.Within(orbit.Knows):
		result, err = r.symmetric(q)
	default:
		err = r.withinAuto()
	}
	switch {
	case err != nil:
		return Result{}, err
	case result.Status == Found:
		result.Reason = result.Tour.found()
	case result.Status == Undecided && r.ctx.Err() != nil, result.Reason == "":
		result.Reason = r.limitReached()
	}
	result.Stats.count(r.work)
	return result, nil
}

// withinAuto refuses constraints that no one engine knows together.
func (d *description) withinAuto() error {
	if d.constraints.Has(question.Symmetric) {
		return d.within(orbit.Knows, "a search for symmetric tours")
	}
	return d.within(puzzleKnows, "the search")
}

func (r *run) plain(q *question.Question) Result {
	if n := int64(q.Graph.Len()); n <= smallBoard {
		if refutation := refuteQuickly(q); refutation != nil {
			return refutedBy(refutation)
		}
		// An exhausted walk is no proof, so only a tour ends the matter here.
		if result := r.warnsdorff(q, r.options.Seed, 4*n); result.Status == Found {
			return result
		}
	}
	return r.exact(q, unbounded)
}

func (r *run) warnsdorff(q *question.Question, seed, placements int64) Result {
	settings := r.settings()
	if settings.Seed, settings.MaxSteps = seed, r.allow(placements); settings.MaxSteps == 0 {
		return Result{}
	}
	outcome := methodOf(Warnsdorff)(r.ctx, q, settings)
	r.work.Add(outcome.Work)
	return resultOf(q, outcome.Status, outcome.Walk, "Warnsdorff's rule")
}

func (r *run) exact(q *question.Question, placements int64) Result {
	// A bound of 0 would mean none. One placement is too few for a cover, so none is made.
	bound := max(1, r.allow(placements))
	rival := learner{run: r, q: q, placements: bound}
	outcome := searchExactly(r.ctx, q, exact.Options{Seed: r.options.Seed, Placements: bound, Memory: r.memory, Rival: rival.takeTurn})
	r.work.Add(outcome.Work)
	if rival.outcome.Status != question.Undecided {
		return learnedResult(q, rival.outcome)
	}
	result := resultOf(q, outcome.Status, outcome.Tour, "cycle cover")
	if outcome.Refutation != nil {
		result = refutedBy(outcome.Refutation)
	}
	if outcome.Branched {
		result.Stats.Engine = "exact search"
	}
	if r.outOfMemory = outcome.OutOfMemory; r.outOfMemory {
		result.Reason = searchOutOfMemory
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
