package count

import (
	"context"
	crypto "crypto/rand"
	"encoding/binary"
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"

	"example.com/knight/hamilton/internal/question"
	"example.com/knight/internal/adjacency"
)

// MaxSampleBytes is the most that the tables for exact samples may take, in memory or on disk.
const MaxSampleBytes = 1_000_000_000

// Sample yields n tours that answer q, drawn independently, each of those that [Tours] counts as likely as
// any other. It yields none if there are none. The tours, and whether the error is [ErrTooLarge], depend only on
// the question, n and the seed. That error comes before any tour. Any other is a [*Limit] or the context's.
//
// A tour with no fixed end begins at its lower end, or if it is Closed, at node 0.
func Sample(ctx context.Context, q *question.Question, n int64, seed int64, maxMemory int64, yield func(tour []int32) bool) error {
	if !q.Constraints().Within(Knows) {
		return ErrTooLarge
	}
	// The order of the states decides which tour has which number. So they are laid out by one worker, and as if under one limit.
	c := newCounter(Settings{MaxMemory: MaxSampleBytes})
	c.workers, c.memory.pages = c.workers[:1], newMemory(maxMemory).room()/int64(c.memory.pageWords)
	defer c.close()
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], uint64(seed))
	s := &sampler{question: q, random: rand.NewChaCha8(key)}
	if q.Graph.Len() < 3 {
		return s.drawTiny(ctx, n, yield)
	}
	if err := s.prepare(ctx, c); err != nil || s.tours.Sign() == 0 {
		return err
	}
	return s.draw(ctx, n, yield)
}

type sampler struct {
	question *question.Question
	random   *rand.ChaCha8
	tables   *tables
	cycles   *big.Int // in the tables
	tours    *big.Int // fewer than those, if paths that close must be thrown away
}

// prepare keeps the tables of the first term, whose cycles include every tour.
func (s *sampler) prepare(ctx context.Context, c *counter) error {
	s.tours = new(big.Int)
	q := fromStart(*s.question)
	terms := termsOf(q)
	if len(terms) == 0 || terms[0].circuit == nil {
		return nil
	}
	p, err := bestPlan(ctx, terms[0].circuit, inOnePart)
	if err == nil {
		s.tables, err = c.tabulate(ctx, terms[0].circuit, p, MaxSampleBytes)
	}
	if limit, reached := errors.AsType[*Limit](err); reached && !limit.ofDisk {
		return ErrTooLarge
	} else if err != nil {
		return err
	}
	if s.cycles, err = s.tables.total(ctx); err != nil {
		return err
	}
	s.tours.Set(s.cycles)
	for _, t := range terms[1:] {
		n, err := c.cycles(ctx, t.circuit)
		if err != nil {
			return err
		}
		s.tours.Add(s.tours, times(n, t.factor(q)))
	}
	return nil
}

func (s *sampler) draw(ctx context.Context, n int64, yield func([]int32) bool) error {
	const mostNodes, mostCycles = 1 << 20, 1 << 14 // in a batch, which takes one pass through the tables
	tries, _ := new(big.Rat).SetFrac(s.cycles, s.tours).Float64()
	for n > 0 {
		ranks := make([]*big.Int, int(min(1.1*tries*float64(n)+8, float64(mostNodes/s.tables.circuit.Len()+1), mostCycles)))
		for i := range ranks {
			ranks[i], _ = crypto.Int(s.random, s.cycles) // the generator cannot fail
		}
		cycles, err := s.tables.unrank(ctx, ranks)
		if err != nil {
			return err
		}
		for _, c := range cycles {
			tour := s.tourOf(c)
			if s.question.Kind == question.Open && s.question.Graph.HasEdge(tour[0], tour[len(tour)-1]) {
				continue
			}
			if n--; !yield(tour) || n == 0 {
				return nil
			}
		}
	}
	return nil
}

// tourOf numbers a cycle of the circuit as the question wants.
func (s *sampler) tourOf(c cycle) []int32 {
	q := fromStart(*s.question)
	if q.Kind != question.Closed {
		return s.oriented(c.from(q.Graph.Len())[1:])
	}
	tour := c.from(max(q.Start, 0))
	eitherWay := q.Start != adjacency.None && q.End == adjacency.None
	if tour[1] == q.End || eitherWay && s.random.Uint64()&1 == 1 {
		slices.Reverse(tour[1:])
	}
	return s.oriented(tour)
}

// oriented reverses a tour that has a fixed end at the wrong end.
func (s *sampler) oriented(tour []int32) []int32 {
	if tour[0] == s.question.End || tour[len(tour)-1] == s.question.Start {
		slices.Reverse(tour)
	}
	return tour
}

func (s *sampler) drawTiny(ctx context.Context, n int64, yield func([]int32) bool) error {
	for exists := tinyTours(*s.question).Sign() > 0; exists && n > 0 && ctx.Err() == nil; n-- {
		if !yield(s.oriented(allNodes(s.question.Graph.Len()))) {
			return nil
		}
	}
	return ctx.Err()
}
