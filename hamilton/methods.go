package hamilton

import (
	"slices"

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

// settings are the options as the textbook methods take them.
func (r *run) settings() textbook.Settings {
	s := textbook.Settings{Seed: r.options.Seed, MaxSteps: r.options.MaxSteps, MaxMemory: r.memory}
	if leaper, plain := r.source.Leaper(); plain {
		classic := leaper.Steps()
		s.Steps = slices.Clone(classic)
		for i, position := range r.options.MoveOrder {
			s.Steps[i] = classic[position]
		}
	}
	return s
}

// named runs any algorithm but Auto. The error is for constraints that it does not know.
func (r *run) named(q *question.Question) (Result, error) {
	algorithm := r.options.Algorithm
	if err := r.within(textbook.Knows, string(algorithm)); err != nil {
		return Result{}, err
	}
	if algorithm == Warnsdorff {
		if refutation := refuteQuickly(q); refutation != nil {
			return refutedBy(refutation), nil
		}
	}
	settings := r.settings()
	settings.Trace = r.tracer(q)
	outcome := methodOf(algorithm)(r.ctx, q, settings)
	result := Result{Status: Status(outcome.Status), Reason: outcome.Reason}
	result.Stats.count(outcome.Work)
	if result.Status == Found {
		result.Tour = walkOf(q, outcome.Walk)
	} else {
		result.Partial = walkOf(q, outcome.Walk)
	}
	return result, nil
}
