package hamilton

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/knight/hamilton/internal/design"
	"example.com/knight/internal/words"
)

// mostVaried is the size up to which a seed sends a tour on a random walk. A larger tour differs enough from seed to seed.
const mostVaried = 4096

// goal returns what the options ask of a tour's drawing, which is Variety if they ask nothing.
func (o Options) goal() (design.Goal, error) {
	type wish struct{ fewest, most Measure }
	goal, known := map[wish]design.Goal{
		{}:                  design.Variety,
		{fewest: Crossings}: design.FewestCrossings, {most: Crossings}: design.MostCrossings,
		{fewest: Turns}: design.FewestTurns, {most: Turns}: design.MostTurns,
	}[wish{o.Fewest, o.Most}]
	switch {
	case known:
		return goal, nil
	case o.Fewest != "" && o.Most != "":
		return goal, errors.New("a tour is improved for one thing at a time: ask for the fewest or for the most")
	}
	return goal, fmt.Errorf("unknown measure %q: the known ones are %s and %s", cmp.Or(o.Fewest, o.Most), Crossings, Turns)
}

// mayDesign refuses, before any search, a problem whose tours cannot be improved.
func (r *run) mayDesign() error {
	const what = "improving a tour's crossings or turns"
	switch board := r.source.Board(); {
	case r.goal == design.Variety:
		return nil
	case board == nil:
		return errors.New(what + " needs a board: other graphs have no drawing")
	case !r.isMeasurable():
		return fmt.Errorf("a %d×%d board is past the limit of %d cells for %s", board.Rows(), board.Cols(), mostMeasured, what)
	}
	return r.within(design.Knows, what)
}

// refined improves a tour that has passed the gate, or varies it by the seed, and sends it through again.
func (r *run) refined(result Result) (Result, error) {
	varies := r.options.Seed != 0 && r.options.Algorithm == Auto && r.source.Len() <= mostVaried && r.constraints.Within(design.Knows)
	if result.Status != Found || r.goal == design.Variety && !varies {
		return result, nil
	}
	q, err := r.question()
	if err != nil {
		return Result{}, err
	}
	tour := result.Tour.indices(q)
	switch need := design.Bytes(q); {
	case r.goal == design.Variety:
		tour = design.Vary(r.ctx, q, tour, r.options.Seed)
	case need > r.memory:
		return Result{}, limit("the memory limit was reached: improving this tour needs about " + words.Bytes(need+r.graphBytes()))
	default:
		tour = improveTour(r.ctx, q, tour, design.Settings{
			Goal: r.goal, Seed: r.options.Seed, Effort: cmp.Or(r.options.Effort, 1), Memory: r.memory, Progress: inPercent(r.options.Progress),
		})
	}
	if result.Tour = walkOf(q, tour); r.options.Algorithm == Auto {
		result.Reason = result.Tour.found()
	}
	if result, err = r.admit(result); err == nil && r.goal != design.Variety {
		result.Figure = r.figureOf(slices.Collect(result.Tour.All()), result.Tour.Closed())
	}
	return result, err
}
