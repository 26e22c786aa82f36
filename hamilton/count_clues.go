package hamilton

import (
	"cmp"
	"context"
	"errors"
	"math/big"

	"example.com/knight/hamilton/internal/clues"
	"example.com/knight/hamilton/internal/question"
	"example.com/knight/hamilton/internal/textbook"
)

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
