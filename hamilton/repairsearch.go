package hamilton

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/knight/graph"
	"example.com/knight/hamilton/internal/budget"
	"example.com/knight/hamilton/internal/refute"
	"example.com/knight/hamilton/internal/repair"
	"example.com/knight/internal/adjacency"
)

// searchRepair is a variable so that a test can put a liar in its place.
var searchRepair = repair.Search

// A variant is a problem's kind of tour, with the changes that it allows.
type variant struct {
	kind Kind
	only Change
}

// variants returns the one that was asked, and then each stricter one. A repair for one of those serves too, and
// each is searched just as if it had been asked, so dropping a condition never costs a change.
func (m *mender) variants() (variants []variant) {
	kinds, changes := []Kind{m.Kind}, []Change{m.only}
	if m.Kind == Any {
		kinds = append(kinds, Closed)
	}
	if m.only == "" {
		changes = append(changes, Adding, Removing)
	}
	for _, only := range changes {
		for _, kind := range kinds {
			variants = append(variants, variant{kind, only})
		}
	}
	return variants
}

// A front is a variant with its host, and what counting says about it.
type front struct {
	variant
	host   *host
	task   *repair.Task
	census *repair.Census
}

// closeIn works from above and from below until the two meet, or the work is done. The error may be a limit.
func (m *mender) closeIn() error {
	if err := m.tryAsDrawn(m.Kind, briefly); err != nil || m.isOver() {
		return err
	}
	if err := m.construct(); err != nil || m.isOver() {
		return err
	}
	var reached error
	variants := m.variants()
	stages := []func(*front) error{m.search, m.exhaust}
	for i := 0; i < len(stages)*len(variants) && !m.isOver(); i++ {
		f, err := m.frontOf(variants[i%len(variants)])
		if f != nil && err == nil {
			err = stages[i/len(variants)](f)
		}
		// A variant that only removes squares may fit in memory where the others do not.
		if _, isLimit := errors.AsType[limit](err); isLimit {
			reached = cmp.Or(reached, err)
		} else if err != nil {
			return err
		}
		if m.options.Progress != nil {
			m.options.Progress(Progress{Done: int64(i + 1), Total: int64(len(stages) * len(variants))})
		}
	}
	return reached
}

// frontOf returns nil if counting shows that the variant has no better repair than the best so far.
func (m *mender) frontOf(v variant) (*front, error) {
	h, err := m.hostFor(v.only)
	if err != nil {
		return nil, err
	}
	f := &front{variant: v, host: h, task: h.taskFor(v)}
	f.census = repair.NewCensus(f.task)
	if m.isAsked(v) {
		if err := m.confirm(f); err != nil {
			return nil, err
		}
	}
	if f.census.Next(m.least) >= m.fewest() {
		return nil, nil
	}
	return f, nil
}

func (m *mender) isAsked(v variant) bool { return v == variant{m.Kind, m.only} }

func (m *mender) hasRoomFor(bytes int64) bool { return budget.Beside(m.options.MaxMemory, bytes) > 0 }

func (m *mender) effort() float64 { return cmp.Or(m.options.Effort, 1) }

// search looks from above.
func (m *mender) search(f *front) error {
	settings := repair.Settings{Seed: m.options.Seed, Effort: m.effort(), Least: f.census.Next(m.least)}
	if f.only != "" {
		settings.Effort /= 2 // there are fewer choices
	}
	graphs, err := m.graphsToSearch(f.host)
	for _, g := range graphs {
		t, q := *f.task, *f.task.Question
		if t.Question, q.Graph = &q, g; err != nil || m.isOver() || refute.Stated(&q) != nil {
			continue
		}
		if tour := searchRepair(m.ctx, &t, settings); tour != nil {
			err = m.offerTour(f, tour)
		}
	}
	if err != nil || m.isOver() {
		return err
	}
	return m.tryBare(f)
}

