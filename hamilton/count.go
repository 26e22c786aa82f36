package hamilton

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/dustin/go-humanize"

	"example.com/knight/graph"
	"example.com/knight/hamilton/internal/budget"
	"example.com/knight/hamilton/internal/count"
	"example.com/knight/hamilton/internal/question"
	"example.com/knight/hamilton/internal/refute"
)

// A Convention says which tours a count takes to be the same. Mirror images and rotations never are.
type Convention string

// The conventions.
const (
	// Drawings are sets of moves: a path and its reverse are one, and with
	// [Closed] a tour is one wherever it starts. With [Any], a closed tour of n
	// nodes is n paths.
	Drawings Convention = "drawings"
	// Numberings are sequences of nodes, so a closed tour counts twice from a given start.
	Numberings Convention = "numberings"
)

// A CountResult is an exact count, or the limit that stopped it. It is never a partial count.
type CountResult struct {
	_ [0]func()

	Count      *big.Int           // nil if a limit was reached
	ByStart    map[int64]*big.Int // from [CountByStart]: each node's part of Count
	Convention Convention
	Reason     string // if Count is nil, why: one sentence with no capital or full stop
}

// Count counts the tours that answer the problem: their numberings if it has a
// start, an end or clues, and otherwise their drawings.
//
// It sweeps a frontier across the graph on all cores, and does not list the
// tours. The cost grows exponentially with the frontier's width, which for the
// knight is twice the board's shorter side, and only gently with the board's
// length. A frontier wider than 32 is refused at once. Clues are counted by
// search, at any width, in time that grows with the number of solutions.
//
// Of the options it uses MaxMemory and Progress.
func Count(ctx context.Context, p Problem, o Options) (CountResult, error) {
	return countTours(ctx, p, o, false)
}

// CountByStart is [Count] for the numberings that start on each node. Unless the
// tours are closed, it takes a sweep for each node that no symmetry maps to another.
func CountByStart(ctx context.Context, p Problem, o Options) (CountResult, error) {
	return countTours(ctx, p, o, true)
}

func countTours(ctx context.Context, p Problem, o Options, byStart bool) (CountResult, error) {
	p, err := p.normalised()
	if err != nil {
		return CountResult{}, err
	}
	if err := o.validate(p); err != nil {
		return CountResult{}, err
	}
	if cmp.Or(o.Algorithm, Auto) != Auto {
		return CountResult{}, fmt.Errorf("%s looks for one tour: only auto counts them", o.Algorithm)
	}
	result := CountResult{Convention: Drawings}
	if byStart || p.Start.fixed || p.End.fixed || len(p.Clues) > 0 {
		result.Convention = Numberings
	}
	memory := budget.Memory(o.MaxMemory)
	if result.Reason = p.tooLargeToCount(memory); result.Reason != "" {
		return result, nil
	}
	q, err := p.flatten(ctx)
	if err == nil {
		err = result.fill(ctx, q, count.Settings{Places: p.places(), MaxMemory: memory, Progress: inPercent(o.Progress)}, byStart)
	}
	if limit, reached := errors.AsType[*count.Limit](err); reached {
		result.Reason = limit.Error()
	} else if errors.Is(err, context.DeadlineExceeded) {
		result.Reason = "the time limit was reached before the count was complete"
	} else if errors.Is(err, context.Canceled) {
		result.Reason = "the count was cancelled"
	} else if err != nil {
		return CountResult{}, err
	}
	return result, nil
}

func (r *CountResult) fill(ctx context.Context, q *question.Question, s count.Settings, byStart bool) (err error) {
	var counts []*big.Int
	rest := withCluesAsEnds(q)
	if q.Kind == question.Closed && !byStart && hasLoneClue(q) {
		rest = startingOnClue(q)
	}
	switch {
	case refute.Clues(q) != "" || refute.Quick(rest) != nil:
		counts = zeros(q.Graph.Len())
	case len(rest.Clues) > 0:
		counts, err = countBySearch(ctx, q, s.MaxMemory)
	case byStart:
		counts, err = count.ByStart(ctx, rest, s)
	default:
		r.Count, err = count.Tours(ctx, rest, s)
		return err
	}
	if err != nil {
		return err
	}
	r.Count = new(big.Int)
	for _, n := range counts {
		r.Count.Add(r.Count, n)
	}
	if byStart {
		r.ByStart = make(map[int64]*big.Int, len(counts))
		for v, n := range counts {
			r.ByStart[q.Graph.IDs[v]] = n
		}
	}
	return nil
}

func zeros(n int32) []*big.Int {
	counts := make([]*big.Int, n)
	for v := range counts {
		counts[v] = new(big.Int)
	}
	return counts
}

// tooLargeToCount says why the graph should not even be copied, if it should not.
func (p Problem) tooLargeToCount(memory int64) string {
	const mostNodes, bytesPerNode = 1_000_000, 400
	size, reason := int64(p.size()), ""
	switch {
	case size > mostNodes:
		reason = fmt.Sprintf("%d squares are too many to count: the most is %d", size, mostNodes)
	case size*bytesPerNode > memory:
		reason = fmt.Sprintf("a count on %d squares needs more than %s of memory", size, humanize.Bytes(uint64(memory)))
	default:
		return ""
	}
	if g, isBoard := p.Graph.(*graph.Graph); isBoard && g.Board().IsFull() && g.HopCount() == 1 {
		reach := 0
		for _, step := range g.Leaper().Steps() {
			reach = max(reach, step.Row)
		}
		reason += fmt.Sprintf(", and the frontier width would be about %d", min(size, int64(reach)*int64(min(g.Board().Rows(), g.Board().Cols()))))
	}
	return reason
}

// places returns where the nodes lie, or nil if the graph is no board.
func (p Problem) places() (places []count.Place) {
	if g, isBoard := p.Graph.(*graph.Graph); isBoard {
		for s := range g.Board().Squares() {
			places = append(places, count.Place{Row: int32(s.Row), Col: int32(s.Col)})
		}
	}
	return places
}

func inPercent(report func(Progress)) func(share float64) {
	if report == nil {
		return nil
	}
	reported := int64(-1)
	return func(share float64) {
		if done := int64(100*share + 0.5); done > reported {
			reported = done
			report(Progress{Done: done, Total: 100})
		}
	}
}
