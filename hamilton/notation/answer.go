package notation

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"example.com/knight/graph"
	"example.com/knight/hamilton"
)

// An Answer is what a file claims: a tour, part of one, or a proof that there
// is none. It may be wrong: [Answer.Check] says.
type Answer struct {
	_ [0]func()

	// Walk is the node IDs in order. It ends early at a step that is on no one
	// cell of the board, such as a number that a grid skips.
	Walk []int64
	// First is the number that the file gives to the first step.
	First int
	// Partial says that the file is the result of a heuristic that gave up on Walk.
	Partial bool
	Proof   *hamilton.Proof
	Reason  string // the file's own words for why there is no tour
	// Reading says in one line, for people, how the file was understood.
	Reading string

	flaw    string // why Walk ends early
	misfit  string // why no step could be read
	returns bool   // the file repeats the first square at the end
}

var errSeveralTours = errors.New("the file holds several tours: give one at a time")

// ReadAnswer reads a tour of the board in any form that docs/input.md lists: a
// numbered grid, a list of chess squares or of coordinates, or the JSON of
// [Encoder.WriteResult], which may hold a proof or a partial walk instead.
//
// An error means that the file holds none of these. A wrong tour is no error.
func ReadAnswer(r io.Reader, board *graph.Board) (Answer, error) {
	contents, err := load(r, answerLimit)
	if err != nil {
		return Answer{}, err
	}
	if imageKind(contents) != "" {
		return Answer{}, errors.New("the file is an image, and a tour must be text")
	}
	a, err := parseAnswer(plain(contents), board)
	if err != nil {
		return Answer{}, err
	}
	if n := board.Len(); len(a.Walk) == n+1 && a.Walk[n] == a.Walk[0] && a.flaw == "" {
		a.Walk, a.returns = a.Walk[:n], true
		a.Reading += "; the first square is repeated at the end"
	}
	return a, nil
}

func parseAnswer(text string, board *graph.Board) (Answer, error) {
	if object, ok := findJSON(text, '{'); ok {
		return readResult(object, board)
	}
	var a Answer
	var err error
	t := surveyTour(text, board)
	switch {
	case t.isChess():
		a = readChessList(t)
	case t.total.numbers > 0:
		a, err = readNumbers(t)
	default:
		err = errors.New("the file holds no tour: no numbered grid, no list of squares or of coordinates, and no JSON result")
	}
	if t.ignored > 0 {
		a.Reading += "; " + counted(t.ignored, "line") + " of text ignored"
	}
	return a, err
}

// add appends a step, unless the walk has ended at an earlier one. The file calls the square by the name.
func (a *Answer) add(board *graph.Board, s graph.Square, name func() string) {
	switch {
	case a.flaw != "":
	case board.InBounds(s):
		a.Walk = append(a.Walk, board.ID(s))
	default:
		a.flaw = fmt.Sprintf("%.30s is off the %d×%d board", name(), board.Rows(), board.Cols())
	}
}

// Check says whether the file's tour answers the problem, or its proof refutes
// it. The verdict's reason names the first wrong step, in the file's own numbering.
// If the context ends while a proof is being checked, the error is the context's.
func (a Answer) Check(ctx context.Context, p hamilton.Problem) (hamilton.Verdict, error) {
	if a.Proof == nil {
		return a.checkTour(p)
	}
	verdict, err := hamilton.CheckProof(ctx, p, a.Proof)
	if verdict.Step > 0 {
		verdict.Reason = fmt.Sprintf("step %d of the proof: %s", verdict.Step, verdict.Reason)
	}
	return verdict, err
}

func (a Answer) checkTour(p hamilton.Problem) (hamilton.Verdict, error) {
	verdict, err := hamilton.CheckTour(p, slices.Values(a.Walk))
	walk := a.Walk
	switch {
	case err != nil:
		return verdict, err
	case a.misfit != "":
		return hamilton.Verdict{Reason: a.misfit}, nil
	case a.flaw != "" && verdict.Step == 0:
		verdict = hamilton.Verdict{Step: len(walk) + 1, Reason: a.flaw}
	case a.returns && verdict.Valid && !verdict.Closed:
		verdict = hamilton.Verdict{Step: len(walk) + 1, Reason: "the tour goes back to its first square, but no move closes it"}
	}
	if verdict.Step == 0 {
		return verdict, nil
	}
	step, number := verdict.Step, verdict.Step-1+a.First
	if step > 1 && step <= len(walk) && !p.Graph.HasEdgeBetween(walk[step-2], walk[step-1]) {
		verdict.Reason = fmt.Sprintf("from step %d to step %d: %s", number-1, number, verdict.Reason)
	} else {
		verdict.Reason = fmt.Sprintf("step %d: %s", number, verdict.Reason)
	}
	return verdict, nil
}
