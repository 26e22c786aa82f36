package hamilton

import (
	"slices"

	"example.com/knight/graph"
	"example.com/knight/hamilton/internal/construct"
	"example.com/knight/hamilton/internal/question"
)

// construct repairs a large rectangle with an odd number of squares, without copying the graph. A path
// whose end is one move from its second square is, less its first, a closed tour.
func (m *mender) construct() error {
	const perSquare = 16 // the tour, and the same turned to its start
	board, n := m.source.Board(), m.source.Len()
	suits := m.source.IsKnightsRectangle() && n%2 == 1 && n > mostUnconstructed && m.only != Adding && m.Kind != Open
	if !suits || n > graph.MaxMaskCells || !m.hasRoomFor(perSquare*int64(n)) {
		return nil
	}
	lastRow, lastCol, kept := board.Rows()-1, board.Cols()-1, m.kept()
	for _, hole := range []graph.Square{{}, {Col: lastCol}, {Row: lastRow}, {Row: lastRow, Col: lastCol}, {Row: lastRow / 2, Col: lastCol / 2}} {
		id := board.ID(hole)
		if kept[id] || len(m.twinsOf(id)) > 1 {
			continue
		}
		if tour := m.openedFor(m.cycleWithout(id)); tour != nil {
			return m.accept([]int64{id}, tour, m.Kind)
		}
	}
	return nil
}

// cycleWithout returns a closed tour of the other squares that has the required moves, or nil.
func (m *mender) cycleWithout(hole int64) []int64 {
	g, board := m.source.Own(), m.source.Board()
	second := g.AppendNeighbours(nil, hole)[0]
	last := slices.DeleteFunc(g.AppendNeighbours(nil, second), func(id int64) bool { return id == hole })[0]
	request := construct.Request{
		Rows: board.Rows(), Cols: board.Cols(), Kind: question.Any, Start: m.squareOf(At(hole)), End: m.squareOf(At(last)), Seed: m.options.Seed,
	}
	moves := append([]Move{{hole, second}}, m.Require...)
	if m.Start.fixed && m.End.fixed {
		if !g.HasEdgeBetween(m.Start.id, m.End.id) {
			return nil
		}
		moves = append(moves, Move{m.Start.id, m.End.id})
	}
	for _, move := range moves {
		request.Required = append(request.Required, [2]graph.Square{board.Square(move[0]), board.Square(move[1])})
	}
	plan := planTour(m.ctx, request)
	if plan == nil {
		return nil
	}
	return slices.AppendSeq(make([]int64, 0, board.Len()), plan.All)[1:]
}
