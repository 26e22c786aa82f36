package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.com/knight/analysis/draw"
	"example.com/knight/graph"
	"example.com/knight/hamilton"
	"example.com/knight/hamilton/notation"
)

type puzzleCommand struct {
	question   questionFlags
	files      puzzleFiles
	difficulty string
	seed       int64
	timeout    timeLimit
}

func newPuzzleCommand() *cobra.Command {
	c := puzzleCommand{timeout: timeLimit(time.Minute)}
	cmd := &cobra.Command{
		Use:   "puzzle BOARD",
		Short: "Make a clue puzzle with exactly one solution",
		Long: `Make a clue puzzle: a few squares are numbered, and exactly one tour fits them.

In an easy puzzle, some number always has only one square to move to. A medium
one needs pencil marks, but no guess. A hard one has no clue to spare.

Clues in BOARD are kept. The exit code is 1 if the board has no tour, and 3 if it
gives no puzzle of the grade, or a limit was reached.`,
		Example: `  knight puzzle 6 --difficulty easy
  knight puzzle 8 --difficulty hard --style print -o puzzle.pdf --solution key.pdf
  knight puzzle board.txt --closed --seed 7 -o puzzle.txt`,
		Args: arguments("BOARD"),
		RunE: c.run,
	}
	c.question.register(cmd)
	c.files.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&c.difficulty, "difficulty", string(hamilton.Medium), "the `GRADE`: easy, medium or hard")
	grades := []string{string(hamilton.Easy), string(hamilton.Medium), string(hamilton.Hard)}
	_ = cmd.RegisterFlagCompletionFunc("difficulty", cobra.FixedCompletions(grades, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
	_ = flags.MarkHidden("symmetry")                                                                                     // it is refused, with the reason
	flags.Int64Var(&c.seed, "seed", 0, "pick among puzzles by the number `N`")
	flags.Var(&c.timeout, "timeout", "give up reading and searching after this long; 0 for no limit")
	return cmd
}

func (c *puzzleCommand) run(cmd *cobra.Command, args []string) error {
	difficulty, err := hamilton.ParseDifficulty(c.difficulty)
	if err = cmp.Or(err, c.files.prepare(cmd)); err != nil {
		return err
	}
	g, puzzle, err := c.make(cmd, args[0], difficulty)
	switch {
	case errors.Is(err, errSlowInput):
		return c.answerWithout(nil, hamilton.Puzzle{Difficulty: difficulty, Result: hamilton.Result{Reason: err.Error()}})
	case err != nil:
		return err
	case puzzle.Result.Status != hamilton.Found:
		return c.answerWithout(g.Board(), puzzle)
	}
	if err := c.files.write(c.sheetOf(cmd.Context(), g.Board(), puzzle), c.keyOf(cmd.Context(), g.Board(), puzzle)); err != nil {
		return err
	}
	note(cmd, "T%s.", strings.TrimPrefix(puzzle.Result.Reason, "t"))
	if flags := flagsBesideGrid(g, puzzle.Problem); flags != "" && !c.files.sheet.isPicture() {
		note(cmd, "The grid does not hold all its rules: use it with %s.", flags)
	}
	return nil
}

// make keeps the time limit for the reading and the search, and away from the drawing.
func (c *puzzleCommand) make(cmd *cobra.Command, board string, difficulty hamilton.Difficulty) (*graph.Graph, hamilton.Puzzle, error) {
	ctx, stop := c.timeout.start(cmd.Context())
	defer stop()
	g, problem, err := c.question.loadWithin(c.timeout, cmd, board)
	if err == nil {
		err = cmp.Or(c.files.sheet.fitNumbers(g.Board()), c.files.key.fitNumbers(g.Board()))
	}
	if err != nil {
		return nil, hamilton.Puzzle{}, err
	}
	bar := newProgressBar(cmd, "Hiding clues")
	defer bar.clear()
	puzzle, err := hamilton.MakePuzzle(ctx, problem, hamilton.PuzzleOptions{Difficulty: difficulty, Seed: c.seed, Progress: bar.update})
	return g, puzzle, err
}

func (c *puzzleCommand) sheetOf(ctx context.Context, board *graph.Board, puzzle hamilton.Puzzle) func(io.Writer) error {
	return func(w io.Writer) error {
		switch out := &c.files.sheet; {
		case out.isPicture():
			return draw.Board(ctx, w, puzzle.Problem, out.pictureOptions())
		case out.format == "json":
			return jsonEncoder(board).WritePuzzle(w, puzzle)
		}
		encoder, err := notation.NewEncoder(board, notation.EncoderOptions{Labelled: c.files.sheet.onTerminal()})
		if err != nil {
			return err
		}
		return encoder.WriteClues(w, puzzle.Problem)
	}
}

func (c *puzzleCommand) keyOf(ctx context.Context, board *graph.Board, puzzle hamilton.Puzzle) func(io.Writer) error {
	return func(w io.Writer) error {
		out, tour := &c.files.key, puzzle.Result.Tour.All()
		switch {
		case out.isPicture():
			return draw.Tour(ctx, w, puzzle.Problem, tour, out.pictureOptions())
		case out.format == "json":
			return jsonEncoder(board).WritePuzzle(w, puzzle)
		}
		encoder, err := notation.NewEncoder(board, notation.EncoderOptions{Format: notation.Format(out.format), Labelled: out.onTerminal()})
		if err != nil {
			return err
		}
		return encoder.WriteTour(w, tour)
	}
}

// answerWithout says why there is no puzzle. Only JSON can hold that.
func (c *puzzleCommand) answerWithout(board *graph.Board, puzzle hamilton.Puzzle) error {
	sheet, status := &c.files.sheet, errUndecided
	if puzzle.Result.Status == hamilton.Impossible {
		sayNo(puzzle.Problem, puzzle.Result.Reason)
		status = errNo
	} else {
		remark("Undecided: %s.", puzzle.Result.Reason)
	}
	for _, out := range []*outputFlags{sheet, &c.files.key} {
		if out.path != "" && (out != sheet || out.format != "json") {
			remark("Nothing was written to %s.", out.path)
		}
	}
	asJSON := func(w io.Writer) error { return jsonEncoder(board).WritePuzzle(w, puzzle) }
	switch {
	case sheet.format != "json":
		return status
	case puzzle.Result.Status == hamilton.Impossible:
		return cmp.Or(sheet.write(asJSON), errNo)
	}
	return sheet.writeUndecided(asJSON)
}
