package textbook

import (
	"context"
	"math"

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

// A search goes depth first through the walks. The walk's path is its stack.
type search struct {
	*walk
	cursor []int32 // for each node on the path, where in the move table its untried moves begin
	// maxBacktracks is the count at which advance breaks off, leaving the walk as it is.
	maxBacktracks int64

	// These refine plain backtracking, where they are set.
	deadEnds *deadEnds
	splits   *splits
	rank     func(moves []int32) // reorders the head's moves on arrival
}

func newSearch(w *walk) *search {
	return &search{walk: w, cursor: make([]int32, w.graph.Len()), maxBacktracks: math.MaxInt64}
}

// first looks for one tour, from each start in turn.
func (s *search) first() Outcome {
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
	s.arrive(start)
	return true
}

// advance searches on until the walk is a tour. It fails once it has undone the start, and at a limit.
func (s *search) advance() bool {
	for len(s.path) > 0 && s.work.Backtracks < s.maxBacktracks {
		if s.left() == 0 {
			return true
		}
		v := s.nextMove()
		if v == none {
			s.retreat()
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

// arrive readies the moves of the new head, v.
func (s *search) arrive(v int32) {
	s.cursor[v] = s.offsets[v]
	if s.splits != nil && s.splits.apart() {
		s.cursor[v] = s.offsets[v+1]
	} else if s.rank != nil && s.left() > 0 {
		s.work.Attempts += int64(len(s.moves(v)))
		s.rank(s.moves(v))
	}
}

// nextMove returns the head's next move worth making, or none.
func (s *search) nextMove() int32 {
	u := s.head()
	untried := s.targets[s.cursor[u]:s.offsets[u+1]]
	tried, next := len(untried), none
	for i, v := range untried {
		if s.legal(v) && (s.deadEnds == nil || s.deadEnds.allow(v)) {
			tried, next = i+1, v
			break
		}
	}
	s.cursor[u] += int32(tried)
	if s.rank == nil { // ranking has counted them all already
		s.work.Attempts += int64(tried)
	}
	return next
}

func (s *search) retreat() {
	v := s.pop()
	s.work.Backtracks++
	if s.deadEnds != nil {
		s.deadEnds.unvisit(v)
	}
}
