package count

import (
	"context"
	"fmt"
	"math/big"
	"runtime"

	"example.com/knight/hamilton/internal/question"
	"example.com/knight/internal/adjacency"
)

// Knows is the constraints that a question may have.
const Knows = question.FixedEnds | question.RequiredMoves

// Settings say how to count. They never change a count.
type Settings struct {
	// MaxMemory bounds the tables, in bytes.
	MaxMemory int64
	// Progress, which may be nil, is told the share of the work that is done, from 0 to 1.
	Progress func(share float64)
}

// A counter holds what the sweeps for one question share.
type counter struct {
	memory   *memory
	workers  []worker
	progress *meter
	layers   [2]layer // of the left and the right sweep
	sharded  []group
	starts   []int32 // of the shards
}

func newCounter(s Settings) *counter {
	c := &counter{memory: &memory{limit: s.MaxMemory}, progress: &meter{report: s.Progress, span: 1}}
	c.workers = make([]worker, runtime.GOMAXPROCS(0))
	return c
}

// Tours counts the tours that answer q, whose constraints must be within [Knows]. With neither
// end fixed it counts drawings, and otherwise numberings. The error is a
// [*Limit] or the context's.
func Tours(ctx context.Context, q *question.Question, s Settings) (*big.Int, error) {
	c := newCounter(s)
	defer c.close()
	return c.tours(ctx, *q)
}

// ByStart counts the numberings that start on each node, and is otherwise as [Tours].
func ByStart(ctx context.Context, q *question.Question, s Settings) ([]*big.Int, error) {
	c := newCounter(s)
	defer c.close()
	if q.Kind == question.Closed && q.Start == adjacency.None && q.End == adjacency.None {
		return c.everyStartAlike(ctx, *q)
	}
	counts := make([]*big.Int, q.Graph.Len())
	starts, twin := distinctStarts(q)
	for i, v := range starts {
		fromHere := *q
		fromHere.Start = v
		leave := c.progress.enter(i, len(starts))
		n, err := c.tours(ctx, fromHere)
		if err != nil {
			return nil, err
		}
		counts[v] = n
		leave()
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
	symmetries := symmetriesOf(q)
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
	if q.Start == adjacency.None {
		q.Start, q.End = q.End, q.Start // reversing each tour changes no count
	}
	switch {
	case q.Graph.Len() < 3:
		return tinyTours(q), nil
	case q.Kind == question.Closed:
		return c.closedTours(ctx, q)
	case q.Kind == question.Open:
		return c.openTours(ctx, q)
	}
	return c.cycles(ctx, pathCircuit(&q))
}

// tinyTours counts on one or two nodes, where there is one path or none, and it is open.
func tinyTours(q question.Question) *big.Int {
	if q.Kind == question.Closed || q.Graph.Edges() != int(q.Graph.Len())-1 {
		return new(big.Int)
	}
	return big.NewInt(1)
}

func (c *counter) closedTours(ctx context.Context, q question.Question) (*big.Int, error) {
	if q.End != adjacency.None && !q.Graph.HasEdge(q.Start, q.End) {
		return new(big.Int), nil
	}
	cycles, err := c.cycles(ctx, cycleCircuit(&q))
	if err == nil && q.Start != adjacency.None && q.End == adjacency.None {
		return times(cycles, 2), nil
	}
	return cycles, err
}

// openTours counts all paths, less those that are a cycle with one edge left out.
func (c *counter) openTours(ctx context.Context, q question.Question) (*big.Int, error) {
	if q.End != adjacency.None {
		if q.Graph.HasEdge(q.Start, q.End) {
			return new(big.Int), nil
		}
		return c.cycles(ctx, pathCircuit(&q))
	}
	const parts = 8 // the paths are by far the greater part of the work
	leave := c.progress.enterRange(0, parts-1, parts)
	paths, err := c.cycles(ctx, pathCircuit(&q))
	leave()
	if err != nil || paths.Sign() == 0 {
		return paths, err
	}
	defer c.progress.enter(parts-1, parts)()
	cycles, err := c.cycles(ctx, cycleCircuit(&q))
	if err != nil {
		return nil, err
	}
	return paths.Sub(paths, times(cycles, waysToOpen(q))), nil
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

// cycles counts the Hamiltonian cycles of a circuit. A nil circuit has none.
func (c *counter) cycles(ctx context.Context, circuit *circuit) (*big.Int, error) {
	if circuit == nil {
		return new(big.Int), ctx.Err()
	}
	p, err := bestPlan(ctx, circuit)
	if err != nil {
		return nil, err
	}
	return c.follow(ctx, circuit, p)
}

func (c *counter) follow(ctx context.Context, circuit *circuit, p *plan) (*big.Int, error) {
	c.memory.width = p.width
	c.progress.expect(p.cost)
	left, right, err := c.halves(ctx, circuit, p)
	if err != nil {
		return nil, err
	}
	defer c.memory.release(left.layer, right.layer)
	return c.join(ctx, left, right)
}

// close hands large tables back before the caller can start another count,
// which the collector would let grow to their size again beside them.
func (c *counter) close() {
	const large = 32 << 20
	used := c.memory.used
	*c = counter{}
	if used > large {
		runtime.GC()
	}
}
