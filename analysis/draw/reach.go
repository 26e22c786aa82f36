package draw

import (
	"context"
	"fmt"
	"io"
	"math/big"
	"strconv"

	"example.com/knight/analysis"
	"example.com/knight/graph"
	"example.com/knight/internal/words"
)

// ReachMarks say what [Reach] shows besides the distances. Either may be nil.
type ReachMarks struct {
	_ [0]func()

	After  *big.Int      // the squares reached after exactly this many moves
	PathTo *graph.Square // a shortest path to this square
}

// Reach draws the distance to each square from a start, as a heat map.
func Reach(ctx context.Context, w io.Writer, r *analysis.Distances, marks ReachMarks, o Options) error {
	board := r.Graph().Board()
	if err := o.check(mapSubject, board); err != nil {
		return err
	}
	if marks.PathTo != nil && !board.Has(*marks.PathTo) {
		return fmt.Errorf("the path's end, %s, is a hole or is off the board", board.Name(*marks.PathTo))
	}
	d := newDiagram(r.Graph(), o)
	var fillOf func(id int64) colour
	var caption string
	if marks.After != nil {
		fillOf, caption = d.shadeAfter(r, marks.After)
	} else {
		fillOf, caption = d.shadeDistances(r, marks.PathTo != nil)
	}
	d.paintBoard(fillOf)
	if d.lettered() {
		d.rule(&d.canvas)
		d.outline(&d.canvas, board.Has)
	}
	if marks.PathTo != nil {
		caption += " " + d.showPath(r, *marks.PathTo)
	}
	d.markStart(board.ID(r.Start()), "0")
	d.labelSquares(func(id int64) tile {
		if moves, ok := r.To(board.Square(id)); ok {
			return tile{fillOf(id), strconv.Itoa(moves)}
		}
		return tile{}
	})
	return d.finish(ctx, w, caption)
}

// shadeDistances explains a heat map, which is pale if a path is to go over it, and returns its fills and caption.
func (d *diagram) shadeDistances(r *analysis.Distances, pale bool) (func(int64) colour, string) {
	shade := heat
	if pale {
		shade = func(t float64) colour { return heat(t).towards(white, 0.55) }
	}
	reached, farthest := r.Extent()
	fills := make([]colour, farthest+1)
	for moves := range fills {
		fills[moves] = shade(share(moves, 0, farthest))
	}
	if farthest > 0 {
		d.explain(scaleKey("0", words.Count(farthest, "move"), shade))
	}
	if reached < d.board.Len() {
		d.explain(swatchKey(darkSquare, words.Count(d.board.Len()-reached, "square")+" out of reach"))
	}
	return func(id int64) colour {
		if moves, ok := r.To(d.board.Square(id)); ok {
			return fills[moves]
		}
		return none
	}, fmt.Sprintf("The fewest moves from %s to each square.", d.board.Name(r.Start()))
}

// shadeAfter is shadeDistances for the squares reached after exactly n moves.
func (d *diagram) shadeAfter(r *analysis.Distances, n *big.Int) (func(int64) colour, string) {
	fills := make([]colour, d.rows*d.cols)
	reached := 0
	for s := range r.After(n) {
		fills[d.board.ID(s)] = picked
		reached++
	}
	moves := n.String() + " moves"
	if n.IsInt64() {
		moves = words.Count(n.Int64(), "move")
	}
	d.explain(swatchKey(picked, words.Count(reached, "square")+" reached in exactly "+moves))
	var caption string
	if d.lettered() {
		caption = fmt.Sprintf("The numbers are the fewest moves from %s.", d.board.Name(r.Start()))
	}
	return func(id int64) colour { return fills[id] }, caption
}

// showPath draws a shortest path, and returns a sentence about it.
func (d *diagram) showPath(r *analysis.Distances, to graph.Square) string {
	path := r.Path(to)
	if path == nil {
		d.markEnd(d.board.ID(to), "", "goal")
		return fmt.Sprintf("No path leads to %s.", d.board.Name(to))
	}
	d.directed = true
	ids := make([]int64, len(path))
	for i, s := range path {
		if ids[i] = d.board.ID(s); d.lettered() {
			d.markers[ids[i]] = d.disc(white, alert, strconv.Itoa(i))
		}
	}
	moves := len(path) - 1
	if moves > 0 {
		d.trail(d.boldPen(alert), ids...)
		d.markEnd(ids[moves], strconv.Itoa(moves), "goal")
	}
	return fmt.Sprintf("A shortest path to %s has %s.", d.board.Name(to), words.Count(moves, "move"))
}
