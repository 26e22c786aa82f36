package hamilton

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	gonum "gonum.org/v1/gonum/graph"

	"example.com/knight/graph"
	"example.com/knight/hamilton/internal/question"
	"example.com/knight/internal/adjacency"
)

// Kind says whether a tour must return to its start.
type Kind int

// The kinds of tour.
const (
	Any    = Kind(question.Any)    // open or closed
	Open   = Kind(question.Open)   // the last node is not one move from the first
	Closed = Kind(question.Closed) // it is, and there are at least three nodes
)

// String returns "any", "open" or "closed".
func (k Kind) String() string {
	switch k {
	case Any:
		return "any"
	case Open:
		return "open"
	case Closed:
		return "closed"
	}
	return "Kind(" + strconv.Itoa(int(k)) + ")"
}

// An Endpoint is where a tour must start or end. The zero value leaves it free.
type Endpoint struct {
	id    int64
	fixed bool
}

// At fixes an end at the node with the given ID.
func At(id int64) Endpoint { return Endpoint{id, true} }

// ID returns the node at which the end is fixed, if it is.
func (e Endpoint) ID() (id int64, fixed bool) { return e.id, e.fixed }

// A Move is an edge, named by its two node IDs in either order.
type Move [2]int64

// A Clue says that a node is visited at a step. The first step is 1.
type Clue struct {
	Node int64
	Step int
}

// A Problem asks for a tour: a path that visits each node of a graph once.
type Problem struct {
	_ [0]func()

	// Graph may have any node IDs; loops are ignored. If it has a method
	// Label(id int64) string, reasons name its nodes by that.
	Graph gonum.Undirected
	Kind  Kind
	// Start and End fix the first and last node. They may be the same only on
	// a lone node, or with Closed, where that fixes the start alone.
	Start, End Endpoint
	// Require lists moves that the tour must use, in either direction. One may
	// be the closing move only with Closed.
	Require []Move
	Clues   []Clue
}

// Validate returns the error that [Solve] and the other functions would give for a malformed problem.
func (p Problem) Validate() error {
	_, err := p.normalised()
	return err
}

// normalised validates p, and drops the End of a closed tour that only repeats its Start.
func (p Problem) normalised() (Problem, error) {
	switch {
	case p.Graph == nil:
		return p, errors.New("the problem has no graph")
	case p.Kind < Any || p.Kind > Closed:
		return p, fmt.Errorf("unknown kind of tour %v", p.Kind)
	}
	size := p.size()
	if size == 0 {
		return p, errors.New("there is nothing to tour: no squares")
	}
	if err := cmp.Or(p.validEnd("start", p.Start), p.validEnd("end", p.End), p.validMoves(), p.validClues(size)); err != nil {
		return p, err
	}
	if p.Start.fixed && p.Start == p.End && size > 1 {
		if p.Kind != Closed {
			return p, fmt.Errorf("the start and the end are both %s: only a closed tour comes back to its start", p.name(p.Start.id))
		}
		p.End = Endpoint{}
	}
	return p, nil
}

func (p Problem) validEnd(role string, end Endpoint) error {
	if end.fixed && p.Graph.Node(end.id) == nil {
		return fmt.Errorf("the %s, %s, is %s", role, p.name(end.id), p.absence(end.id))
	}
	return nil
}

func (p Problem) validMoves() error {
	for _, move := range p.Require {
		if move[0] == move[1] || !p.Graph.HasEdgeBetween(move[0], move[1]) {
			return fmt.Errorf("the required move %s-%s is not a move on this board", p.name(move[0]), p.name(move[1]))
		}
	}
	return nil
}

func (p Problem) validClues(size int) error {
	for _, clue := range p.Clues {
		if p.Graph.Node(clue.Node) == nil {
			return fmt.Errorf("a clue is on %s, which is %s", p.name(clue.Node), p.absence(clue.Node))
		}
		if clue.Step < 1 || clue.Step > size {
			return fmt.Errorf("the clue on %s is step %d, but a tour of %d squares has steps 1 to %d", p.name(clue.Node), clue.Step, size, size)
		}
	}
	return nil
}

// absence says why an ID is no node.
func (p Problem) absence(id int64) string {
	g, isBoard := p.Graph.(*graph.Graph)
	switch {
	case !isBoard:
		return "not in the graph"
	case g.Board().InBounds(g.Board().Square(id)):
		return "a hole"
	}
	return "off the board"
}

// size returns the number of nodes. A gonum iterator may not know its length.
func (p Problem) size() int {
	nodes := p.Graph.Nodes()
	if n := nodes.Len(); n >= 0 {
		return n
	}
	return len(gonum.NodesOf(nodes))
}

func (p Problem) name(id int64) string {
	if labelled, ok := p.Graph.(interface{ Label(id int64) string }); ok {
		return labelled.Label(id)
	}
	return "node " + strconv.FormatInt(id, 10)
}

// flatten copies a normalised problem into the engines' arrays. If the context
// ends first, the error is the context's.
func (p Problem) flatten(ctx context.Context) (*question.Question, error) {
	g, err := adjacency.From(ctx, p.Graph)
	if err != nil {
		return nil, err
	}
	index := func(end Endpoint) int32 {
		if !end.fixed {
			return adjacency.None
		}
		return g.Index(end.id)
	}
	q := &question.Question{
		Graph: g, Kind: question.Kind(p.Kind), Start: index(p.Start), End: index(p.End),
		Name: func(v int32) string { return p.name(g.IDs[v]) },
	}
	if onBoard, ok := p.Graph.(*graph.Graph); ok {
		q.Shade = func(v int32) string { return shade(onBoard.Board(), onBoard.Board().Square(g.IDs[v])) }
	}
	for _, move := range p.Require {
		q.Require(g.Index(move[0]), g.Index(move[1]))
	}
	for _, clue := range p.Clues {
		q.Clues = append(q.Clues, question.Clue{Node: g.Index(clue.Node), Step: int32(clue.Step - 1)})
	}
	slices.SortFunc(q.Clues, func(a, b question.Clue) int { return int(cmp.Or(a.Step-b.Step, a.Node-b.Node)) })
	q.Clues = slices.Compact(q.Clues)
	return q, nil
}

// shade is a square's colour as in chess, where a1 is dark.
func shade(board *graph.Board, s graph.Square) string {
	if (board.Rows()-1-s.Row+s.Col)%2 == 0 {
		return "dark"
	}
	return "light"
}
