package check

import (
	"context"

	"example.com/knight/hamilton/internal/proof"
	"example.com/knight/hamilton/internal/question"
	"example.com/knight/internal/adjacency"
)

// A tour is seen as a cycle. Unless it must be closed, the cycle passes through
// one more node, the outside, which has a move to every square and so joins the
// tour's two ends. Each step of a proof forces or bars moves of that cycle, or
// finds a contradiction. docs/proofs.md gives the argument for each rule.

type verdict uint8

const (
	free verdict = iota
	forced
	barred
)

type move [2]int32

func moveOf(u, v int32) move { return move{min(u, v), max(u, v)} }

type checker struct {
	q       *question.Question
	outside int32   // the number after the last square, which is a node only if the tour need not close
	nodes   int32   // the length of the cycle
	squares []int32 // the outside's neighbours
	known   map[move]verdict
	trail   []move // the keys of known, oldest first
	weight  []int64
}

type openCase struct {
	move  move
	trail int
}

// Proof returns nil if the steps show that q has no tour. Clues are left out of
// account, which only makes tours more. The error is the context's.
func Proof(ctx context.Context, q *question.Question, steps []proof.Step) (*Fault, error) {
	c := newChecker(q)
	var cases []openCase
	for i, step := range steps {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		mark := len(c.trail)
		contradiction, fault := c.apply(step)
		switch {
		case fault != nil:
			fault.Step = i + 1
			return fault, nil
		case step.Rule == proof.Case:
			cases = append(cases, openCase{c.trail[mark], mark})
		case contradiction && len(cases) > 0:
			last := cases[len(cases)-1]
			cases = cases[:len(cases)-1]
			c.forget(last.trail)
			c.learn(last.move, barred)
		case contradiction && i < len(steps)-1:
			return faultAt(i+2, "there are steps after the last contradiction"), nil
		case contradiction:
			return nil, nil
		}
	}
	return faultAt(0, "the proof ends without ruling out every case"), nil
}

func newChecker(q *question.Question) *checker {
	n := q.Graph.Len()
	c := &checker{q: q, outside: n, nodes: n, known: map[move]verdict{}, weight: make([]int64, n+1)}
	for _, required := range q.Required {
		c.learn(required, forced)
	}
	if q.Kind == question.Closed {
		if c.bothEndsFixed() && q.Graph.HasEdge(q.Start, q.End) {
			c.learn(moveOf(q.Start, q.End), forced)
		}
		return c
	}
	c.nodes++
	c.squares = make([]int32, n)
	for v := range n {
		c.squares[v] = v
		if v == q.Start || v == q.End {
			c.learn(moveOf(v, c.outside), forced)
		}
	}
	return c
}

func (c *checker) bothEndsFixed() bool {
	return c.q.Start != adjacency.None && c.q.End != adjacency.None
}

// learn records what is known of a move, unless something is already.
func (c *checker) learn(m move, v verdict) {
	if c.known[m] == free {
		c.known[m] = v
		c.trail = append(c.trail, m)
	}
}

func (c *checker) forget(mark int) {
	for _, m := range c.trail[mark:] {
		delete(c.known, m)
	}
	c.trail = c.trail[:mark]
}

// eachMove visits every move at u, barred or not.
func (c *checker) eachMove(u int32, visit func(v int32, known verdict)) {
	neighbours := c.squares
	if u != c.outside {
		neighbours = c.q.Graph.Neighbours(u)
		if c.nodes > c.outside {
			visit(c.outside, c.known[moveOf(u, c.outside)])
		}
	}
	for _, v := range neighbours {
		visit(v, c.known[moveOf(u, v)])
	}
}

func (c *checker) apply(step proof.Step) (contradiction bool, fault *Fault) {
	if c.q.Kind != question.Closed && c.outside == 1 {
		return false, faultAt(0, "a lone square is a tour")
	}
	nodes := make([]int32, len(step.Nodes))
	seen := make(map[int32]bool, len(nodes))
	for i, id := range step.Nodes {
		nodes[i] = c.q.Graph.Index(id)
		if nodes[i] == adjacency.None || seen[nodes[i]] {
			return false, faultAt(0, "node %d is not a square of this board, or is listed twice", id)
		}
		seen[nodes[i]] = true
	}
	switch step.Rule {
	case proof.Case:
		return false, c.assume(nodes)
	case proof.Weights:
		return c.weigh(nodes, step.Weights, step.Outside)
	case proof.Cut:
		return c.cut(nodes)
	case proof.Loop:
		return c.loop(nodes)
	case proof.OpenEnd:
		return c.openEnd(nodes)
	case proof.Stated:
		return c.stated()
	}
	return false, faultAt(0, "unknown rule %.40q", step.Rule)
}
