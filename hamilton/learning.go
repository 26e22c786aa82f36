package hamilton

import (
	"example.com/knight/hamilton/internal/learn"
	"example.com/knight/hamilton/internal/question"
)

// A learner is the learning search as the exact search's rival. It costs nothing until its first turn.
type learner struct {
	run        *run
	q          *question.Question
	placements int64

	turn    learn.Turn
	share   float64 // its effort for each arc that the exact search passes over
	outcome learn.Outcome
}

func (l *learner) takeTurn(arcs int64, work *question.Work) (settled bool) {
	if l.turn == nil {
		r := l.run
		l.turn = searchByLearning(r.ctx, l.q, learn.Options{Seed: r.options.Seed, Placements: l.placements, Memory: max(1, r.memory/2)})
		// With a 2-colouring the exact search can count, which learning cannot, and each has about half of the time.
		// Without one it goes by degrees alone, and learning has most of it.
		if l.share = 4; l.q.Graph.TwoColour().Bipartite {
			l.share = 0.25
		}
	}
	l.outcome = l.turn(int64(l.share*float64(arcs)), work)
	return l.outcome.Status != question.Undecided
}

func learnedResult(q *question.Question, outcome learn.Outcome) Result {
	result := resultOf(q, outcome.Status, outcome.Tour, "")
	if outcome.Refutation != nil {
		result = refutedBy(outcome.Refutation)
	}
	if result.Stats.Engine = "learning search"; outcome.Swept {
		result.Stats.Engine = "narrow sweep"
	}
	return result
}
