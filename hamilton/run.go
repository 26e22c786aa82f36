package hamilton

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"example.com/knight/hamilton/internal/construct"
	"example.com/knight/hamilton/internal/design"
	"example.com/knight/hamilton/internal/exact"
	"example.com/knight/hamilton/internal/learn"
	"example.com/knight/hamilton/internal/question"
	"example.com/knight/hamilton/internal/refute"
	"example.com/knight/hamilton/internal/textbook"
	"example.com/knight/internal/budget"
	"example.com/knight/internal/words"
)

// The engines are called through these, so that a test can put a liar in the place of each.
var (
	refuteQuickly    = refute.Quick
	refuteColours    = refute.Colours.Refute
	planTour         = construct.Plan
	searchExactly    = exact.Solve
	searchByLearning = learn.Start
	methodOf         = Algorithm.method
	improveTour      = design.Improve
	listByWalking    = textbook.Each
)

const unbounded = math.MaxInt64

// A run hands one problem from engine to engine, and keeps their work within the limits.
type run struct {
	*description
	ctx     context.Context
	options Options
	goal    design.Goal // of Solve alone
	memory  int64       // what the copy of the graph leaves for the engines' tables
	work    question.Work

	outOfMemory bool // the last exact search stopped at that limit
}

func newRun(ctx context.Context, p Problem, o Options) (*run, error) {
	d, err := describe(p)
	if err != nil {
		return nil, err
	}
	if o.Fewest != "" || o.Most != "" {
		return nil, errors.New("only a search for one tour can improve its crossings or turns")
	}
	o.Algorithm = cmp.Or(o.Algorithm, Auto)
	return &run{description: d, ctx: ctx, options: o}, o.validate(d)
}

// question copies the graph for the engines, unless that would pass the limit on memory.
func (r *run) question() (*question.Question, error) {
	if err := r.source.CheckSize(); err != nil {
		return nil, err
	}
	need := r.graphBytes()
	if r.memory = budget.Beside(r.options.MaxMemory, need); r.memory <= 0 {
		node, _ := r.source.Nouns()
		return nil, limit(fmt.Sprintf("the memory limit was reached: a search of %s needs about %s", words.Count(r.source.Len(), node), words.Bytes(need)))
	}
	return r.flatten(r.ctx)
}

// graphBytes estimates the memory of the graph's copy, and of the arrays that every search keeps beside it.
func (r *run) graphBytes() int64 {
	const perNode, perWalkedNode, perArc, perCell = 56, 32, 4, 4
	bytes := perNode * int64(r.source.Len())
	if board := r.source.Board(); board != nil {
		bytes += perCell * int64(board.Rows()*board.Cols())
	}
	arcs := r.source.Arcs()
	if r.Kind != Closed || r.options.Algorithm != Auto {
		// A cover of paths and a textbook method both reorder a copy of the moves.
		arcs = 2*arcs + 3*int64(r.source.Len())
	}
	if r.options.Algorithm != Auto {
		bytes += perWalkedNode * int64(r.source.Len())
	}
	if r.Symmetry != "" {
		arcs *= 5 // the circuits, and the search's copy of one
	}
	return bytes + perArc*arcs
}

// A limit is an error that makes an answer undecided, and gives the reason.
type limit string

func (l limit) Error() string { return string(l) }

// limitOf returns the error for the limit that cut an engine's list short, or nil for "".
func limitOf(reason string) error {
	if reason == "" {
		return nil
	}
	return limit(reason)
}

// undecided turns a limit, or the end of the context, into a result. Any other error stays one.
func (r *run) undecided(err error) (Result, error) {
	if reason, reached := errors.AsType[limit](err); reached {
		return Result{Reason: string(reason)}, nil
	}
	if errors.Is(err, r.ctx.Err()) {
		return Result{Reason: stoppedBy(r.ctx)}, nil
	}
	return Result{}, err
}

// allow returns how many of the wanted placements may still be made.
func (r *run) allow(wanted int64) int64 {
	if r.options.MaxSteps == 0 {
		return wanted
	}
	return min(wanted, r.options.MaxSteps-r.work.Placements)
}

// limitReached says why a search ended undecided: the context, or else the bound on steps.
func (r *run) limitReached() string {
	if r.ctx.Err() != nil {
		return stoppedBy(r.ctx)
	}
	return fmt.Sprintf("the limit of %s was reached", words.Count(r.options.MaxSteps, "step"))
}

func stoppedBy(ctx context.Context) string {
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return "the time limit was reached"
	}
	return "the search was interrupted"
}
