package notation_test

import (
	"encoding/json"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/knight/graph"
	"example.com/knight/hamilton"
	"example.com/knight/hamilton/notation"
)

// randomMadePuzzle favours small and thin boards, whose grids are the likeliest to pass for something else.
func randomMadePuzzle(t *testing.T, seed int64) (*graph.Board, hamilton.Puzzle) {
	random := rand.New(rand.NewPCG(uint64(seed), 13))
	rows, cols, holes := 1+random.IntN(1+random.IntN(12)), 1+random.IntN(1+random.IntN(12)), 0.4*random.Float64()*random.Float64()
	board, _ := graph.Mask(rows, cols, func(graph.Square) bool { return random.Float64() > holes })
	if board.Len() == 0 || board.Len() > 30 {
		return nil, hamilton.Puzzle{}
	}
	leaper, _ := graph.ParseLeaper([]string{"knight", "wazir"}[random.IntN(2)])
	p, squares := hamilton.Problem{Graph: graph.New(board, leaper)}, slices.Collect(board.Squares())
	for _, end := range []*hamilton.Endpoint{&p.Start, &p.End} {
		if at := hamilton.At(board.ID(squares[random.IntN(len(squares))])); random.IntN(3) == 0 && at != p.Start {
			*end = at
		}
	}
	grade := []hamilton.Difficulty{hamilton.Easy, hamilton.Hard}[seed%8/7]
	puzzle, err := hamilton.MakePuzzle(t.Context(), p, hamilton.PuzzleOptions{Difficulty: grade, Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	return board, puzzle
}

func checkReadsAs(t *testing.T, text string, board *graph.Board, want hamilton.Problem) {
	t.Helper()
	got, err := notation.ReadBoard(strings.NewReader(text), notation.BoardOptions{})
	if err != nil {
		t.Errorf("%v, in\n%s", err, text)
		return
	}
	slices.SortFunc(got.Clues, func(a, b hamilton.Clue) int { return a.Step - b.Step })
	sameSize := got.Board.Rows() == board.Rows() && got.Board.Cols() == board.Cols()
	sameBoard := sameSize && slices.Equal(slices.Collect(got.Board.Squares()), slices.Collect(board.Squares()))
	if !sameBoard || got.Start != want.Start || got.End != want.End || !slices.Equal(got.Clues, want.Clues) {
		t.Errorf("read as %s:\n%s", got.Reading, text)
	}
}

func writable(board *graph.Board, p hamilton.Problem) bool {
	encoder, _ := notation.NewEncoder(board, notation.EncoderOptions{})
	return encoder.WriteClues(io.Discard, p) == nil
}

// Only a board of one or two squares may be refused.
func TestWrittenPuzzlesReadBack(t *testing.T) {
	made := 0
	for seed := range int64(800) {
		board, puzzle := randomMadePuzzle(t, seed)
		if puzzle.Result.Status != hamilton.Found {
			continue
		}
		made++
		var text strings.Builder
		if board.Len() <= 2 && !writable(board, puzzle.Problem) {
			continue
		}
		for _, labelled := range []bool{false, min(board.Rows(), board.Cols()) > 1} {
			encoder, _ := notation.NewEncoder(board, notation.EncoderOptions{Labelled: labelled, FromZero: seed%2 == 0})
			if err := encoder.WriteClues(&text, puzzle.Problem); err != nil {
				t.Fatal(err)
			}
			checkReadsAs(t, text.String(), board, puzzle.Problem)
			text.Reset()
		}

		encoder, _ := notation.NewEncoder(board, notation.EncoderOptions{})
		if err := encoder.WritePuzzle(&text, puzzle); err != nil {
			t.Fatal(err)
		}
		var object struct{ Clues [][3]int }
		if err := json.Unmarshal([]byte(text.String()), &object); err != nil {
			t.Fatal(err)
		}
		if !slices.EqualFunc(object.Clues, puzzle.Problem.Clues, func(got [3]int, want hamilton.Clue) bool {
			return board.ID(graph.Square{Row: got[0], Col: got[1]}) == want.Node && got[2] == want.Step
		}) {
			t.Errorf("want the clues %v in %s", puzzle.Problem.Clues, &text)
		}
		answer, err := notation.ReadAnswer(strings.NewReader(text.String()), board)
		if err != nil || !slices.Equal(answer.Walk, slices.Collect(puzzle.Result.Tour.All())) {
			t.Errorf("read %v, %v from %s", answer.Walk, err, &text)
		}
	}
	if made < 200 {
		t.Errorf("only %d puzzles were made", made)
	}
}
