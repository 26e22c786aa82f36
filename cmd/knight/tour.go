package main

import (
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"example.com/knight/hamilton"
)

type tourCommand struct {
	question questionFlags
	output   outputFlags
	timeout  timeLimit
	memory   memoryLimit
}

func newTourCommand() *cobra.Command {
	c := tourCommand{timeout: timeLimit(time.Minute)}
	cmd := &cobra.Command{
		Use:     "tour BOARD",
		Short:   "Find a tour, or say why there is none",
		Example: `  knight tour 8 --closed`,
		Args:    arguments("BOARD"),
		RunE:    c.run,
	}
	c.question.register(cmd)
	c.output.register(cmd, "moves")
	cmd.Flags().Var(&c.timeout, "timeout", "give up the search after this long; 0 for no limit")
	cmd.Flags().Var(&c.memory, "max-memory", "give up when the search's tables outgrow this, as in 2GB")
	return cmd
}

func (c *tourCommand) run(cmd *cobra.Command, args []string) error {
	if err := c.output.prepare(); err != nil {
		return err
	}
	g, problem, err := c.question.load(cmd, args[0])
	if err != nil {
		return err
	}
	ctx, stop := c.timeout.start(cmd.Context())
	defer stop()
	result, err := hamilton.Solve(ctx, problem, hamilton.Options{MaxMemory: int64(c.memory)})
	if err != nil {
		return err
	}
	switch result.Status {
	case hamilton.Impossible:
		remark("No tour: %s.", result.Reason)
		return errNo
	case hamilton.Undecided:
		remark("Undecided: %s.", result.Reason)
		return errUndecided
	}
	return c.output.write(func(w io.Writer) error {
		for id := range result.Tour.All() {
			fmt.Fprintln(w, g.Label(id))
		}
		return nil
	})
}
