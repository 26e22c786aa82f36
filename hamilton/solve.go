package hamilton

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.com/knight/graph"
	"example.com/knight/hamilton/internal/check"
	"example.com/knight/hamilton/internal/proof"
	"example.com/knight/hamilton/internal/question"
	"example.com/knight/hamilton/internal/refute"
)

// Solve looks for a tour that answers the problem, or for a proof that there is
// none. If the context ends first, the result is [Undecided] and the error nil.
//
// A tour that came from a search, and a proof about a graph that was searched,
// have passed the checker before they are returned. Most boards take about
// linear time, but the problem is NP-complete, so give the context a deadline.
func Solve(ctx context.Context, p Problem, o Options) (Result, error) {
	began := time.Now()
	p, err := p.normalised()
	if err != nil {
		return Result{}, err
	}
	if err := o.validate(p); err != nil {
		return Result{}, err
	}
	o.Algorithm = cmp.Or(o.Algorithm, Auto)
	result, err := solveOrAbandon(ctx, p, o)
	if err != nil && errors.Is(err, ctx.Err()) {
		result, err = Result{Reason: stoppedBy(ctx)}, nil
	}
	result.Stats.Algorithm, result.Stats.Elapsed = o.Algorithm, time.Since(began)
	return result, err
}

// solveOrAbandon keeps a deadline on a board so large that one pass over it
// takes seconds. The engine left behind stops at the end of its pass, and a
// board is immutable, so the caller cannot disturb it meanwhile.
func solveOrAbandon(ctx context.Context, p Problem, o Options) (Result, error) {
	const hugeBoard = 2_000_000
	if g, ok := p.Graph.(*graph.Graph); !ok || g.Board().Len() < hugeBoard {
		return solve(ctx, p, o)
	}
	p.Require, p.Clues, o.MoveOrder = slices.Clone(p.Require), slices.Clone(p.Clues), slices.Clone(o.MoveOrder)
	var result Result
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = solve(ctx, p, o)
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
		return Result{}, ctx.Err()
	}
}

func solve(ctx context.Context, p Problem, o Options) (Result, error) {
	if o.Algorithm == Auto {
		if result := solveRectangle(ctx, p, o.Seed); result.Status != Undecided {
			return result, nil
		}
	}
	q, err := p.flatten(ctx)
	if err != nil {
		return Result{}, err
	}
	result := runAlgorithm(ctx, p, q, o)
	if err := confirm(ctx, p, q, result); err != nil {
		return Result{}, err
	}
	return result, nil
}

func runAlgorithm(ctx context.Context, p Problem, q *question.Question, o Options) Result {
	if o.Algorithm == Auto {
		return solveAuto(ctx, p, q, o)
	}
	if o.Algorithm == Warnsdorff {
		if r := refute.Quick(q); r != nil {
			return refutedBy(r)
		}
	}
	return solveNamed(ctx, p, q, o)
}

// confirm keeps a fault in an engine from becoming a wrong answer.
func confirm(ctx context.Context, p Problem, q *question.Question, result Result) (err error) {
	var fault *check.Fault
	switch {
	case result.Status == Found:
		_, fault = check.Tour(p.rules(), result.Tour.All())
	case result.Proof != nil:
		fault, err = check.Proof(ctx, q, result.Proof.data.Steps)
	}
	if fault != nil {
		return fmt.Errorf("internal error, please report it: the answer %q failed its check at step %d: %s", result.Status, fault.Step, fault.Reason)
	}
	return err
}

// Refute tries only the plain arguments that take linear time: a split graph,
// too few moves, uneven colours, cut nodes and forced moves. The result is
// [Impossible], with a reason and a proof, or else [Undecided].
func Refute(ctx context.Context, p Problem) (Result, error) {
	p, err := p.normalised()
	if err != nil {
		return Result{}, err
	}
	q, err := p.flatten(ctx)
	if err != nil && errors.Is(err, ctx.Err()) {
		return Result{Reason: stoppedBy(ctx)}, nil
	} else if err != nil {
		return Result{}, err
	}
	return refutedBy(refute.Quick(q)), nil
}

func refutedBy(r *proof.Refutation) Result {
	if r == nil {
		return Result{Reason: "no plain argument rules out a tour"}
	}
	return Result{Status: Impossible, Reason: r.Reason, Proof: &Proof{r.Proof}, Stats: Stats{Engine: "refutation"}}
}

func stoppedBy(ctx context.Context) string {
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return "the time limit was reached"
	}
	return "the search was interrupted"
}
