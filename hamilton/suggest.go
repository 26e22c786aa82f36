package hamilton

import "context"

// A Suggestion says which nodes to remove so that a problem has a tour.
type Suggestion struct {
	_ [0]func()

	Result  Result  // the answer to the problem as it was asked
	Found   bool    // Result is Impossible, and a removal was found
	Remove  []int64 // in order of ID; never an end or a node of a required move
	Tour    Tour    // of the graph without them
	Minimal bool    // it is proved that no smaller removal leaves a tour
}

// Suggest solves the problem and, if it has no tour, looks for as few nodes as it can whose removal
// leaves one: it is [Solve], and then a [Repair] that only removes. If the context ends during the
// second, it returns the best that it has. It refuses clues, whose steps would lose their meaning.
func Suggest(ctx context.Context, p Problem, o Options) (Suggestion, error) {
	removing := RepairOptions{Only: Removing, Seed: o.Seed, Effort: o.Effort, MaxMemory: o.MaxMemory, Progress: o.Progress}
	m, err := newMender(ctx, p, removing, "a suggestion of squares to remove")
	if err != nil {
		return Suggestion{}, err
	}
	result, err := Solve(ctx, p, o)
	if err != nil || result.Status != Impossible || m.wantsOpenBetweenNeighbours() {
		return Suggestion{Result: result}, err
	}
	if result.Proof != nil {
		m.least = 1
	}
	repaired, err := m.repair()
	if err != nil {
		return Suggestion{}, err
	}
	found := repaired.Result.Status == Found
	return Suggestion{Result: result, Found: found, Remove: repaired.Remove, Tour: repaired.Result.Tour, Minimal: repaired.Minimal}, nil
}

// wantsOpenBetweenNeighbours reports a question that is mended only by removing all but its two ends, which is no help as advice.
func (d *description) wantsOpenBetweenNeighbours() bool {
	return d.Kind == Open && d.Start.fixed && d.End.fixed && d.Graph.HasEdgeBetween(d.Start.id, d.End.id)
}
