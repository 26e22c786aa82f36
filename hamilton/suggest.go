package hamilton

import (
	"context"
	"errors"

	"gonum.org/v1/gonum/graph/simple"

	"example.com/knight/graph"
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
	if len(p.Clues) > 0 {
		return Suggestion{}, errors.New("squares to remove cannot be suggested for a board with clues")
	}
	result, err := Solve(ctx, p, o)
	suggestion := Suggestion{Result: result}
	if err != nil || result.Status != Impossible {
		return suggestion, err
	}
	if p, err = p.normalised(); err != nil {
		return suggestion, err
	}
	q, err := p.flatten(ctx)
	if ctx.Err() != nil {
		return suggestion, nil
	} else if err != nil {
		return suggestion, err
	}
	reduce := q.Without
	if g, ok := p.Graph.(*graph.Graph); ok && g.HopCount() > 1 {
		reduce = func(removed []int32) *question.Question { return p.without(q.Graph.IDsOf(removed)).afresh(ctx) }
	}
	found := suggest.Find(ctx, q, reduce, o.Seed)
	if found == nil {
		return suggestion, nil
	}
	suggestion.Found, suggestion.Minimal = true, found.Minimal
	suggestion.Remove, suggestion.Tour = q.Graph.IDsOf(found.Removed), walkOf(found.Rest, found.Tour)
	if err := confirm(ctx, p.without(suggestion.Remove), found.Rest, Result{Status: Found, Tour: suggestion.Tour}); err != nil {
		return Suggestion{Result: result}, err
	}
	return suggestion, nil
}

// without returns the problem about the graph less some of its nodes.
func (p Problem) without(ids []int64) Problem {
	if g, isBoard := p.Graph.(*graph.Graph); isBoard {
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

// afresh copies a reduced problem from its board: with hops, a new hole also
// takes away the steps that landed on it. It returns nil if a required one goes.
func (p Problem) afresh(ctx context.Context) *question.Question {
	if p.Validate() != nil {
		return nil
	}
	q, _ := p.flatten(ctx)
	return q
}
