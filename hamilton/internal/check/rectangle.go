package check

import (
	"example.com/knight/graph"
	"example.com/knight/hamilton/internal/proof"
	"example.com/knight/hamilton/internal/question"
)

// byArithmetic reports whether the proof is one colour step that holds on a knight's rectangle. That needs
// no pass over the board, which may be far too large for one. The board is connected and every move changes
// colour, so the step removes one colour, and leaves each square of the other as a piece.
func (r *Rules) byArithmetic(steps []proof.Step) bool {
	if len(steps) != 1 || steps[0].Rule != proof.Colour || len(steps[0].Nodes) != 1 {
		return false
	}
	if !r.Graph.IsKnightsRectangle() || r.Graph.Node(steps[0].Nodes[0]) == nil {
		return false
	}
	board := r.Graph.Board()
	colour := func(s graph.Square) int { return (s.Row + s.Col) % 2 }
	removed := colour(board.Square(steps[0].Nodes[0]))
	gaps := (board.Len() + 1 - removed) / 2 // the top left has colour 0, and so has an odd square out
	pieces := board.Len() - gaps
	if r.Kind != question.Closed {
		gaps++
		for _, end := range []*int64{r.Start, r.End} {
			if end != nil && colour(board.Square(*end)) == removed {
				gaps--
			}
		}
	}
	return pieces > gaps
}
