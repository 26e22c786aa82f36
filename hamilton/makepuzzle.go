package hamilton

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"example.com/knight/hamilton/internal/clues"
	"example.com/knight/hamilton/internal/question"
	"example.com/knight/internal/words"
)

// The most nodes that a puzzle may have, and a hard one.
const mostPuzzleNodes, mostHardNodes = 2500, 256

// PuzzleOptions choose the puzzle that [MakePuzzle] makes. The zero value gives a medium one.
type PuzzleOptions struct {
	_ [0]func()

	Difficulty Difficulty
	// Seed picks among puzzles. The same problem and seed give the same
	// puzzle on any number of cores, and a harder grade has no more clues.
	Seed int64
	// MaxSteps and MaxMemory are as in [Options]. The steps are those of all the searches together.
	MaxSteps, MaxMemory int64
	// Progress, if set, is told how many clues have been tried. It starts again with each pass over them.
	Progress func(Progress)
}

// A Puzzle is a problem that has exactly one solution, or else the reason why none was made.
type Puzzle struct {
	_ [0]func()

	// Result is [Found], with the solution as its tour; [Impossible], if the problem has
	// no tour; or [Undecided], if a limit was reached or no puzzle of the grade turned up.
	Result Result
	// Problem is the one that was asked. If Result is Found, it has its own clues and the added ones, in order of step.
	Problem    Problem
	Difficulty Difficulty
}

// MakePuzzle adds clues to a problem so that exactly one numbering answers it. It takes up to
// 2500 nodes, or 256 for a hard puzzle. A hard one of over 100 may be slow, so give the context a
// deadline. If that ends first, the result is [Undecided] and the error nil.
func MakePuzzle(ctx context.Context, p Problem, o PuzzleOptions) (Puzzle, error) {
	began := time.Now()
	difficulty, err := ParseDifficulty(string(cmp.Or(o.Difficulty, Medium)))
	if err != nil {
		return Puzzle{}, err
	}
	r, err := newRun(ctx, p, Options{Seed: o.Seed, MaxSteps: o.MaxSteps, MaxMemory: o.MaxMemory, Progress: o.Progress})
	if err == nil {
		err = r.within(clues.Knows, "a puzzle")
	}
	if err != nil {
		return Puzzle{}, err
	}
	puzzle := Puzzle{Problem: p, Difficulty: difficulty}
	if err = r.makePuzzle(&puzzle); err != nil {
		puzzle.Result, err = r.undecided(err)
	}
	puzzle.Result.Stats.count(r.work)
	puzzle.Result.Stats.Algorithm, puzzle.Result.Stats.Elapsed = Auto, time.Since(began)
	return puzzle, err
}

// makePuzzle fills in the result, and the clues if there is a puzzle.
func (r *run) makePuzzle(puzzle *Puzzle) error {
	if err := r.puzzleFits(mostPuzzleNodes, "a puzzle"); err != nil {
		return err
	}
	q, err := r.question()
	if err != nil {
		return err
	}
	s := setter{run: r, q: q}
	if puzzle.Result, err = s.solution(0); err != nil || puzzle.Result.Status == Impossible {
		return err
	}
	if puzzle.Difficulty == Hard {
		if err := r.puzzleFits(mostHardNodes, "a hard puzzle"); err != nil {
			return err
		}
	}
	draft, err := s.graded(puzzle.Result.Tour, puzzle.Difficulty)
	if err != nil {
		return err
	}
	return r.admitPuzzle(puzzle, draft.Puzzle())
}

func (r *run) puzzleFits(most int, what string) error {
	if n := r.source.Len(); n > most {
		return limit(fmt.Sprintf("%s are past the limit of %d for %s", words.Count(n, "square"), most, what))
	}
	return nil
}

// admitPuzzle lists the puzzle's solutions afresh, each through the gate, and lets it out only if there is just one.
func (r *run) admitPuzzle(puzzle *Puzzle, q *question.Question) error {
	p := puzzle.Problem
	p.Clues = nil
	for _, clue := range q.Clues {
		p.Clues = append(p.Clues, Clue{Node: q.Graph.IDs[clue.Node], Step: int(clue.Step) + 1})
	}
	confirming, err := newRun(r.ctx, p, r.options)
	if err != nil {
		return err
	}
	confirming.memory = r.memory
	var solutions []Tour
	err = confirming.admitEach(q, func(tour Tour) bool { solutions = append(solutions, tour); return len(solutions) < 2 }, func(yield func([]int32) bool) error { return confirming.eachSolution(q, confirming.settings(), yield) })
	if err != nil {
		return err
	}
	if len(solutions) != 1 {
		return fmt.Errorf("%w: the puzzle does not have exactly one solution", errInternal)
	}
	reason := fmt.Sprintf("the puzzle is %s, with %s and one solution", puzzle.Difficulty, words.Count(len(p.Clues), "clue"))
	puzzle.Problem, puzzle.Result = p, Result{Status: Found, Tour: solutions[0], Reason: reason}
	return nil
}
