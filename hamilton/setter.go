package hamilton

import (
	"fmt"

	"example.com/knight/hamilton/internal/clues"
	"example.com/knight/hamilton/internal/question"
)

// mostTries is how many drafts may miss a grade before it is given up.
const mostTries = 100

// A setter drafts puzzles until one has the grade. Each try has its own tour, and its own order of hiding clues.
type setter struct {
	*run
	q *question.Question
}

// seed keeps the tries of one seed apart from those of the next.
func (s setter) seed(try int) int64 { return s.options.Seed + int64(try)<<32 }

// solution gives a try its tour, or says that there is none. If that is undecided, the error is the limit.
func (s setter) solution(try int) (Result, error) {
	if s.allow(1) < 1 {
		return Result{}, limit(s.limitReached())
	}
	solving := *s.run
	solving.options.Seed = s.seed(try)
	result, err := solving.solve()
	s.work = solving.work
	if err == nil && result.Status == Undecided {
		err = limit(result.Reason)
	}
	return result, err
}

// graded works up through the grades, so that each can be held to the number of clues of the one below.
func (s setter) graded(first Tour, difficulty Difficulty) (*clues.Draft, error) {
	easy := s.easyDraft(first, 0)
	if difficulty == Easy {
		return easy, s.ctx.Err()
	}
	draft, try, err := s.firstOfGrade(Medium, 0, easy.Added())
	if difficulty == Hard && err == nil {
		below := easy
		if draft != nil {
			below = draft
		}
		draft, _, err = s.firstOfGrade(Hard, try, below.Added())
	}
	if draft == nil && err == nil {
		err = limit(fmt.Sprintf("no %s puzzle was found in %d tries: this %s may have only easier ones", difficulty, mostTries, s.q.Board()))
	}
	return draft, err
}

func (s setter) easyDraft(tour Tour, try int) *clues.Draft {
	draft := clues.NewDraft(s.q, tour.indices(s.q), s.seed(try), s.memory)
	if progress := s.options.Progress; progress != nil {
		draft.Progress = func(done, total int) { progress(Progress{Done: int64(done), Total: int64(total)}) }
	}
	draft.MakeEasy(s.ctx)
	return draft
}

// firstOfGrade returns the first draft, from the given try on, that has the grade and at most so many added clues, or nil.
//
// A few hard drafts need far more guesses than the rest. Those are dropped for the next, which is allowed a few more.
func (s setter) firstOfGrade(difficulty Difficulty, try, mostAdded int) (*clues.Draft, int, error) {
	guesses := int64(2000)
	for missed := 0; missed < mostTries; try++ {
		result, err := s.solution(try)
		if err != nil {
			return nil, 0, err
		}
		draft := s.easyDraft(result.Tour, try)
		draft.MakeMedium(s.ctx)
		draft.Guesses = s.allow(unbounded)
		finished := difficulty != Hard || draft.MakeHard(s.ctx, guesses)
		s.work.Add(draft.Work)
		switch {
		case s.ctx.Err() != nil:
			return nil, 0, s.ctx.Err()
		case !finished:
			guesses += guesses / 16
		case draft.IsEasy() || draft.Added() > mostAdded:
			missed++
		default:
			return draft, try, nil
		}
	}
	return nil, 0, nil
}
