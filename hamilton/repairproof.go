package hamilton

import (
	"errors"
	"fmt"
	"slices"

	"example.com/knight/hamilton/internal/check"
	"example.com/knight/hamilton/internal/exact"
	"example.com/knight/hamilton/internal/question"
	"example.com/knight/hamilton/internal/refute"
	"example.com/knight/hamilton/internal/repair"
)

// The work of exact searches is counted in squares handled, and each case of a search handles them all.
const (
	// The board as it was drawn is searched briefly at first, and at length if nothing has settled it by the end.
	briefly, atLength = 3_000_000, 80_000_000
	// mostExhaustive is the most work that the candidates of one size may be expected to take.
	mostExhaustive = 3_000_000
	// perCandidate is what a search costs on the smallest board.
	perCandidate = 40
	mostCases    = 500
	// Repairs of up to sureSize are looked for even if that can prove nothing about the best so far.
	sureSize = 2
	// On a host of up to sureCells, every repair is.
	sureCells = 16
)

// tryAsDrawn looks for a tour with no change at all.
func (m *mender) tryAsDrawn(kind Kind, work float64) error {
	if m.least > 0 {
		return nil
	}
	p, o, n := m.Problem, m.options, float64(m.source.Len())
	p.Kind, o.MaxSteps = kind, int64(min(6*n+max(1, m.effort())*work/(n+perCandidate), 1<<62))
	result, err := Solve(m.ctx, p, o)
	switch {
	case err != nil:
		return err
	case result.Status == Found && kind == m.Kind:
		m.best = &Repaired{Result: result, Problem: p, Board: m.source.Board()}
	case result.Status == Found:
		return m.accept(nil, slices.Collect(result.Tour.All()), kind)
	case result.Status == Impossible && kind == m.Kind:
		m.least = 1
	}
	return nil
}

// confirm raises the bound from below by what the checker accepts about every repair at once.
func (m *mender) confirm(f *front) error {
	if f.contradicts() {
		_, err := f.host.admit(refutedBy(refute.Stated(f.task.Question)))
		if err == nil {
			m.least = repair.Endless
		}
		return err
	}
	if f.host.divided {
		return nil
	}
	fault, err := check.Divides(m.ctx, f.host.rules(), f.census.Division)
	if fault != nil {
		err = fmt.Errorf("%w: a count of pieces and colours failed its check: %s", errInternal, fault.Reason)
	}
	if err == nil {
		f.host.divided, m.least = true, f.census.Next(m.least)
	}
	return err
}

// contradicts reports whether the question contradicts itself on the host in a way that no choice of squares can mend.
func (f *front) contradicts() bool {
	t := f.task
	if ends := t.Ends(); t.Kind == question.Open && len(ends) == 2 && t.Graph.HasEdge(ends[0], ends[1]) {
		// The two ends alone would be an open tour; and with hops, a new hole may part them.
		fixed := len(slices.DeleteFunc(slices.Clone(t.Fixed), func(fixed bool) bool { return !fixed }))
		if own := f.host.source.Own(); fixed == 2 || own != nil && !own.IsPlain() {
			return false
		}
	}
	return refute.Stated(t.Question) != nil
}

// exhaust looks from below: it tries every candidate of one size after another, while they can be afforded.
func (m *mender) exhaust(f *front) error {
	proving := m.isAsked(f.variant)
	if f.census.Next(m.least) == 0 {
		if err := m.tryAsDrawn(f.kind, m.patienceWith(f)); err != nil {
			return err
		}
	}
	for size := f.census.Next(max(1, m.least)); ; size = f.census.Next(size + 1) {
		if proving = proving && m.least > 0; proving {
			m.least = size
		}
		if size >= m.fewest() || !m.isWorthTrying(f, size) {
			return nil
		}
		refuted, err := m.tryEach(f, size)
		if err != nil {
			return err
		}
		proving = proving && refuted
	}
}

// patienceWith returns the work to spend on the board as it was drawn. Which changes are allowed makes no difference to that.
func (m *mender) patienceWith(f *front) float64 {
	if f.only == m.only {
		return atLength
	}
	return 0
}

// isWorthTrying reports whether the size can be afforded, and is small or a step towards a proof that can be too.
func (m *mender) isWorthTrying(f *front, size int) bool {
	if f.task.Graph.Len() <= sureCells {
		return true
	}
	last := m.fewest() - 1
	if size <= sureSize {
		last = size
	}
	for ; size <= last; size = f.census.Next(size + 1) {
		if f.census.Count(size)*m.workOfCandidate() > mostExhaustive*max(1, m.effort()) {
			return false
		}
	}
	return true
}

func (m *mender) workOfCandidate() float64 {
	const cellsPerSquare = 16 // a hole is that much quicker to handle
	work := m.source.Len() + perCandidate
	if own := m.source.Own(); own != nil {
		work = work*own.HopCount() + own.Board().Rows()*own.Board().Cols()/cellsPerSquare
	}
	return float64(work)
}

// tryEach stops at the first candidate that has a tour. It reports whether the checker has ruled out them all.
func (m *mender) tryEach(f *front, size int) (refuted bool, err error) {
	refuted, cases := true, 0.0
	for cells := range f.census.Candidates(size) {
		result, err := m.try(f.task.Graph.IDsOf(cells), f.kind)
		cases += float64(result.Stats.Backtracks)
		if err != nil || m.fewest() <= size || cases*m.workOfCandidate() > mostExhaustive*max(1, m.effort()) {
			return false, err
		}
		refuted = refuted && result.Status == Impossible
	}
	return refuted, nil
}

// try gives the checked answer of a short search on the changed board, and accepts the repair if that is a tour.
func (m *mender) try(cells []int64, kind Kind) (Result, error) {
	p, err := m.changed(cells)
	if err = errors.Join(err, m.ctx.Err()); err != nil {
		return Result{}, err
	}
	p.Kind = kind
	rest, err := newRun(m.ctx, p, Options{MaxMemory: m.options.MaxMemory})
	if err != nil {
		// No square is left; or with hops, a new hole has taken away a required move.
		return Result{Status: Impossible}, nil //nolint:nilerr // such a board is no repair
	}
	q, err := rest.question()
	if err != nil {
		return Result{}, err
	}
	outcome := searchExactly(m.ctx, q, exact.Options{Placements: int64(q.Graph.Len()) + mostCases, Memory: rest.memory, Terse: true})
	result := resultOf(q, outcome.Status, outcome.Tour, "")
	if outcome.Refutation != nil {
		result = refutedBy(outcome.Refutation)
	}
	result.Stats.count(outcome.Work)
	if result, err = rest.admit(result); err == nil && result.Status == Found {
		err = m.accept(cells, q.Graph.IDsOf(outcome.Tour), kind)
	}
	return result, err
}
