package hamilton

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"

	"example.com/knight/hamilton/internal/question"
	"example.com/knight/hamilton/internal/textbook"
)

// ErrUnfinished ends a list of tours that a limit has cut short.
var ErrUnfinished = errors.New("the list of tours is unfinished")

// All lists every tour that [Count] counts, in memory that does not grow with
// their number. The error is for a malformed problem, or for options that name
// an algorithm other than [Auto].
//
// Options.MaxSteps bounds the search for a first tour, and then the listing. If
// a limit or the context cuts the list short, the last item is an empty tour with an
// error that wraps [ErrUnfinished]. Each tour has passed the checker. If one should
// fail it, the list ends with another error.
func All(ctx context.Context, p Problem, o Options) (iter.Seq2[Tour, error], error) {
	r, err := newRun(ctx, p, o)
	if err != nil {
		return nil, err
	}
	if r.options.Algorithm != Auto {
		return nil, fmt.Errorf("%s looks for one tour: only auto lists them all", o.Algorithm)
	}
	if err := r.withinAuto(); err != nil {
		return nil, err
	}
	q, uncopied := r.question()
	if uncopied != nil {
		if _, err := r.undecided(uncopied); err != nil {
			return nil, err
		}
	}
	return func(yield func(Tour, error) bool) {
		err := uncopied
		if listing := *r; err == nil { // a copy, so that the list can be read again
			err = listing.eachTour(q, func(tour Tour) bool { return yield(tour, nil) })
		}
		if err == nil {
			return
		}
		stopped, err := r.undecided(err)
		yield(Tour{}, cmp.Or(err, fmt.Errorf("%w: %s", ErrUnfinished, stopped.Reason)))
	}, nil
}

func (r *run) eachTour(q *question.Question, yield func(Tour) bool) error {
	// Auto refutes at once many a question that listing would search for ever, and gives it a tour to start from.
	first, err := r.auto(q)
	if err == nil {
		first, err = r.admit(first)
	}
	switch {
	case err != nil || first.Status == Impossible:
		return err
	case first.Status == Undecided:
		return limit(first.Reason)
	}
	return r.admitEach(q, yield, func(yield func([]int32) bool) error {
		if q.Symmetry != "" {
			return r.eachSymmetric(q, yield)
		}
		settings := r.settings()
		if settings.Known = first.Tour.indices(q); len(q.Clues) > 0 {
			return r.eachSolution(q, settings, yield)
		}
		return r.eachByWalking(q, settings, yield)
	})
}

// admitEach passes an engine's list through the gate.
func (r *run) admitEach(q *question.Question, yield func(Tour) bool, list func(yield func([]int32) bool) error) (fault error) {
	err := list(func(walk []int32) bool {
		var result Result
		result, fault = r.admit(Result{Status: Found, Tour: walkOf(q, walk)})
		return fault == nil && yield(result.Tour)
	})
	return cmp.Or(fault, err)
}

// eachByWalking lists by backtracking. To begin from, it prefers a tour by Warnsdorff's rule to the one
// that is known. Its last squares lie close together, so changing its tail gives many more.
func (r *run) eachByWalking(q *question.Question, settings textbook.Settings, yield func([]int32) bool) error {
	const placementsPerNode = 10
	if settings.Known != nil {
		brief := r.settings()
		brief.MaxSteps = min(cmp.Or(brief.MaxSteps, unbounded), placementsPerNode*int64(q.Graph.Len()))
		if tour := textbook.Warnsdorff(r.ctx, q, brief).Walk; tour != nil {
			settings.Known = tour
		}
	}
	return limitOf(listByWalking(r.ctx, q, settings, yield))
}
