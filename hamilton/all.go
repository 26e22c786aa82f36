package hamilton

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"

	"example.com/knight/hamilton/internal/clues"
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
// it or the context cuts the list short, the last item is an empty tour with an
// error that wraps [ErrUnfinished]. No other item has an error.
func All(ctx context.Context, p Problem, o Options) (iter.Seq2[Tour, error], error) {
	p, err := p.normalised()
	if err != nil {
		return nil, err
	}
	if err := o.validate(p); err != nil {
		return nil, err
	}
	if cmp.Or(o.Algorithm, Auto) != Auto {
		return nil, fmt.Errorf("%s looks for one tour: only auto lists them all", o.Algorithm)
	}
	q, err := p.flatten(ctx)
	if err != nil && ctx.Err() == nil {
		return nil, err
	}
	return func(yield func(Tour, error) bool) {
		limit := stoppedBy(ctx)
		if q != nil {
			limit = eachTour(ctx, p, q, o, func(tour []int32) bool { return yield(walkOf(q, tour), nil) })
		}
		if limit != "" {
			yield(Tour{}, fmt.Errorf("%w: %s", ErrUnfinished, limit))
		}
	}, nil
}

// eachTour returns the limit that cut the list short, or "" if there was none.
func eachTour(ctx context.Context, p Problem, q *question.Question, o Options, yield func([]int32) bool) (limit string) {
	// Auto refutes at once many a question that listing would search for ever, and gives it a tour to start from.
	first := solveAuto(ctx, p, q, o)
	switch err := confirm(ctx, p, q, first); {
	case err != nil && ctx.Err() != nil:
		return stoppedBy(ctx)
	case err != nil:
		return err.Error()
	case first.Status == Impossible:
		return ""
	case first.Status == Undecided:
		return first.Reason
	case len(q.Clues) > 0 && q.Graph.Len() <= clues.MaxNodes:
		return eachSolution(ctx, q, o, yield)
	}
	settings := o.settings(p)
	settings.Known = firstOfList(ctx, q, settings, first.Tour)
	return textbook.Each(ctx, q, settings, yield)
}

// firstOfList prefers a tour by Warnsdorff's rule to the one in hand. Its last
// squares lie close together, so changing its tail gives many more.
func firstOfList(ctx context.Context, q *question.Question, s textbook.Settings, inHand Tour) []int32 {
	const placementsPerNode = 10
	s.MaxSteps = min(cmp.Or(s.MaxSteps, unbounded), placementsPerNode*int64(q.Graph.Len()))
	tour := textbook.Warnsdorff(ctx, q, s).Walk
	if tour == nil {
		for id := range inHand.All() {
			tour = append(tour, q.Graph.Index(id))
		}
	}
	return tour
}

// eachSolution is eachTour for a clue puzzle, which deduction lists far faster than walking.
func eachSolution(ctx context.Context, q *question.Question, o Options, yield func([]int32) bool) (limit string) {
	search := clues.NewSearch(q, o.Seed)
	for {
		status, tour := search.Next(ctx, cmp.Or(o.MaxSteps, unbounded)-search.Work.Placements)
		switch {
		case status == question.Undecided:
			return limitReached(ctx, o)
		case status == question.Impossible || !yield(tour):
			return ""
		}
	}
}
