package textbook

import (
	"context"
	"slices"

	"example.com/knight/hamilton/internal/question"
)

// Backtrack takes the first legal move in move order, and undoes a step when there is none left to try.
func Backtrack(ctx context.Context, q *question.Question, s Settings) Outcome {
	return solve(ctx, q, s, func(w *walk) Outcome {
		stack := make([][]int32, w.graph.Len())
		extend := w.backtrackQuickly
		if w.trace != nil {
			extend = w.backtrack
		}
		return w.fromEachStart(func(start int32) bool { return w.begin(start) && extend(stack) })
	})
}

// DFS is Backtrack in the graph's own order of neighbours.
func DFS(ctx context.Context, q *question.Question, s Settings) Outcome {
	s.Steps = nil
	return Backtrack(ctx, q, s)
}

// fromEachStart runs a depth-first search from one start after another, until it finds a tour.
func (w *walk) fromEachStart(search func(start int32) (found bool)) Outcome {
	defer w.countAttemptsOnPath()
	for _, start := range w.enough(w.starts()) {
		if search(start) {
			return w.found()
		}
		if w.stopped {
			break
		}
	}
	return w.verdict()
}

// backtrack extends a walk of one node to a tour. It fails once it has undone
// the start, and at a limit. The stack keeps the untried moves of each earlier step.
func (w *walk) backtrack(stack [][]int32) bool {
	stack[0] = w.moves[w.head()]
	for len(w.path) > 0 && w.left() > 0 {
		depth := len(w.path) - 1
		next := slices.IndexFunc(stack[depth], w.legal)
		if next < 0 {
			w.undo()
			continue
		}
		v := stack[depth][next]
		if !w.place(v) {
			return false
		}
		stack[depth], stack[depth+1] = stack[depth][next+1:], w.moves[v]
	}
	return w.left() == 0
}

// backtrackQuickly is backtrack with no trace. The walk's legal, place and undo are written
// out here, because with their calls the loop is slower than the textbook's recursion.
func (w *walk) backtrackQuickly(stack [][]int32) bool {
	moves, visited := w.moves, w.visited
	untried := moves[w.head()]
	for depth := 0; depth < len(stack)-1; {
		for len(untried) > 0 && visited[untried[0]] {
			untried = untried[1:]
		}
		if len(untried) == 0 {
			w.work.Attempts += w.attemptsAt(w.pop())
			w.work.Backtracks++
			if depth--; depth < 0 {
				return false
			}
			untried = stack[depth]
			continue
		}
		v := untried[0]
		untried = untried[1:]
		if w.rules != nil && !w.rules.allow(w, v) {
			continue
		}
		if w.work.Placements == w.nextCheck && !w.checkLimits() {
			return false
		}
		w.work.Placements++
		w.push(v)
		stack[depth], untried = untried, moves[v]
		depth++
	}
	return true
}

// countAttemptsOnPath adds what is still owed: a step's attempts are otherwise counted when it is undone.
func (w *walk) countAttemptsOnPath() {
	for i := 1; i < len(w.path); i++ {
		w.work.Attempts += w.attemptsUpTo(w.path[i-1], w.path[i])
	}
}
