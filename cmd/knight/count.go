package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.com/knight/analysis/draw"
	"example.com/knight/graph"
	"example.com/knight/hamilton"
)

type countCommand struct {
	question questionFlags
	output   outputFlags
	timeout  timeLimit
	memory   memoryLimit
	byStart  bool
}

func newCountCommand() *cobra.Command {
	var c countCommand
	cmd := &cobra.Command{
		Use:   "count BOARD",
		Short: "Count the tours exactly",
		Long: `Count the tours exactly, without listing them.

With no start, end or clues it counts drawings: a path and its reverse are one,
and a closed tour is one wherever it starts. Otherwise it counts numberings.
Mirror images and rotations always count apart.

The cost grows steeply with the board's shorter side, and gently with its length.
A clue puzzle is counted by search, however wide it is.`,
		Example: `  knight count 6 --closed                  the closed tours of 6×6
  knight count 5x200 --closed              a count of 247 digits
  knight count 5 --by-start                the tours from each square
  knight count 6 --by-start -o starts.svg  the same, as a heat map
  knight count puzzle.txt                  is the solution unique?`,
		Args: arguments("BOARD"),
		RunE: c.run,
	}
	c.question.register(cmd)
	c.output.register(cmd, "text", "json", "svg")
	flags := cmd.Flags()
	flags.BoolVar(&c.byStart, "by-start", false, "count the tours from each square; a picture always does")
	flags.Var(&c.timeout, "timeout", "give up after this long (default no limit)")
	flags.Var(&c.memory, "max-memory", "give up rather than let the tables outgrow this, as in 2GB (default half the machine's memory)")
	return cmd
}

func (c *countCommand) run(cmd *cobra.Command, args []string) error {
	if err := c.output.prepare(); err != nil {
		return err
	}
	limited, stop := c.timeout.start(cmd.Context())
	defer stop()
	g, problem, err := c.question.loadWithin(c.timeout, cmd, args[0])
	if errors.Is(err, errSlowInput) {
		return c.noCount(hamilton.CountResult{Reason: err.Error()})
	}
	if err == nil && c.output.isPicture() {
		err = draw.CheckSize(g.Board())
	}
	if err != nil {
		return err
	}
	result, err := c.count(limited, cmd, problem)
	if err != nil {
		return err
	}
	if result.Count == nil {
		return c.noCount(result)
	}
	write := func(w io.Writer) error { return c.write(cmd.Context(), w, g.Board(), problem, result) }
	if err := c.output.write(write); err != nil {
		return err
	}
	if c.output.format == "text" {
		note(cmd, "%s", explainCount(result, problem.Kind))
	}
	if result.Count.Sign() == 0 && !isQuiet(cmd) {
		suggestClosing(problem)
	}
	return nil
}

func (c *countCommand) noCount(result hamilton.CountResult) error {
	remark("No count: %s.", result.Reason)
	if c.output.format != "json" {
		return errUndecided
	}
	return c.output.writeUndecided(func(w io.Writer) error { return jsonEncoder(nil).WriteCount(w, result) })
}

func (c *countCommand) count(ctx context.Context, cmd *cobra.Command, problem hamilton.Problem) (hamilton.CountResult, error) {
	bar := newProgressBar(cmd, "counting")
	defer bar.clear()
	options := hamilton.Options{MaxMemory: int64(c.memory), Progress: bar.update}
	if c.byStart || c.output.isPicture() {
		return hamilton.CountByStart(ctx, problem, options)
	}
	return hamilton.Count(ctx, problem, options)
}

func (c *countCommand) write(ctx context.Context, w io.Writer, board *graph.Board, problem hamilton.Problem, result hamilton.CountResult) error {
	switch {
	case c.output.isPicture():
		return draw.Counts(ctx, w, problem, result, c.output.pictureOptions())
	case c.output.format == "json":
		return jsonEncoder(board).WriteCount(w, result)
	case c.byStart:
		counts := map[int64]string{}
		for id, n := range result.ByStart {
			counts[id] = n.String()
		}
		printGrid(w, board, counts)
	default:
		fmt.Fprintln(w, result.Count)
	}
	return nil
}

// explainCount says what was counted, since published counts differ by factors of 2 and of the board's size.
func explainCount(result hamilton.CountResult, kind hamilton.Kind) string {
	switch {
	case result.ByStart != nil:
		return fmt.Sprintf("Counted as numberings, %v in all: each direction counts.", result.Count)
	case result.Convention == hamilton.Numberings:
		return "Counted as numberings: each direction counts."
	case kind == hamilton.Closed:
		return "Counted as drawings: a closed tour is one, whatever its start and direction."
	}
	return "Counted as drawings: a path and its reverse are one."
}
