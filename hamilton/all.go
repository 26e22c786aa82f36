package hamilton

import (
	"context"
	"errors"
	"fmt"
	"iter"

	"example.com/knight/hamilton/internal/textbook"
)

// ErrUnfinished ends a list of tours that a limit has cut short.
var ErrUnfinished = errors.New("the list of tours is unfinished")

// All lists every tour that [Count] counts, in memory that does not grow with
// their number. The error is for a malformed problem, or for options that name
// an algorithm other than [Auto].
//
// If the context or Options.MaxSteps cuts the list short, its last item is an
// empty tour with an error that wraps [ErrUnfinished]. No other item has an error.
func All(ctx context.Context, p Problem, o Options) (iter.Seq2[Tour, error], error) {
	p, err := p.normalised()
	if err != nil {
		return nil, err
	}
	if err := o.validate(p); err != nil {
		return nil, err
	}
	if o.Algorithm != "" && o.Algorithm != Auto {
		return nil, fmt.Errorf("%s looks for one tour: only auto lists them all", o.Algorithm)
	}
	q, err := p.flatten(ctx)
	if err != nil && ctx.Err() == nil {
		return nil, err
	}
	return func(yield func(Tour, error) bool) {
		if err != nil {
			yield(Tour{}, fmt.Errorf("%w: %w", ErrUnfinished, err))
			return
		}
		limit := textbook.Each(ctx, q, o.settings(p), func(tour []int32) bool { return yield(walkOf(q, tour), nil) })
		if limit != "" {
			yield(Tour{}, fmt.Errorf("%w: %s", ErrUnfinished, limit))
		}
	}, nil
}
