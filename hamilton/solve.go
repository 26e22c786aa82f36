package hamilton

import (
	"context"
	"slices"
	"time"

	"example.com/knight/hamilton/internal/proof"
	"example.com/knight/hamilton/internal/refute"
)

// Solve looks for a tour that answers the problem, or for a proof that there is
// none. If the context ends first, the result is [Undecided] and the error nil.
//
// The tour or the proof has passed the checker before it is returned; of a constructed tour of
// over 262,144 squares, its first steps have. Most boards take about linear time, but the
// problem is NP-complete, so give the context a deadline.
func Solve(ctx context.Context, p Problem, o Options) (Result, error) {
	began := time.Now()
	r, err := newSolvingRun(ctx, p, o)
	if err != nil {
		return Result{}, err
	}
	result, err := r.solveOrAbandon()
	if err != nil {
		result, err = r.undecided(err)
	}
	result.Stats.Algorithm, result.Stats.Elapsed = r.options.Algorithm, time.Since(began)
	return result, err
}

// newSolvingRun is newRun for the one entry that can improve a tour.
func newSolvingRun(ctx context.Context, p Problem, o Options) (*run, error) {
	goal, err := o.goal()
	if err != nil {
		return nil, err
	}
	o.Fewest, o.Most = "", ""
	r, err := newRun(ctx, p, o)
	if err != nil {
		return nil, err
	}
	r.goal = goal
	return r, r.mayDesign()
}

// solveOrAbandon keeps a deadline on a board so large that one pass over it
// takes seconds. The engine left behind stops at the end of its pass, and a
// board is immutable, so the caller cannot disturb it meanwhile.
func (r *run) solveOrAbandon() (Result, error) {
	const hugeBoard = 2_000_000
	if r.source.Own() == nil || r.source.Len() < hugeBoard || r.options.Trace != nil {
		return r.solve()
	}
	r.Require, r.Clues, r.options.MoveOrder = slices.Clone(r.Require), slices.Clone(r.Clues), slices.Clone(r.options.MoveOrder)
	var result Result
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = r.solve()
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-r.ctx.Done():
		return Result{}, r.ctx.Err()
	}
}

func (r *run) solve() (Result, error) {
	result, err := r.search()
	if err != nil {
		return Result{}, err
	}
	return r.refined(result)
}

func (r *run) search() (Result, error) {
	engine := r.named
	if r.options.Algorithm == Auto {
		if result := r.rectangle(); result.Status != Undecided {
			return r.admit(result)
		}
		engine = r.auto
	}
	q, err := r.question()
	if err != nil {
		return Result{}, err
	}
	result, err := engine(q)
	if err != nil {
		return Result{}, err
	}
	return r.admit(result)
}

// Refute tries only the plain arguments that take linear time: a split graph,
// too few moves, uneven colours, cut nodes and forced moves. The result is
// [Impossible], with a reason and a proof that has passed the checker, or else [Undecided].
func Refute(ctx context.Context, p Problem) (Result, error) {
	r, err := newRun(ctx, p, Options{})
	if err == nil {
		err = r.within(refute.Knows, "the refutations")
	}
	if err != nil {
		return Result{}, err
	}
	q, err := r.question()
	if err != nil {
		return r.undecided(err)
	}
	result, err := r.admit(refutedBy(refuteQuickly(q)))
	if err != nil {
		return r.undecided(err)
	}
	return result, nil
}

func refutedBy(r *proof.Refutation) Result {
	if r == nil {
		return Result{Reason: "no plain argument rules out a tour"}
	}
	return Result{Status: Impossible, Reason: r.Reason, Proof: &Proof{r.Proof}, Stats: Stats{Engine: "refutation"}}
}
