package hamilton

import "context"

// Solve looks for a tour that answers the problem.
func Solve(_ context.Context, p Problem, _ Options) (Result, error) {
	if err := p.Validate(); err != nil {
		return Result{}, err
	}
	return Result{Reason: "no engine was tried", Stats: Stats{Algorithm: Auto}}, nil
}
