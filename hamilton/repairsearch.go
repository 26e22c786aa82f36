package hamilton

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"example.com/knight/graph"
	"example.com/knight/hamilton/internal/refute"
	"example.com/knight/hamilton/internal/repair"
	"example.com/knight/internal/adjacency"
)

// searchRepair is a variable so that a test can put a liar in its place.
var searchRepair = repair.Search

// searchAll looks from above. The searches run side by side, but their tours are taken in order, so the cores make no difference.
func (m *mender) searchAll() error {
	ctx, stop := context.WithCancel(m.ctx)
	var searches sync.WaitGroup
	defer searches.Wait()
	defer stop()
	var waiting []func() error
	takeAllBut := func(n int) (err error) {
		for ; len(waiting) > n && err == nil && m.fewest() > m.least; waiting = waiting[1:] {
			err = waiting[0]()
		}
		return err
	}
	err := m.eachFront(func(f *front) error {
		graphs, err := m.graphsToSearch(f.host)
		if err != nil {
			return err
		}
		settings, tours := m.settingsFor(f), make(chan [][]int32, 1)
		searches.Go(func() { tours <- f.search(ctx, graphs, settings) })
		waiting = append(waiting, func() error { return m.offerTours(f, <-tours) })
		return takeAllBut(m.sideBySide() - 1)
	})
	// Even if the context has ended, the searches hand over what they have.
	return cmp.Or(takeAllBut(0), err)
}

// sideBySide returns how many searches may run at once.
func (m *mender) sideBySide() int {
	const mostBytes = 200 << 20
	var bytes int64
	for _, h := range m.hosts {
		bytes = max(bytes, h.bytes)
	}
	n := int64(runtime.GOMAXPROCS(0))
	for n > 1 && (n*bytes > mostBytes || !m.hasRoomFor(n*bytes)) {
		n--
	}
	return int(n)
}

func (m *mender) settingsFor(f *front) repair.Settings {
	settings := repair.Settings{Seed: m.options.Seed, Effort: m.effort(), Least: f.census.Next(m.least)}
	if f.only != "" {
		settings.Effort /= 2 // there are fewer choices
	}
	return settings
}

func (f *front) search(ctx context.Context, graphs []*adjacency.Graph, settings repair.Settings) (tours [][]int32) {
	for _, g := range graphs {
		t, q := *f.task, *f.task.Question
		if t.Question, q.Graph = &q, g; refute.Stated(&q) != nil {
			continue
		}
		if tour := searchRepair(ctx, &t, settings); tour != nil {
			tours = append(tours, tour)
		}
	}
	return tours
}

func (m *mender) offerTours(f *front, tours [][]int32) error {
	for _, tour := range tours {
		// A search that is cut short hands over what it has, which need not be an answer.
		if err := m.offerTour(f, tour); err != nil && m.ctx.Err() == nil {
			return err
		}
	}
	if m.isOver() {
		return nil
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
	return err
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
