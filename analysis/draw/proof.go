package draw

import (
	"context"
	"io"
	"slices"

	"example.com/knight/analysis/internal/pieces"
	"example.com/knight/graph"
	"example.com/knight/hamilton"
	"example.com/knight/internal/adjacency"
)

// NoTour draws why a problem has no tour: what the proof turns on, marked on the
// board, with the reason as a caption. With a nil proof it marks only what the
// problem fixes. It does not check the proof, and it leaves out any part of the
// proof's focus that is no square or move of the graph.
func NoTour(ctx context.Context, w io.Writer, p hamilton.Problem, reason string, proof *hamilton.Proof, o Options) error {
	g, err := drawable(p)
	if err != nil {
		return err
	}
	d := newDiagram(g, o)
	var focus hamilton.Focus
	if proof != nil {
		focus = d.trusted(proof.Focus())
	}
	backdrop, err := d.backdropOf(ctx, focus)
	if err != nil {
		return err
	}
	d.paintBoard(func(id int64) colour {
		// Where markers would be too small, the squares themselves are coloured.
		switch {
		case !d.lettered() && holds(focus.Nodes, id):
			return alert
		case !d.lettered() && holds(focus.Nearby, id):
			return calm
		}
		return backdrop.tile(id).fill
	})
	d.showQuestion(p)
	d.explain(backdrop.keys...)
	d.showFocus(focus)
	d.labelSquares(backdrop.tile)
	d.ring(d.page, backdrop.specks, ink)
	return d.finish(ctx, w, noTourCaption(p.Kind, reason))
}

func noTourCaption(kind hamilton.Kind, reason string) string {
	caption := "No tour"
	if kind != hamilton.Any {
		caption = "No " + kind.String() + " tour"
	}
	if reason != "" {
		caption += ": " + reason
	}
	return sentence(caption)
}

// trusted keeps what is on the board, sorted and without repeats.
func (d *diagram) trusted(f hamilton.Focus) hamilton.Focus {
	squares := func(ids []int64) []int64 {
		slices.Sort(ids)
		return slices.DeleteFunc(slices.Compact(ids), func(id int64) bool { return d.graph.Node(id) == nil })
	}
	f.Nodes = squares(f.Nodes)
	f.Nearby = slices.DeleteFunc(squares(f.Nearby), func(id int64) bool { return holds(f.Nodes, id) })
	for i, m := range f.Moves {
		f.Moves[i] = hamilton.Move{min(m[0], m[1]), max(m[0], m[1])}
	}
	slices.SortFunc(f.Moves, func(a, b hamilton.Move) int { return slices.Compare(a[:], b[:]) })
	f.Moves = slices.DeleteFunc(slices.Compact(f.Moves), func(m hamilton.Move) bool { return !d.graph.HasEdgeBetween(m[0], m[1]) })
	return f
}

func holds(sorted []int64, id int64) bool {
	_, found := slices.BinarySearch(sorted, id)
	return found
}

// A backdrop colours the squares by what a reason counts.
type backdrop struct {
	tile   func(id int64) tile
	keys   []key
	specks []graph.Square // too small to be seen without a ring
}

func (d *diagram) backdropOf(ctx context.Context, f hamilton.Focus) (backdrop, error) {
	plain := backdrop{tile: func(int64) tile { return tile{} }}
	if !f.Pieces && !f.Colours {
		return plain, nil
	}
	flat, err := adjacency.From(ctx, d.graph)
	if err != nil {
		return plain, err
	}
	if f.Pieces {
		return d.piecesBackdrop(flat, f.Nodes), nil
	}
	colouring := flat.TwoColour()
	if !colouring.Bipartite {
		return plain, nil
	}
	// The first square keeps its shade, so that light and dark are the board's own for a knight.
	fills := [2]colour{lightSquare, 0x8f97a3}
	if d.isDark(d.board.Square(flat.IDs[0])) {
		fills[0], fills[1] = fills[1], fills[0]
	}
	var counts [2]int
	for _, c := range colouring.Colour {
		counts[c]++
	}
	if d.cell >= chequeredCell {
		plain.tile = func(id int64) tile { return tile{fill: fills[colouring.Colour[flat.Index(id)]]} }
		plain.keys = []key{swatchKey(fills[0], counted(counts[0], "square")), swatchKey(fills[1], counted(counts[1], "square"))}
	}
	return plain, nil
}

// piecesBackdrop tells apart the pieces that are left without the removed squares.
func (d *diagram) piecesBackdrop(flat *adjacency.Graph, removed []int64) backdrop {
	without := make([]int32, len(removed))
	for i, id := range removed {
		without[i] = flat.Index(id)
	}
	piece, sizes := pieces.Of(flat, without...)
	parts := partition{board: d.board, sizes: sizes, pieceOf: func(s graph.Square) int { return int(piece[flat.Index(d.board.ID(s))]) }}
	return backdrop{
		tile:   func(id int64) tile { return parts.tile(d.board.Square(id)) },
		keys:   parts.keys(),
		specks: parts.specks(d.grid),
	}
}

func (d *diagram) showFocus(f hamilton.Focus) {
	d.showMovesFrom(f)
	for _, move := range f.Moves {
		line := d.movePen(alert)
		if len(f.Moves) <= few {
			line = d.boldPen(alert)
		}
		d.trail(line, move[:]...)
		for _, id := range move {
			if d.lettered() && !d.isMarked(id) {
				d.markers[id] = d.disc(paper, alert, d.graph.Label(id))
			}
		}
	}
	for _, id := range f.Nearby {
		if d.lettered() {
			d.markers[id] = d.disc(calm, strong, d.graph.Label(id))
		}
	}
	for _, id := range f.Nodes {
		if d.lettered() || len(f.Nodes) <= few {
			d.markers[id] = d.beacon(round, alert, d.graph.Label(id))
		}
	}
	if meaning := "the squares in question"; len(f.Nodes) > 0 {
		if f.Pieces {
			meaning = "removed"
		}
		d.explain(markerKey(d.beacon(round, alert, ""), meaning))
	}
	if len(f.Nearby) > 0 {
		d.explain(markerKey(d.disc(calm, strong, ""), "their neighbours"))
	}
	if len(f.Moves) > 0 {
		d.explain(lineKey(d.boldPen(alert), "the moves in question"))
	}
}

// showMovesFrom draws every move of the squares in question, so that the reader can count them.
func (d *diagram) showMovesFrom(f hamilton.Focus) {
	if len(f.Nodes) > few || len(f.Moves) > 0 || !d.lettered() || d.graph.HopCount() > 1 || f.Pieces {
		return
	}
	line := d.movePen(strong)
	line.width /= 2
	for _, id := range f.Nodes {
		for _, next := range d.graph.AppendNeighbours(nil, id) {
			if !holds(f.Nodes, next) || id < next {
				d.trail(line, id, next)
			}
			if !d.isMarked(next) {
				d.markers[next] = d.joint(strong)
			}
		}
	}
}
