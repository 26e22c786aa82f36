package main

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/spf13/cobra"

	"example.com/knight/graph"
	"example.com/knight/hamilton"
	"example.com/knight/hamilton/notation"
)

// answerFlags belong to a command that is given a board, and a file that claims to answer a question about it.
type answerFlags struct {
	question questionFlags
	timeout  timeLimit
}

func (f *answerFlags) register(cmd *cobra.Command) {
	f.question.register(cmd)
	f.timeout = timeLimit(time.Minute)
	cmd.Flags().Var(&f.timeout, "timeout", "give up checking a proof after this long; 0 for no limit")
}

// load reads the question, and the file if the arguments name one.
func (f *answerFlags) load(cmd *cobra.Command, args []string) (*graph.Graph, hamilton.Problem, notation.Answer, error) {
	if len(args) > 1 && args[0] == "-" && args[1] == "-" {
		return nil, hamilton.Problem{}, notation.Answer{}, errors.New("BOARD and FILE cannot both be standard input")
	}
	g, problem, err := f.question.load(cmd, args[0])
	if err != nil || len(args) == 1 {
		return g, problem, notation.Answer{}, err
	}
	answer, err := readFile(args[1], func(r io.Reader) (notation.Answer, error) { return notation.ReadAnswer(r, g.Board()) })
	if err == nil {
		note(cmd, "%s: %s", fileLabel(args[1]), answer.Reading)
	}
	return g, problem, answer, err
}

// check returns errUndecided if the time runs out.
func (f *answerFlags) check(ctx context.Context, problem hamilton.Problem, answer notation.Answer) (hamilton.Verdict, error) {
	ctx, stop := f.timeout.start(ctx)
	defer stop()
	verdict, err := answer.Check(ctx, problem)
	if errors.Is(err, context.DeadlineExceeded) {
		remark("Undecided: checking the proof takes longer than %v; raise --timeout.", &f.timeout)
		return verdict, errUndecided
	}
	return verdict, err
}
