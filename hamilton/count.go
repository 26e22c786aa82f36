package hamilton

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"

	"example.com/knight/hamilton/internal/budget"
	"example.com/knight/hamilton/internal/count"
	"example.com/knight/hamilton/internal/question"
	"example.com/knight/hamilton/internal/textbook"
	"example.com/knight/internal/words"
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
	r, err := newRun(ctx, p, o)
	if err != nil {
		return CountResult{}, err
	}
	if r.options.Algorithm != Auto {
		return CountResult{}, fmt.Errorf("%s looks for one tour: only auto counts them", o.Algorithm)
	}
	if err := r.withinAuto(); err != nil {
		return CountResult{}, err
	}
	result := CountResult{Convention: Drawings}
	if byStart || r.constraints.Numbered() {
		result.Convention = Numberings
	}
	err = r.count(&result, byStart)
	_, tooLarge := errors.AsType[*count.Limit](err)
	_, reached := errors.AsType[limit](err)
	switch {
	case err == nil:
	case errors.Is(err, errInternal):
		return CountResult{}, err
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		result.Reason = "the time limit was reached before the count was complete"
	case ctx.Err() != nil:
		result.Reason = "the count was cancelled"
	case tooLarge || reached:
		result.Reason = err.Error()
	default:
		return CountResult{}, err
	}
	return result, nil
}

// count fills in the result, or leaves it as it was.
func (r *run) count(result *CountResult, byStart bool) error {
	if err := r.tooLargeToCount(); err != nil {
		return err
	}
	whole, err := r.question()
	if err != nil {
		return err
	}
	q, refuted := simplify(whole)
	if refuted, err = r.admit(refuted); err != nil {
		return err
	}
	if refuted.Status != Impossible && q.Kind == question.Closed && !byStart {
		q = cmp.Or(startingOnLoneClue(q), q)
	}
	var counts []*big.Int
	switch settings := (count.Settings{MaxMemory: r.memory, Progress: inPercent(r.options.Progress)}); {
	case refuted.Status == Impossible:
		counts = zeros(whole.Graph.Len())
	case len(q.Clues) > 0:
		counts, err = r.countSolutions(q)
	case q.Symmetry != "" && byStart:
		counts, err = r.countSymmetricByStart(q, settings)
	case q.Symmetry != "":
		n, err := r.countSymmetric(q, settings)
		if err == nil {
			result.Count = n
		}
		return err
	case byStart:
		counts, err = count.ByStart(r.ctx, q, settings)
	default:
		result.Count, err = count.Tours(r.ctx, q, settings)
		return err
	}
	if err == nil {
		result.addUp(whole.Graph.IDs, counts, byStart)
	}
	return err
}

func (r *CountResult) addUp(ids []int64, counts []*big.Int, byStart bool) {
	r.Count = new(big.Int)
	for _, n := range counts {
		r.Count.Add(r.Count, n)
	}
	if byStart {
		r.ByStart = make(map[int64]*big.Int, len(counts))
		for v, n := range counts {
			r.ByStart[ids[v]] = n
		}
	}
}

// countSolutions lists the numberings of a clue puzzle, and counts those that start on each node.
func (r *run) countSolutions(q *question.Question) ([]*big.Int, error) {
	counts, one := zeros(q.Graph.Len()), big.NewInt(1)
	list := func(yield func([]int32) bool) error {
		return r.eachSolution(q, textbook.Settings{MaxMemory: r.memory}, func(tour []int32) bool {
			counts[tour[0]].Add(counts[tour[0]], one)
			return yield(tour)
		})
	}
	return counts, r.admitEach(q, func(Tour) bool { return true }, list)
}

func zeros(n int32) []*big.Int {
	counts := make([]*big.Int, n)
	for v := range counts {
		counts[v] = new(big.Int)
	}
	return counts
}

// tooLargeToCount says why the graph should not even be copied, if it should not.
func (r *run) tooLargeToCount() error {
	const mostNodes, bytesPerNode = 1_000_000, 400
	size, memory, reason := int64(r.source.Len()), budget.Memory(r.options.MaxMemory), ""
	switch {
	case size > mostNodes:
		reason = fmt.Sprintf("%d squares are too many to count: the most is %d", size, mostNodes)
	case size*bytesPerNode > memory:
		reason = fmt.Sprintf("a count on %d squares needs more than %s of memory", size, words.Bytes(memory))
	default:
		return nil
	}
	if leaper, plain := r.source.Leaper(); plain && r.source.Board().IsFull() {
		board, reach := r.source.Board(), 0
		for _, step := range leaper.Steps() {
			reach = max(reach, step.Row)
		}
		reason += fmt.Sprintf(", and the frontier width would be about %d", min(size, int64(reach)*int64(min(board.Rows(), board.Cols()))))
	}
	return limit(reason)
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
