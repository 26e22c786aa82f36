package hamilton

import (
	"slices"

	"example.com/knight/hamilton/internal/clues"
	"example.com/knight/hamilton/internal/question"
	"example.com/knight/hamilton/internal/refute"
)

// fewCases bounds the exact search where it is only a first try.
const fewCases = 200

// puzzle answers a question with clues. The general engines know nothing of
// clues, but can show that there is no tour at all, and can place the two ends.
func (a *autoRun) puzzle(q *question.Question) Result {
	if r := refute.Quick(q); r != nil {
		return refutedBy(r)
	}
	if reason := refute.Clues(q); reason != "" {
		return Result{Status: Impossible, Reason: reason, Stats: Stats{Engine: "refutation"}}
	}
	rest := withCluesAsEnds(q)
	placements := int64(q.Graph.Len()) + fewCases
	if len(rest.Clues) == 0 {
		placements = unbounded
	}
	result := a.exact(rest, placements)
	if rest.Start != q.Start || rest.End != q.End {
		result.Proof = nil // it takes for granted ends that the checker was not given
	}
	if len(rest.Clues) == 0 || result.Status == Impossible {
		return result
	}
	if result := a.turnClosedTour(q); result.Status == Found {
		return result
	}
	return a.searchClues(rest)
}

// withCluesAsEnds turns the clues on the first and last step into ends. The
// result is the same question only if [refute.Clues] finds no conflict.
func withCluesAsEnds(q *question.Question) *question.Question {
	rest := *q
	rest.Clues = nil
	for _, clue := range q.Clues {
		switch clue.Step {
		case 0:
			rest.Start = clue.Node
		case q.Graph.Len() - 1:
			rest.End = clue.Node
		default:
			rest.Clues = append(rest.Clues, clue)
		}
	}
	return &rest
}

func hasLoneClue(q *question.Question) bool { return len(q.Clues) == 1 && len(q.Ends()) == 0 }

// startingOnClue asks for a closed tour from a lone clue's square. Each such
// tour meets the clue once its numbers are turned round.
func startingOnClue(q *question.Question) *question.Question {
	closed := *q
	closed.Kind, closed.Start, closed.Clues = question.Closed, q.Clues[0].Node, nil
	return &closed
}

func (a *autoRun) turnClosedTour(q *question.Question) Result {
	if !hasLoneClue(q) || q.Kind == question.Open || q.Kind == question.Any && len(q.Required) > 0 {
		return Result{}
	}
	result := a.exact(startingOnClue(q), int64(q.Graph.Len())+fewCases)
	if result.Status == Found {
		ids := slices.Collect(result.Tour.All())
		first := len(ids) - int(q.Clues[0].Step)
		result.Tour.nodes = slices.Values(slices.Concat(ids[first:], ids[:first]))
	}
	return result
}

// searchClues lets two searches take ever longer turns: deduction is the better
// where clues are many, and Warnsdorff's rule where they are few.
func (a *autoRun) searchClues(q *question.Question) Result {
	n := int64(q.Graph.Len())
	var search *clues.Search
	if n <= clues.MaxNodes {
		search = clues.NewSearch(q, a.options.Seed)
	}
	var result Result
	for turn, guesses := int64(0), n; a.ctx.Err() == nil && a.allow(1) > 0; turn, guesses = turn+1, guesses+guesses/8+1 {
		if result = a.warnsdorff(q, a.options.Seed+turn, 4*guesses); result.Status == Undecided && search != nil {
			search.Restart()
			search.Work = question.Work{}
			status, tour := search.Next(a.ctx, a.allow(guesses))
			a.work.Add(search.Work)
			result = resultOf(q, status, tour, "clue search")
		}
		if result.Status != Undecided {
			break
		}
	}
	if result.Status == Impossible {
		result.Reason = "the clues cannot all hold: every way to fill in the steps between them fails"
	}
	return result
}
