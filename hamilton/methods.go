package hamilton

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/knight/graph"
	"example.com/knight/hamilton/internal/budget"
	"example.com/knight/hamilton/internal/question"
	"example.com/knight/hamilton/internal/textbook"
)

// method returns the textbook method that a names, or nil.
func (a Algorithm) method() textbook.Method {
	return map[Algorithm]textbook.Method{
		Warnsdorff: textbook.Warnsdorff, Backtrack: textbook.Backtrack, Pruned: textbook.Pruned, DFS: textbook.DFS, BFS: textbook.BFS,
		Greedy: textbook.Greedy, Pohl: textbook.Pohl, Roth: textbook.Roth, Random: textbook.Random, Genetic: textbook.Genetic,
	}[a]
}

func (a Algorithm) followsMoveOrder() bool {
	return slices.Contains([]Algorithm{Backtrack, Pruned, BFS, Greedy, Pohl, Roth}, a)
}

// validate refuses options that are malformed, or that the algorithm cannot honour on p.
func (o Options) validate(p Problem) error {
	algorithm := cmp.Or(o.Algorithm, Auto)
	board, isBoard := p.Graph.(*graph.Graph)
	switch {
	case !slices.Contains(Algorithms(), algorithm):
		return unknownAlgorithm(string(algorithm))
	case o.MaxSteps < 0:
		return fmt.Errorf("the limit on steps cannot be negative: it is %d", o.MaxSteps)
	case o.MaxMemory < 0:
		return fmt.Errorf("the limit on memory cannot be negative: it is %d", o.MaxMemory)
	case algorithm == Roth && !isBoard:
		return errors.New("roth needs a board: other graphs have no centre to measure from")
	case len(o.MoveOrder) == 0:
		return nil
	case !algorithm.followsMoveOrder():
		return fmt.Errorf("%s follows no move order: those that do are %s", algorithm, algorithmNames(Algorithm.followsMoveOrder))
	case !isBoard || board.HopCount() > 1:
		return errors.New("a move order needs a board on which a step is one move of a leaper")
	}
	return validMoveOrder(o.MoveOrder, len(board.Leaper().Steps()))
}

func validMoveOrder(order []int, moves int) error {
	valid := len(order) == moves
	for position := range moves {
		valid = valid && slices.Contains(order, position)
	}
	if !valid {
		return fmt.Errorf("the move order %v is not a permutation: it needs each of 0 to %d once", order, moves-1)
	}
	return nil
}

// settings are the options as the textbook methods take them.
func (o Options) settings(p Problem) textbook.Settings {
	board, _ := p.Graph.(*graph.Graph)
	return textbook.Settings{Board: board, MoveOrder: o.MoveOrder, Seed: o.Seed, MaxSteps: o.MaxSteps, MaxMemory: budget.Memory(o.MaxMemory)}
}

// solveNamed runs any algorithm but Auto, with options that have been validated.
func solveNamed(ctx context.Context, p Problem, q *question.Question, o Options) Result {
	outcome := o.Algorithm.method()(ctx, q, o.settings(p))
	work := outcome.Work
	result := Result{
		Status: Status(outcome.Status), Reason: outcome.Reason,
		Stats: Stats{Attempts: work.Attempts, Placements: work.Placements, Backtracks: work.Backtracks},
	}
	if result.Status == Found {
		result.Tour = walkOf(q, outcome.Walk)
	} else {
		result.Partial = walkOf(q, outcome.Walk)
	}
	return result
}
