package cover

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/knight/hamilton/internal/questiontest"
	"example.com/knight/hamilton/internal/refute"
)

// eachCover visits a new cover of each question that the exact search would give one.
func eachCover(t *testing.T, visit func(questiontest.Case, *Cover)) {
	for q := range questiontest.Cases(1500) {
		if colouring := q.Graph.TwoColour(); refute.ByCounting(q.Question, colouring) == nil {
			visit(q, New(t.Context(), q.Question, colouring, int64(q.Seed)))
		}
	}
}

// checkMates holds the cover to its invariant: mates are mutual and distinct, and each is a forced move or a free one.
func checkMates(t *testing.T, seed uint64, c *Cover, full bool) {
	t.Helper()
	for u := range c.Len() {
		mates := c.nodes[u].mates
		for i, v := range mates {
			switch {
			case v == none && (full || i < len(c.Forced(u))):
				t.Fatalf("seed %d: %d lacks a mate", seed, u)
			case v == none:
			case !c.Uses(v, u) || mates[0] == mates[1] || slices.Contains(c.Forced(u), v) == c.IsFree(u, v):
				t.Fatalf("seed %d: %d has the mates %v, of which %v are forced", seed, u, mates, c.Forced(u))
			}
		}
	}
}

func TestACoverIsFoundIfThereIsATour(t *testing.T) {
	joined, short := 0, 0
	eachCover(t, func(q questiontest.Case, c *Cover) {
		c.Start()
		full := c.Complete()
		checkMates(t, q.Seed, c, full)
		switch {
		case full && c.Join(4):
			if joined++; !q.Accepts(c.Tour()) {
				t.Fatalf("seed %d: %v is no tour", q.Seed, c.Tour())
			}
		case !full && c.Sides() != nil:
			if short++; len(q.Tours()) > 0 || !isShort(c, c.Shortage()) {
				t.Fatalf("seed %d: the shortage %v is none", q.Seed, c.Shortage())
			}
		}
		checkMates(t, q.Seed, c, full)
	})
	if joined < 100 || short < 5 {
		t.Errorf("%d covers were joined, and %d fell short", joined, short)
	}
}

// isShort counts what the needy lack against the most that they can get.
func isShort(c *Cover, s Shortage) bool {
	balance := 0
	for _, u := range s.Givers {
		balance += 2 - len(c.Forced(u))
	}
	for _, u := range s.Needy {
		balance -= 2 - len(c.Forced(u))
		for _, v := range c.Free(u) {
			if !slices.Contains(s.Givers, v) {
				balance++
			}
		}
	}
	return balance < 0
}

func TestUndoFreesWhatWasDecided(t *testing.T) {
	eachCover(t, func(q questiontest.Case, c *Cover) {
		freeMoves := func() (free [][]int32) {
			for u := range c.Len() {
				free = append(free, slices.Sorted(slices.Values(c.Free(u))))
			}
			return free
		}
		r := rand.New(rand.NewPCG(q.Seed, 1))
		c.Start()
		before, mark := freeMoves(), c.Decided()
		for range 6 {
			u := r.Int32N(c.Len())
			if len(c.Free(u)) == 0 {
				continue
			}
			if v := c.Free(u)[r.IntN(len(c.Free(u)))]; r.IntN(2) == 0 && len(c.Forced(u)) < 2 && len(c.Forced(v)) < 2 {
				c.Force(u, v)
			} else {
				c.Bar(u, v)
			}
			checkMates(t, q.Seed, c, c.Complete())
		}
		if c.Undo(mark); !slices.EqualFunc(before, freeMoves(), slices.Equal) {
			t.Fatalf("seed %d: the free moves were %v, and are %v", q.Seed, before, freeMoves())
		}
		checkMates(t, q.Seed, c, false)
	})
}
