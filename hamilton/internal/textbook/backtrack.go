package textbook

import (
	"context"
	"math"
	"slices"

	"example.com/knight/hamilton/internal/question"
)

// Backtrack takes the first legal move in move order, and undoes a step when there is none left to try.
func Backtrack(ctx context.Context, q *question.Question, s Settings) Outcome {
	return solve(ctx, q, s, func(w *walk) Outcome { return newSearch(w).first() })
}

// DFS is Backtrack in the graph's own order of neighbours.
func DFS(ctx context.Context, q *question.Question, s Settings) Outcome {
	s.Board = nil
	return Backtrack(ctx, q, s)
}

// Pruned is Backtrack that turns back as soon as the unvisited nodes have too many dead ends, or fall apart.
func Pruned(ctx context.Context, q *question.Question, s Settings) Outcome {
	return solve(ctx, q, s, func(w *walk) Outcome {
		search := newSearch(w)
		search.deadEnds, search.splits = newDeadEnds(w), newSplits(w)
		return search.first()
	})
}

// A search goes depth first through the walks.
type search struct {
	*walk
	// choices is the stack. For each node on the path it holds none, and above
	// that the moves still to try from there, with the next one on top.
	choices []int32
	// maxBacktracks is the count at which advance breaks off, leaving the walk as it is.
	maxBacktracks int64

	// These refine plain backtracking, where they are set.
	deadEnds *deadEnds
	splits   *splits
	rank     func(choices []int32) // reorders the head's choices, the best last
}

func newSearch(w *walk) *search { return &search{walk: w, maxBacktracks: math.MaxInt64} }

// first looks for one tour, from each start in turn.
func (s *search) first() Outcome {
	defer s.discountUntried()
	for _, start := range s.enough(s.starts()) {
		if s.open(start) && s.advance() {
			return s.found()
		}
		if s.stopped {
			break
		}
	}
	return s.verdict()
}

// open starts the search afresh on a node, unless a limit forbids it.
func (s *search) open(start int32) bool {
	if !s.begin(start) {
		return false
	}
	if s.deadEnds != nil {
		s.deadEnds.survey()
	}
	s.choices = s.choices[:0]
	s.arrive(start)
	return true
}

// advance searches on to the next tour. It fails once it has undone the start, and at a limit.
func (s *search) advance() bool {
	for len(s.choices) > 0 && s.work.Backtracks < s.maxBacktracks {
		if s.left() == 0 {
			return true
		}
		top := len(s.choices) - 1
		v := s.choices[top]
		if v == none {
			s.retreat()
			continue
		}
		s.choices = s.choices[:top]
		if s.deadEnds != nil && !s.deadEnds.allow(v) || !s.legal(v) {
			continue
		}
		if !s.place(v) {
			return false
		}
		if s.deadEnds != nil {
			s.deadEnds.visit(v)
		}
		s.arrive(v)
	}
	return false
}

// arrive stacks the choices of the new head, v.
func (s *search) arrive(v int32) {
	s.choices = append(s.choices, none)
	if s.left() == 0 || s.splits != nil && s.splits.apart() {
		return
	}
	moves, bottom := s.moves(v), len(s.choices)
	s.work.Attempts += int64(len(moves))
	// Each move is written, and kept only if it is free. That compiles to no
	// branch, where the processor would guess wrong half the time.
	choices, top, visited := slices.Grow(s.choices, len(moves))[:bottom+len(moves)], bottom, s.visited
	for i := len(moves) - 1; i >= 0; i-- {
		choices[top] = moves[i]
		top += oneIf(!visited[moves[i]])
	}
	if s.choices = choices[:top]; s.rank != nil {
		s.rank(choices[bottom:top])
	}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// retreat undoes the last step, whose choices are used up.
func (s *search) retreat() {
	s.choices = s.choices[:len(s.choices)-1]
	v := s.pop()
	s.work.Backtracks++
	if s.deadEnds != nil {
		s.deadEnds.unvisit(v)
	}
}

// discountUntried takes off the attempts that arrive counted ahead, and whose turn never came.
func (s *search) discountUntried() {
	for i := 1; i < len(s.path); i++ {
		moves := s.moves(s.path[i-1])
		s.work.Attempts -= int64(len(moves) - 1 - slices.Index(moves, s.path[i]))
	}
}
