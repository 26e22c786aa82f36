package hamilton

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"

	"example.com/knight/hamilton/internal/count"
	"example.com/knight/hamilton/internal/estimate"
	"example.com/knight/hamilton/internal/question"
	"example.com/knight/internal/words"
)

// quickCount is the most work, in states, of a count that is made in place of an estimate.
const quickCount = 1e8

// countExactly is called through a variable, so that a test can leave every board to the walk.
var countExactly = count.Tours

// An EstimateResult is about drawings, as [Count] counts them with no fixed end.
type EstimateResult struct {
	_ [0]func()

	// Any is the number of all paths, and Closed that of the closed tours. Both are nil if the estimate is declined.
	Any, Closed *Interval
	// ClosedShare is the part of all paths that close, from 0 to 1: a closed tour of
	// n nodes is n of them. It is nil if the estimate is declined, or if there is no tour.
	ClosedShare *Interval
	Reason      string // if it is declined, why: one sentence with no capital or full stop
}

// Estimate says about how many paths and closed tours the problem's graph has, and what share of the paths close.
// The problem must ask nothing else: its Kind is [Any], and it has no constraint.
//
// A count that is quick is made exactly, and a number that is proved to be 0 is 0. The rest come from independent
// replicas of a random walk. If those disagree, or if the graph has over 2,500 nodes, or the context ends, it declines.
// The work is fixed by the graph's size and Effort, so the result does not depend on the machine.
//
// Of the options it uses Seed, Effort, MaxMemory, Progress, and MaxSteps, which bounds the search for a first tour.
func Estimate(ctx context.Context, p Problem, o Options) (EstimateResult, error) {
	r, err := newRun(ctx, p, o)
	switch {
	case err != nil:
		return EstimateResult{}, err
	case r.options.Algorithm != Auto:
		return EstimateResult{}, fmt.Errorf("%s looks for one tour: only auto estimates their number", o.Algorithm)
	case r.Kind != Any:
		return EstimateResult{}, fmt.Errorf("an estimate cannot take the kind %v: it is always of both all paths and closed tours", r.Kind)
	}
	if err := r.within(estimate.Knows, "an estimate"); err != nil {
		return EstimateResult{}, err
	}
	r.options.Effort = cmp.Or(o.Effort, 1)
	result, err := r.estimate()
	if err != nil {
		stopped, err := r.undecided(err)
		return EstimateResult{Reason: stopped.Reason}, err
	}
	return result, nil
}

func (r *run) estimate() (EstimateResult, error) {
	if size := r.source.Len(); size > estimate.MaxNodes {
		node, _ := r.source.Nouns()
		return EstimateResult{}, limit(fmt.Sprintf("%s are too many to estimate: the most is %s", words.Count(size, node), words.Number(estimate.MaxNodes)))
	}
	first, err := r.someTour(Any, 0, r.options.MaxSteps)
	switch {
	case err != nil:
		return EstimateResult{}, err
	case first.Status == Undecided:
		return EstimateResult{}, limit(first.Reason)
	case first.Status == Impossible:
		return EstimateResult{Any: exactly(new(big.Int)), Closed: exactly(new(big.Int))}, nil
	}
	q, err := r.question()
	if err != nil {
		return EstimateResult{}, err
	}
	closed, err := r.closedIfQuick(q)
	if err != nil {
		return EstimateResult{}, err
	}
	if closed != nil { // otherwise the paths, which take longer, are not worth trying
		paths, err := r.countIfQuick(q, question.Any)
		if err != nil {
			return EstimateResult{}, err
		}
		if paths != nil {
			closing := new(big.Int).Mul(closed, big.NewInt(int64(q.Graph.Len())))
			return EstimateResult{Any: exactly(paths), Closed: exactly(closed), ClosedShare: exactShare(closing, paths)}, nil
		}
	}
	return r.estimateByWalking(q, first.Tour, closed)
}

// closedIfQuick returns the number of closed tours, or nil if neither a proof nor a count soon gives it.
func (r *run) closedIfQuick(q *question.Question) (*big.Int, error) {
	if one, err := r.someTour(Closed, 0, briefSearch); err != nil || one.Status == Impossible {
		return new(big.Int), err
	}
	return r.countIfQuick(q, question.Closed)
}

// countIfQuick returns nil if the count is too wide or too much work, neither of which depends on the machine.
func (r *run) countIfQuick(q *question.Question, kind question.Kind) (*big.Int, error) {
	ofKind, settings := *q, r.countSettings()
	ofKind.Kind, settings.MaxWork, settings.Progress = kind, quickCount*r.options.Effort, nil
	n, err := countExactly(r.ctx, &ofKind, settings)
	switch tooLarge, reached := errors.AsType[*count.Limit](err); {
	case !reached:
		return n, err
	case tooLarge.IsOfMachine():
		return nil, limit(r.explain(tooLarge))
	}
	return nil, nil
}

// estimateByWalking is given the number of closed tours, if that is known.
func (r *run) estimateByWalking(q *question.Question, first Tour, closed *big.Int) (EstimateResult, error) {
	tours, err := r.startsOfWalks(q, first, estimate.Starts)
	if err != nil {
		return EstimateResult{}, err
	}
	found, err := estimate.Tours(r.ctx, q.Graph, tours, estimate.Settings{Seed: r.options.Seed, Effort: r.options.Effort, Progress: inPercent(r.options.Progress)})
	switch {
	case err != nil:
		return EstimateResult{}, err
	case closed == nil:
	case closed.Sign() == 0:
		if err := limitOf(found.Paths.Doubt); err != nil {
			return EstimateResult{}, err
		}
		return EstimateResult{Any: around(found.Paths), Closed: exactly(closed), ClosedShare: exactly(closed)}, nil
	default:
		found = found.Given(logarithm(closed))
	}
	if err := limitOf(cmp.Or(found.Paths.Doubt, found.Share.Doubt, found.Closed.Doubt)); err != nil {
		return EstimateResult{}, err
	}
	result := EstimateResult{Any: around(found.Paths), Closed: around(found.Closed), ClosedShare: around(found.Share).upToOne()}
	if closed != nil {
		result.Closed = exactly(closed)
	}
	return result, nil
}
