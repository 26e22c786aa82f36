package estimate

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/knight/hamilton/internal/question"
	"example.com/knight/hamilton/internal/rotation"
	"example.com/knight/internal/adjacency"
)

const (
	// SampleKnows is the constraints that a question may have if its tours are to be sampled.
	SampleKnows = question.FixedEnds | question.RequiredMoves
	// MaxSampled is the most nodes of a graph whose tours are sampled.
	MaxSampled = 10_000
	// Chains is how many walks take turns to give a sample, and so how many tours [Sample] can use.
	Chains = 4
)

// ErrStuck says that no spacing of the samples makes them independent.
var ErrStuck = errors.New("walks from different tours do not forget where they began, so their samples would not be fair")

// Sample yields n tours that answer q, given one or more of them. Each is about as likely as any other, and nearly independent
// of the rest. The graph has 3 to [MaxSampled] nodes. The tours depend on the arguments alone, and a greater n only adds
// to them. The error is the context's, or before any tour, [ErrStuck].
func Sample(ctx context.Context, q *question.Question, tours [][]int32, n, seed int64, yield func(tour []int32) bool) error {
	if unknown := q.Constraints() &^ SampleKnows; unknown != 0 {
		return fmt.Errorf("a walk cannot take %v", unknown)
	}
	random, plan := rand.New(rand.NewPCG(uint64(seed), 1)), planOf(q)
	chains := make([]*chain, Chains)
	for i := range chains {
		chains[i] = plan.chain(tours[i%len(tours)], random.Uint64())
	}
	var spacing int64
	if !plan.leavesOneTour() {
		var err error
		if spacing, err = spacingOf(ctx, chains); err != nil {
			return err
		}
	}
	for ; n > 0; n -= Chains {
		turn := chains[:min(n, Chains)]
		if err := advance(ctx, turn, spacing); err != nil {
			return err
		}
		for _, c := range turn {
			if !yield(plan.numbered(c.now, random)) {
				return nil
			}
		}
	}
	return nil
}

// A plan states a question for the walk. With both ends fixed, a tour is a cycle through a move
// between them, real or not. So the walk's own ends are always free, but for a lone fixed one.
type plan struct {
	*question.Question
	isCycle bool
	kept    [][2]int32
}

func planOf(q *question.Question) plan {
	joined := *q
	bothEnds := len(q.Ends()) == 2
	if joined.Required = slices.Clone(q.Required); bothEnds {
		joined.Require(q.Start, q.End)
	}
	return plan{Question: q, isCycle: bothEnds || q.Kind == question.Closed, kept: joined.Required}
}

func (p plan) leavesOneTour() bool { return len(p.kept) >= int(p.Graph.Len())-1 }

func (p plan) chain(tour []int32, seed uint64) *chain {
	c := &chain{walk: rotation.NewWalk(p.Graph, seed), isCycle: p.isCycle, now: slices.Clone(tour)}
	switch n := len(tour); {
	case p.isCycle:
		// Each cycle can be opened at just as many moves that need not be kept.
		for i := range tour {
			if u, v := tour[i], tour[(i+1)%n]; !slices.Contains(p.kept, [2]int32{min(u, v), max(u, v)}) {
				c.now = slices.Concat(tour[i+1:], tour[:i+1])
				break
			}
		}
	case p.Start != adjacency.None:
		slices.Reverse(c.now)
		c.walk.Pin()
	case p.End != adjacency.None:
		c.walk.Pin()
	}
	c.wanted = rotation.Wanted{Open: !p.isCycle, Closed: p.isCycle || p.Kind == question.Any}
	c.walk.Begin(c.now)
	c.walk.Keep(p.kept)
	// With j nodes lost, an end has very roughly 3j/n ways to regain one. These odds make each further loss a little rarer.
	for lost := 1; lost < len(tour); lost++ {
		c.walk.Balance(len(tour)-lost, float64(len(tour))/float64(2*lost))
	}
	return c
}

// numbered turns the walk's path into a tour as the question wants it. One with no fixed end begins at its lower end, or if it is Closed, at node 0.
func (p plan) numbered(path []int32, random *rand.Rand) []int32 {
	tour := slices.Clone(path)
	if ends := p.Ends(); p.isCycle {
		at := slices.Index(path, append(ends, 0)[0])
		tour = slices.Concat(path[at:], path[:at])
		if len(ends) == 2 && tour[1] == p.End || len(ends) == 1 && random.IntN(2) == 0 {
			slices.Reverse(tour[1:])
		}
	}
	first, last := tour[0], tour[len(tour)-1]
	if first == p.End || last == p.Start || len(p.Ends()) == 0 && last < first {
		slices.Reverse(tour)
	}
	return tour
}
