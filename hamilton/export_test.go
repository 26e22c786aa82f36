package hamilton

import (
	"context"

	"example.com/knight/hamilton/internal/exact"
	"example.com/knight/hamilton/internal/learn"
	"example.com/knight/hamilton/internal/question"
)

// SolveByExactSearch gives the exact engine's own tour or proof, which Solve
// seldom shows on small graphs: a cheaper engine or a shorter proof comes first.
func SolveByExactSearch(ctx context.Context, p Problem, seed int64) (Result, error) {
	d, err := describe(p)
	if err != nil {
		return Result{}, err
	}
	q, err := d.flatten(ctx)
	if err != nil {
		return Result{}, err
	}
	outcome := exact.Solve(ctx, q, exact.Options{Seed: seed, Terse: true})
	if outcome.Refutation != nil {
		return refutedBy(outcome.Refutation), nil
	}
	return resultOf(q, outcome.Status, outcome.Tour, ""), nil
}

// SolveByLearning gives the learning search's own tour or proof. Its turns are short, so that they end at many places.
func SolveByLearning(ctx context.Context, p Problem, o learn.Options) (Result, error) {
	d, err := describe(p)
	if err != nil {
		return Result{}, err
	}
	q, err := d.flatten(ctx)
	if err != nil {
		return Result{}, err
	}
	var outcome learn.Outcome
	for turn := learn.Start(ctx, q, o); outcome.Status == question.Undecided; {
		outcome = turn(64, new(question.Work))
	}
	return learnedResult(q, outcome), nil
}
