package hamilton

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/graph/simple"

	"example.com/knight/graph"
	"example.com/knight/hamilton/internal/question"
	"example.com/knight/hamilton/internal/repair"
	"example.com/knight/internal/adjacency"
	"example.com/knight/internal/words"
)

// A host is the problem on every cell that may be a square. Each move of any repaired board is one of the host's.
type host struct {
	*run
	task    repair.Task
	bytes   int64 // that a search takes
	divided bool  // the checker has confirmed its pieces and colours
}

// hostFor returns the host, or a limit if the search of it would not fit in memory.
func (m *mender) hostFor(only Change) (*host, error) {
	adds := only != Removing && !m.source.Board().IsFull()
	if h := m.hosts[adds]; h != nil {
		return h, nil
	}
	p := m.Problem
	p.Graph = m.source
	if adds {
		p.Graph = m.source.Own().On(m.widestBoard())
	}
	r, err := newRun(m.ctx, p, m.options)
	if err != nil {
		return nil, err
	}
	// The other host may be there too.
	need := 2*r.graphBytes() + repair.BytesPerCell*int64(r.source.Len())
	if err := r.source.CheckSize(); err != nil {
		return nil, err
	} else if !m.hasRoomFor(need) {
		return nil, limit(fmt.Sprintf("the memory limit was reached: a repair among %s needs about %s", words.Count(r.source.Len(), "cell"), words.Bytes(need)))
	}
	q, err := r.question()
	if err != nil {
		return nil, err
	}
	m.hosts[adds] = &host{run: r, task: m.taskOn(q), bytes: need}
	return m.hosts[adds], nil
}

// widestBoard fills every hole that may be filled.
func (m *mender) widestBoard() *graph.Board {
	board, kept := m.source.Board(), m.kept()
	widest, _ := graph.Mask(board.Rows(), board.Cols(), func(s graph.Square) bool { // it is no larger than a mask that exists
		id := board.ID(s)
		// A symmetry of the squares may take a hole off the rectangle, which has no ID.
		return board.Has(s) || !kept[id] && (m.symmetries == nil || !slices.Contains(m.twinsOf(id), -1))
	})
	return widest
}

// kept returns the cells that must stay as they are.
func (m *mender) kept() map[int64]bool {
	kept := map[int64]bool{}
	for _, id := range m.keep {
		for _, twin := range m.twinsOf(id) {
			kept[twin] = true
		}
	}
	return kept
}

// twinsOf returns, in order, the cells to which the symmetries that are kept take a cell, itself included.
func (m *mender) twinsOf(id int64) []int64 {
	board, twins := m.source.Board(), []int64{id}
	for _, symmetry := range m.symmetries {
		image := board.Image(board.Square(id), symmetry)
		// The quarter turn's inverse is the one symmetry that has no name.
		twins = append(twins, board.ID(image), board.ID(board.Image(board.Image(image, symmetry), symmetry)))
	}
	slices.Sort(twins)
	return slices.Compact(twins)
}

func (m *mender) taskOn(q *question.Question) repair.Task {
	g, kept := q.Graph, m.kept()
	t := repair.Task{Question: q, Board: m.source.Board(), Drawn: make([]bool, g.Len()), Fixed: make([]bool, g.Len()), Twin: adjacency.NewSets(g.Len())}
	for v, id := range g.IDs {
		t.Drawn[v], t.Fixed[v] = m.source.Node(id) != nil, kept[id]
		if m.symmetries != nil {
			twins := m.twinsOf(id)
			t.Twin[v] = g.Index(twins[(slices.Index(twins, id)+1)%len(twins)])
		}
	}
	return t
}

// taskFor returns the engine's task for a variant of the problem.
func (h *host) taskFor(v variant) *repair.Task {
	t, q := h.task, *h.task.Question
	t.Question, q.Kind = &q, question.Kind(v.kind)
	if v.only == Adding {
		t.Fixed = t.Drawn
	}
	return &t
}

// changed returns the problem with squares made of the given holes, and holes of the given squares.
func (d *description) changed(cells []int64) (Problem, error) {
	p := d.Problem
	g := d.source.Own()
	switch {
	case len(cells) == 0:
		return p, nil
	case g == nil:
		p.Graph = d.lessNodes(cells)
		return p, nil
	}
	old, next := g.Board(), slices.Sorted(slices.Values(cells))
	board, err := graph.Mask(old.Rows(), old.Cols(), func(s graph.Square) bool {
		if len(next) == 0 || next[0] != old.ID(s) {
			return old.Has(s)
		}
		next = next[1:]
		return !old.Has(s)
	})
	p.Graph = g.On(board)
	return p, err
}

func (d *description) lessNodes(ids []int64) *simple.UndirectedGraph {
	rest := simple.NewUndirectedGraph()
	for nodes := d.Graph.Nodes(); nodes.Next(); {
		u := nodes.Node().ID()
		if rest.Node(u) == nil {
			rest.AddNode(simple.Node(u))
		}
		for onward := d.Graph.From(u); onward.Next(); {
			if v := onward.Node().ID(); u < v {
				rest.SetEdge(simple.Edge{F: simple.Node(u), T: simple.Node(v)})
			}
		}
	}
	for _, id := range ids {
		rest.RemoveNode(id)
	}
	return rest
}
