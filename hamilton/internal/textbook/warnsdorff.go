package textbook

import (
	"context"
	"math"

	"example.com/knight/hamilton/internal/question"
)

// Warnsdorff is backtracking that cuts dead ends, and tries first the node with the fewest onward moves.
func Warnsdorff(ctx context.Context, q *question.Question, s Settings) Outcome {
	return solve(ctx, q, s, func(w *walk) Outcome {
		search := newSearch(w)
		search.deadEnds = newDeadEnds(w)
		search.rank = func(moves []int32) {
			sortBy(moves, func(v int32) int32 {
				if w.visited[v] {
					return math.MaxInt32
				}
				return search.deadEnds.onward[v]
			})
		}
		for _, start := range w.enough(w.likelyStarts()) {
			if search.open(start) && search.advance() {
				return w.found()
			}
			if w.stopped {
				break
			}
		}
		return w.verdict()
	})
}

func sortBy(moves []int32, key func(int32) int32) {
	for i := 1; i < len(moves); i++ {
		for j := i; j > 0 && key(moves[j]) < key(moves[j-1]); j-- {
			moves[j], moves[j-1] = moves[j-1], moves[j]
		}
	}
}