// graphsToSearch returns the host's graph if a move between two squares depends on no third. If it does, as with
// hops, any graph is a guess: one has the piece's single moves, and one also has the steps of the board as it was drawn.
func (m *mender) graphsToSearch(h *host) ([]*adjacency.Graph, error) {
	own := h.source.Own()
	if own == nil || own.IsPlain() {
		return []*adjacency.Graph{h.task.Graph}, nil
	}
	single, err := adjacency.From(m.ctx, graph.New(own.Board(), own.Leaper()))
	if err != nil {
		return nil, err
	}
	both := &adjacency.Graph{IDs: single.IDs, Board: single.Board, Offsets: []int32{0}}
	for u, id := range single.IDs {
		moves := slices.Clone(single.Neighbours(int32(u)))
		for _, to := range m.source.Own().AppendNeighbours(nil, id) {
			moves = append(moves, single.Index(to))
		}
		slices.Sort(moves)
		both.Targets = append(both.Targets, slices.Compact(moves)...)
		both.Offsets = append(both.Offsets, int32(len(both.Targets)))
	}
	return []*adjacency.Graph{both, single}, nil
}

// offerTour takes the repair that a tour of some of the host's cells stands for, if it is the best so far.
func (m *mender) offerTour(f *front, tour []int32) error {
	t := f.task
	isSquare := make([]bool, t.Graph.Len())
	for _, v := range tour {
		isSquare[v] = true
	}
	var cells []int64
	allowed := true
	for v, id := range t.Graph.IDs {
		if isSquare[v] != t.Drawn[v] {
			cells, allowed = append(cells, id), allowed && !t.Fixed[v] && isSquare[t.Twin[v]] == isSquare[v]
		}
	}
	var err error
	switch own := m.source.Own(); {
	case len(cells) >= m.fewest():
		return nil
	case !allowed:
		err = fmt.Errorf("%w: a repair changed a cell that must stay", errInternal)
	default:
		if err = m.accept(cells, t.Graph.IDsOf(tour), f.kind); err != nil && own != nil && !own.IsPlain() {
			_, err = m.try(cells, f.kind)
		}
	}
	// A search that is cut short hands over what it has, which need not be an answer.
	return cmp.Or(m.ctx.Err(), err)
}

// tryBare tries the fewest squares that must stay, or a lone one. The search never goes so low.
func (m *mender) tryBare(f *front) error {
	t := f.task
	var cells []int64
	needsOne := !slices.Contains(t.Fixed, true)
	for v, id := range t.Graph.IDs {
		if needsOne && t.Drawn[v] && t.Twin[v] == int32(v) {
			needsOne = false
		} else if t.Drawn[v] && !t.Fixed[v] {
			cells = append(cells, id)
		}
	}
	if len(cells) == 0 || len(cells) >= m.fewest() {
		return nil
	}
	_, err := m.try(cells, f.kind)
	return err
}

// accept takes a repair once its tour, which is of the given kind, has passed the gate on the changed board.
func (m *mender) accept(cells, tour []int64, kind Kind) error {
	p, err := m.changed(cells)
	if err != nil {
		return err
	}
	if kind != m.Kind {
		// A closed tour that must close by a required move answers nothing else.
		if tour = m.openedFor(tour); tour == nil {
			return nil
		}
	}
	closed := len(tour) >= 3 && p.Graph.HasEdgeBetween(tour[0], tour[len(tour)-1])
	r, err := newRun(m.ctx, p, m.options)
	if err != nil {
		return err
	}
	result, err := r.admit(Result{Status: Found, Tour: Tour{nodes: slices.Values(tour), length: len(tour), closed: closed}})
	if err != nil {
		return err
	}
	m.best = &Repaired{Result: result, Problem: p, Board: r.source.Board()}
	for _, id := range slices.Sorted(slices.Values(cells)) {
		if m.source.Node(id) == nil {
			m.best.Add = append(m.best.Add, id)
		} else {
			m.best.Remove = append(m.best.Remove, id)
		}
	}
	return nil
}

// openedFor numbers a cycle so that it has the problem's ends, and closes by no required move unless it may. It returns nil if none does.
func (d *description) openedFor(cycle []int64) []int64 {
	n := len(cycle)
	suits := func(first, last int64) bool {
		required := slices.Contains(d.Require, Move{first, last}) || slices.Contains(d.Require, Move{last, first})
		hasEnds := (!d.Start.fixed || d.Start.id == first) && (!d.End.fixed || d.End.id == last)
		return hasEnds && (!required || d.Kind == Closed)
	}
	for i, first := range cycle {
		last := cycle[(i+n-1)%n]
		if forwards := suits(first, last); forwards || suits(last, first) {
			tour := slices.Concat(cycle[i:], cycle[:i])
			if !forwards {
				slices.Reverse(tour)
			}
			return tour
		}
	}
	return nil
}
