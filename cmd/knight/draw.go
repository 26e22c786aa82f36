package main

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"example.com/knight/analysis/draw"
	"example.com/knight/graph"
	"example.com/knight/hamilton"
	"example.com/knight/hamilton/notation"
)

type drawCommand struct {
	answer answerFlags
	output outputFlags
	first  firstStep
	upto   int
}

func newDrawCommand() *cobra.Command {
	c := drawCommand{first: 1}
	cmd := &cobra.Command{
		Use:   "draw BOARD [FILE]",
		Short: "Draw a board, with a tour, a partial walk or a proof",
		Long: `Draw a board and its clues, with the tour, partial walk or proof in FILE.

FILE is in any form that 'knight verify' reads. It is checked first, against the
question that the flags ask.`,
		Example: `  knight draw puzzle.txt -o puzzle.svg
  knight draw 8 tour.txt --title "A tour from a book" -o tour.svg
  knight draw 8 tour.txt --upto 12 -o lesson.svg
  knight draw 4x9 proof.json --closed -o why.svg`,
		Args: arguments("BOARD", "[FILE]"),
		RunE: c.run,
	}
	c.answer.register(cmd)
	c.output.register(cmd, "svg", "dot")
	cmd.Flags().IntVar(&c.upto, "upto", 0, "draw the first `N` steps, and the onward moves from each square that could come next")
	cmd.Flags().Var(&c.first, "first", "the number of the first step, if not as in FILE")
	return cmd
}

func (c *drawCommand) run(cmd *cobra.Command, args []string) error {
	switch lesson := cmd.Flags().Changed("upto"); {
	case lesson && c.upto < 1:
		return fmt.Errorf("--upto must be at least 1, not %d", c.upto)
	case lesson && len(args) == 1:
		return errors.New("--upto needs a FILE that holds the walk")
	}
	if err := c.output.prepare(); err != nil {
		return err
	}
	g, problem, answer, err := c.answer.load(cmd, args)
	if err != nil {
		return err
	}
	if err := draw.CheckSize(g.Board()); err != nil {
		return err
	}
	if len(args) > 1 {
		if err := c.accept(cmd, g.Board(), problem, answer); err != nil {
			return fmt.Errorf("cannot draw %s: %w", fileLabel(args[1]), err)
		}
		if answer.First == 0 && !cmd.Flags().Changed("first") {
			c.first = 0
		}
	}
	ctx, options := cmd.Context(), c.first.number(c.output.pictureOptions())
	return c.output.write(func(w io.Writer) error {
		switch {
		case len(args) == 1:
			return draw.Board(ctx, w, problem, options)
		case answer.Proof != nil:
			return draw.NoTour(ctx, w, problem, answer.Reason, answer.Proof, options)
		case c.upto > 0:
			return draw.Lesson(ctx, w, problem, slices.Values(answer.Walk), c.upto, options)
		}
		return draw.Tour(ctx, w, problem, slices.Values(answer.Walk), options)
	})
}

// accept keeps a picture from showing what is not so. A walk may stop short, but what is drawn of it must be right.
func (c *drawCommand) accept(cmd *cobra.Command, board *graph.Board, problem hamilton.Problem, answer notation.Answer) error {
	if answer.Proof != nil && c.upto > 0 {
		return errors.New("--upto needs a walk, and the file holds a proof")
	}
	verdict, err := c.answer.check(cmd.Context(), problem, answer)
	switch {
	case err != nil || verdict.Valid:
		return err
	case answer.Proof != nil:
		return fmt.Errorf("%s; a proof needs the flags that it was made with", verdict.Reason)
	case verdict.Step == 0 && 0 < len(answer.Walk) && len(answer.Walk) < board.Len():
		return nil
	case c.upto > 0 && verdict.Step > c.upto:
		return nil
	case answer.Partial && verdict.Step == board.Len():
		return nil // the heuristic visited every square, but did not end as it was asked to
	}
	return errors.New(verdict.Reason)
}
