// Package check confirms tours and proofs. It imports no engine, and never searches.
package check

import (
	"fmt"
	"iter"

	gonum "gonum.org/v1/gonum/graph"

	"example.com/knight/graph"
	"example.com/knight/hamilton/internal/question"
)

// Rules are what a tour must satisfy, in node IDs.
type Rules struct {
	Graph      gonum.Undirected
	Size       int
	Kind       question.Kind
	Start, End *int64
	Required   [][2]int64
	Clues      map[int][]int64 // the nodes that a step, counted from 1, must be
	Name       func(id int64) string
}

// A Fault is the first thing wrong with a tour or a proof.
type Fault struct {
	Step   int // from 1; 0 if no one step is at fault
	Reason string
}

func faultAt(step int, format string, args ...any) *Fault {
	return &Fault{step, fmt.Sprintf(format, args...)}
}

// Tour walks the tour once, asking only the graph itself.
func Tour(r Rules, tour iter.Seq[int64]) (closed bool, fault *Fault) {
	firstVisit := visitRecorder(r.Graph)
	unused := map[[2]int64]bool{}
	for _, move := range r.Required {
		unused[sorted(move[0], move[1])] = true
	}
	var first, last int64
	step := 0
	for id := range tour {
		step++
		if step == 1 {
			first = id
		}
		if joined := step > 1 && r.Graph.HasEdgeBetween(last, id); !joined {
			if r.Graph.Node(id) == nil {
				return false, faultAt(step, "%s is a hole or is off the board", r.Name(id))
			}
			if step > 1 {
				return false, faultAt(step, "%s to %s is not a legal move", r.Name(last), r.Name(id))
			}
		}
		if !firstVisit(id) {
			return false, faultAt(step, "%s is visited a second time", r.Name(id))
		}
		if fault := r.misplaced(step, id); fault != nil {
			return false, fault
		}
		if step > 1 && len(unused) > 0 {
			delete(unused, sorted(last, id))
		}
		last = id
	}
	if step < r.Size {
		return false, r.unvisited(step, firstVisit)
	}
	closed = step >= 3 && r.Graph.HasEdgeBetween(last, first)
	switch {
	case r.Kind == question.Closed && !closed:
		return closed, faultAt(step, "the tour is not closed: it ends on %s, with no move back to %s", r.Name(last), r.Name(first))
	case r.Kind == question.Open && closed:
		return closed, faultAt(step, "the tour is not open: it ends on %s, one move from %s", r.Name(last), r.Name(first))
	case r.Kind == question.Closed:
		delete(unused, sorted(last, first))
	}
	for _, move := range r.Required {
		if unused[sorted(move[0], move[1])] {
			return closed, faultAt(0, "the required move %s-%s is not used", r.Name(move[0]), r.Name(move[1]))
		}
	}
	return closed, nil
}

func (r *Rules) misplaced(step int, id int64) *Fault {
	if step == 1 && r.Start != nil && id != *r.Start {
		return faultAt(step, "the tour starts on %s, not on %s", r.Name(id), r.Name(*r.Start))
	}
	if step == r.Size && r.End != nil && id != *r.End {
		return faultAt(step, "the tour ends on %s, not on %s", r.Name(id), r.Name(*r.End))
	}
	if len(r.Clues) > 0 {
		for _, clued := range r.Clues[step] {
			if id != clued {
				return faultAt(step, "the tour is on %s, but the clue for this step is on %s", r.Name(id), r.Name(clued))
			}
		}
	}
	return nil
}

func (r *Rules) unvisited(steps int, firstVisit func(int64) bool) *Fault {
	missed := int64(1<<63 - 1)
	_, inOrder := r.Graph.(*graph.Graph)
	for nodes := r.Graph.Nodes(); nodes.Next(); {
		if id := nodes.Node().ID(); firstVisit(id) {
			if missed = min(missed, id); inOrder {
				break
			}
		}
	}
	return faultAt(0, "the tour visits %d of %d squares: it misses %s", steps, r.Size, r.Name(missed))
}

func sorted(a, b int64) [2]int64 { return [2]int64{min(a, b), max(a, b)} }

// visitRecorder returns a function that marks a node, and reports whether it was unmarked.
func visitRecorder(g gonum.Undirected) func(id int64) bool {
	const mostBits = 1 << 30
	if board, ok := g.(*graph.Graph); ok {
		if cells := board.Board().Rows() * board.Board().Cols(); cells <= mostBits {
			seen := make([]uint64, cells/64+1)
			return func(id int64) bool {
				was := seen[id/64]
				seen[id/64] |= 1 << (id % 64)
				return seen[id/64] != was
			}
		}
	}
	seen := map[int64]bool{}
	return func(id int64) bool {
		was := seen[id]
		seen[id] = true
		return !was
	}
}
