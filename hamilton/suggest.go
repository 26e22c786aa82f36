package hamilton

import (
	"context"
	"errors"
	"slices"

	"gonum.org/v1/gonum/graph/simple"

	"example.com/knight/graph"
	"example.com/knight/hamilton/internal/exact"
	"example.com/knight/hamilton/internal/question"
	"example.com/knight/hamilton/internal/suggest"
)

// A Suggestion says which nodes to remove so that a problem has a tour.
type Suggestion struct {
	_ [0]func()

	Result  Result  // the answer to the problem as it was asked
	Found   bool    // Result is Impossible, and a removal was found
	Remove  []int64 // in order of ID; never an end or a node of a required move
	Tour    Tour    // of the graph without them
	Minimal bool    // it is proved that no smaller removal leaves a tour
}

// Suggest solves the problem and, if it has no tour, looks for as few nodes as
// it can whose removal leaves one. It stops when it has proved that no fewer
// will do, when it has long found nothing better, or when the context ends.
// It refuses clues, whose steps would lose their meaning.
func Suggest(ctx context.Context, p Problem, o Options) (Suggestion, error) {
	r, err := newRun(ctx, p, o)
	if err == nil {
		err = r.within(exact.Knows, "a suggestion of squares to remove")
	}
	if err != nil {
		return Suggestion{}, err
	}
	result, err := Solve(ctx, p, o)
	suggestion := Suggestion{Result: result}
	if err != nil || result.Status != Impossible {
		return suggestion, err
	}
	q, err := r.question()
	if err != nil {
		_, err = r.undecided(err)
		return suggestion, err
	}
	var fault error
	found := suggest.Find(ctx, q, func(removed []int32, placements int64) (question.Status, []int64, question.Work) {
		answer, err := r.solveWithout(q, removed, placements)
		if errors.Is(err, errInternal) {
			fault = err
		}
		return question.Status(answer.Status), slices.Collect(answer.Tour.All()), question.Work{Backtracks: answer.Stats.Backtracks}
	}, o.Seed)
	if found == nil || fault != nil {
		return suggestion, fault
	}
	suggestion.Found, suggestion.Minimal, suggestion.Remove = true, found.Minimal, q.Graph.IDsOf(found.Removed)
	closed := len(found.Tour) >= 3 && r.without(suggestion.Remove).Graph.HasEdgeBetween(found.Tour[0], found.Tour[len(found.Tour)-1])
	suggestion.Tour = Tour{nodes: slices.Values(found.Tour), length: len(found.Tour), closed: closed}
	return suggestion, nil
}

// solveWithout gives the checked answer of a short search on the graph less some nodes.
// With hops, a new hole also takes away the steps that landed on it, and it is an error if a required one goes.
func (r *run) solveWithout(whole *question.Question, removed []int32, placements int64) (Result, error) {
	rest, err := newRun(r.ctx, r.without(whole.Graph.IDsOf(removed)), Options{MaxMemory: r.options.MaxMemory})
	if err != nil {
		return Result{}, err
	}
	q, err := rest.question()
	if err != nil {
		return Result{}, err
	}
	outcome := searchExactly(r.ctx, q, exact.Options{Placements: placements, Memory: rest.memory, Terse: true})
	result := resultOf(q, outcome.Status, outcome.Tour, "")
	if outcome.Refutation != nil {
		result = refutedBy(outcome.Refutation)
	}
	result.Stats.count(outcome.Work)
	return rest.admit(result)
}

// without returns the problem about the graph less some of its nodes.
func (d *description) without(ids []int64) Problem {
	p := d.Problem
	if g := d.source.Own(); g != nil {
		holes := make([]graph.Square, len(ids))
		for i, id := range ids {
			holes[i] = g.Board().Square(id)
		}
		board, _ := g.Board().Without(holes...) // they are squares, of a board that has been copied whole
		p.Graph = g.On(board)
		return p
	}
	rest := simple.NewUndirectedGraph()
	for nodes := p.Graph.Nodes(); nodes.Next(); {
		if id := nodes.Node().ID(); rest.Node(id) == nil {
			rest.AddNode(simple.Node(id))
		}
		for onward := p.Graph.From(nodes.Node().ID()); onward.Next(); {
			if u, v := nodes.Node().ID(), onward.Node().ID(); u < v {
				rest.SetEdge(simple.Edge{F: simple.Node(u), T: simple.Node(v)})
			}
		}
	}
	for _, id := range ids {
		rest.RemoveNode(id)
	}
	p.Graph = rest
	return p
}
