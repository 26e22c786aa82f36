package count

import (
	"context"
	"fmt"
	"math/big"

	"example.com/knight/hamilton/internal/question"
	"example.com/knight/internal/adjacency"
)

// Knows is the constraints that a question may have.
const Knows = question.FixedEnds | question.RequiredMoves

// Tours counts the tours that answer q, whose constraints must be within [Knows]. With neither
// end fixed it counts drawings, and otherwise numberings. The error is a
// [*Limit] or the context's.
func Tours(ctx context.Context, q *question.Question, s Settings) (*big.Int, error) {
	return Run(s, func(s Settings) (*big.Int, error) { return s.counter.tours(ctx, *q) })
}

// ByStart counts the numberings that start on each node, and is otherwise as [Tours].
func ByStart(ctx context.Context, q *question.Question, s Settings) ([]*big.Int, error) {
	return Run(s, func(s Settings) ([]*big.Int, error) { return s.counter.byStart(ctx, q) })
}

func (c *counter) byStart(ctx context.Context, q *question.Question) ([]*big.Int, error) {
	if q.Kind == question.Closed && q.Start == adjacency.None && q.End == adjacency.None {
		return c.everyStartAlike(ctx, *q)
	}
	counts := make([]*big.Int, q.Graph.Len())
	starts, twin := distinctStarts(q)
	for _, v := range starts {
		fromHere := *q
		fromHere.Start = v
		n, err := c.tours(ctx, fromHere)
		if err != nil {
			return nil, err
		}
		counts[v] = n
	}
	for v := range counts {
		n := new(big.Int)
		if counts[twin[v]] != nil {
			n.Set(counts[twin[v]])
		}
		counts[v] = n
	}
	return counts, nil
}

func (c *counter) everyStartAlike(ctx context.Context, q question.Question) ([]*big.Int, error) {
	cycles, err := c.tours(ctx, q)
	if err != nil {
		return nil, err
	}
	counts := make([]*big.Int, q.Graph.Len())
	for v := range counts {
		counts[v] = times(cycles, 2)
	}
	return counts, nil
}

// distinctStarts returns the starts that need a count of their own, and for
// each node the first that a symmetry of the question maps it to.
func distinctStarts(q *question.Question) (starts, twin []int32) {
	symmetries := Symmetries(q)
	for v := range q.Graph.Len() {
		first := v
		for _, image := range symmetries {
			first = min(first, image[v])
		}
		twin = append(twin, first)
		allowed := (q.Start == adjacency.None || q.Start == v) && (q.End != v || q.Graph.Len() == 1)
		if first == v && allowed {
			starts = append(starts, v)
		}
	}
	return starts, twin
}

func (c *counter) tours(ctx context.Context, q question.Question) (*big.Int, error) {
	if unknown := q.Constraints() &^ Knows; unknown != 0 {
		return nil, fmt.Errorf("a sweep cannot take %v", unknown)
	}
	if q = fromStart(q); q.Graph.Len() < 3 {
		return tinyTours(q), nil
	}
	total := new(big.Int)
	for _, t := range termsOf(q) {
		n, err := c.cycles(ctx, t.circuit)
		if err != nil {
			return nil, err
		}
		total.Add(total, times(n, t.factor(q)))
	}
	return total, nil
}

// fromStart makes a lone fixed end the start. Reversing each tour changes no count.
func fromStart(q question.Question) question.Question {
	if q.Start == adjacency.None {
		q.Start, q.End = q.End, q.Start
	}
	return q
}

// tinyTours counts on one or two nodes, where there is one path or none, and it is open.
func tinyTours(q question.Question) *big.Int {
	if q.Kind == question.Closed || q.Graph.Edges() != int(q.Graph.Len())-1 {
		return new(big.Int)
	}
	return big.NewInt(1)
}

// A count is a sum of terms, each the cycles of a circuit times a factor.
type term struct {
	circuit *circuit // nil if it has no cycles
	factor  func(q question.Question) int
}

// termsOf takes a question on three nodes or more, which has an end only if it has a start.
func termsOf(q question.Question) []term {
	once := func(question.Question) int { return 1 }
	bothEnds := q.End != adjacency.None
	switch {
	case bothEnds && q.Kind != question.Any && q.Graph.HasEdge(q.Start, q.End) != (q.Kind == question.Closed):
		return nil
	case q.Kind == question.Closed && !bothEnds && q.Start != adjacency.None:
		return []term{{cycleCircuit(&q), func(question.Question) int { return 2 }}}
	case q.Kind == question.Closed:
		return []term{{cycleCircuit(&q), once}}
	}
	paths := pathCircuit(&q)
	if q.Kind == question.Any || bothEnds || paths == nil {
		return []term{{paths, once}}
	}
	// The open tours are all paths, less those that are a cycle with one edge left out.
	return []term{{paths, once}, {cycleCircuit(&q), func(q question.Question) int { return -waysToOpen(q) }}}
}

// waysToOpen returns how many edges of a cycle could each be left out to make
// a path from the start, or from anywhere if that is free. A required edge must stay.
func waysToOpen(q question.Question) int {
	if q.Start == adjacency.None {
		return int(q.Graph.Len()) - len(q.Required)
	}
	ways := 2
	for _, edge := range q.Required {
		if edge[0] == q.Start || edge[1] == q.Start {
			ways--
		}
	}
	return ways
}

func times(n *big.Int, factor int) *big.Int { return new(big.Int).Mul(n, big.NewInt(int64(factor))) }
