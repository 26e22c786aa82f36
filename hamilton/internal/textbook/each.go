package textbook

import (
	"context"
	"slices"

	"example.com/knight/hamilton/internal/question"
)

// Each yields every tour that answers the question, in a slice that it reuses. If the question
// fixes no step, a tour and its reverse are one, and so are a closed tour's rotations.
// It returns the limit that cut the list short, or "" if there was none.
func Each(ctx context.Context, q *question.Question, s Settings, yield func(tour []int32) bool) (limit string) {
	q, backwards := fromFixedEnd(q)
	w := newWalk(ctx, q, s)
	search := newSearch(w)
	search.deadEnds, search.splits = newDeadEnds(w), newSplits(w)
	tour := make([]int32, q.Graph.Len())
	for _, start := range w.enough(w.likelyStarts()) {
		for opened := search.open(start); opened && search.advance(); search.retreat() {
			if copy(tour, w.path); backwards {
				slices.Reverse(tour)
			}
			if !yield(tour) {
				return ""
			}
		}
		if w.stopped {
			return w.limitMet()
		}
	}
	return ""
}
