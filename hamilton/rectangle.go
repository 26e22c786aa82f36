package hamilton

import (
	"context"

	"example.com/knight/graph"
	"example.com/knight/hamilton/internal/construct"
	"example.com/knight/hamilton/internal/question"
	"example.com/knight/hamilton/internal/refute"
)

// mostUnconstructed is the size up to which the cycle cover is as quick as
// construction, and gives a tour with no seams to spoil its picture.
const mostUnconstructed = 64 * 64

// solveRectangle answers what it can about the knight on a large board with no
// holes, without copying the graph. The rest it leaves Undecided.
func solveRectangle(ctx context.Context, p Problem, seed int64) Result {
	g, ok := p.Graph.(*graph.Graph)
	if !ok || g.Leaper() != graph.Knight || g.HopCount() > 1 {
		return Result{}
	}
	board := g.Board()
	if !board.IsFull() || board.Len() <= mostUnconstructed || min(board.Rows(), board.Cols()) < 3 {
		return Result{}
	}
	// The top left corner has colour 0, and the cell after it in its row colour 1.
	colours := refute.Colours{
		Counts: [2]int{(board.Len() + 1) / 2, board.Len() / 2}, Plural: "squares", Sample: [2]int64{0, 1},
		Names: [2]string{shade(board, board.Square(0)), shade(board, board.Square(1))},
	}
	var ends []refute.End
	place := func(end Endpoint) *graph.Square {
		if !end.fixed {
			return nil
		}
		s := board.Square(end.id)
		ends = append(ends, refute.End{Name: board.Name(s), Colour: uint8((s.Row + s.Col) % 2)})
		return &s
	}
	request := construct.Request{Rows: board.Rows(), Cols: board.Cols(), Kind: question.Kind(p.Kind), Start: place(p.Start), End: place(p.End), Seed: seed}
	if r := colours.Refute(request.Kind, ends); r != nil {
		return refutedBy(r)
	}
	if len(p.Clues) > 0 {
		return Result{}
	}
	for _, move := range p.Require {
		request.Required = append(request.Required, [2]graph.Square{board.Square(move[0]), board.Square(move[1])})
	}
	plan := construct.Plan(ctx, request)
	if plan == nil {
		return Result{}
	}
	tour := Tour{nodes: plan.All, length: board.Len(), closed: plan.Closed}
	return Result{Status: Found, Tour: tour, Reason: tour.found(), Stats: Stats{Engine: "construction"}}
}
