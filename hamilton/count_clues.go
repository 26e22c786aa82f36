package hamilton

import (
	"cmp"
	"context"
	"errors"
	"math/big"

	"example.com/knight/hamilton/internal/clues"
	"example.com/knight/hamilton/internal/question"
	"example.com/knight/hamilton/internal/textbook"
	"example.com/knight/internal/adjacency"
)

// withoutClues returns a question with no clues and the same count, if it knows of one.
func withoutClues(q *question.Question, byStart bool) (*question.Question, bool) {
	plain := *q
	plain.Clues = nil
	free := func(end, node int32) bool { return end == adjacency.None || end == node }
	// A closed tour's numbering can be turned until its only clue is the start.
	turnable := q.Kind == question.Closed && !byStart && len(q.Clues) == 1 && q.Start == adjacency.None && q.End == adjacency.None
	for _, clue := range q.Clues {
		switch {
		case (clue.Step == 0 || turnable) && free(plain.Start, clue.Node) && plain.End != clue.Node:
			plain.Start = clue.Node
		case clue.Step == q.Graph.Len()-1 && free(plain.End, clue.Node) && plain.Start != clue.Node:
			plain.End = clue.Node
		default:
			return nil, false
		}
	}
	return &plain, true
}

// countBySearch lists the numberings of a clue puzzle, and counts those that start on each node.
func countBySearch(ctx context.Context, q *question.Question, memory int64) ([]*big.Int, error) {
	counts, one := zeros(q.Graph.Len()), big.NewInt(1)
	tally := func(tour []int32) bool {
		counts[tour[0]].Add(counts[tour[0]], one)
		return true
	}
	var complete bool
	// Deduction is far quicker, but needs memory for each node and step. Backtracking needs next to none.
	if n := int64(q.Graph.Len()); n <= clues.MaxNodes && n*n <= memory {
		complete = clues.Each(ctx, q, tally)
	} else {
		complete = textbook.Each(ctx, q, textbook.Settings{}, tally) == ""
	}
	if !complete {
		return nil, cmp.Or(ctx.Err(), errors.New("the search for the puzzle's solutions stopped early"))
	}
	return counts, nil
}
