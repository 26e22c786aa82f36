package draw

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"

	"example.com/knight/analysis"
	"example.com/knight/graph"
	"example.com/knight/hamilton"
	"example.com/knight/internal/words"
)

// Analysis draws a report: a heat map of the number of moves from each square.
// If the board is in pieces, or one square or move holds it together, a second
// map tells the components apart and marks the cut squares and bridges.
func Analysis(ctx context.Context, w io.Writer, r *analysis.Report, o Options) error {
	if err := o.check(mapSubject, r.Graph.Board()); err != nil {
		return err
	}
	degrees, legend := degreeMap(r)
	panels := []tileMap{degrees}
	if !r.Connected() || len(r.CutSquares)+len(r.Bridges) > 0 {
		connectivity, keys := connectivityMap(r)
		panels, legend = append(panels, connectivity), append(legend, keys...)
	}
	return drawMaps(ctx, w, panels, legend, analysisCaption(r), o)
}

func degreeMap(r *analysis.Report) (tileMap, []key) {
	degrees := slices.Sorted(maps.Keys(r.Degrees))
	low, high := degrees[0], degrees[len(degrees)-1]
	tiles := make([]tile, high+1)
	for _, degree := range degrees {
		tiles[degree] = tile{heat(share(degree, low, high)), strconv.Itoa(degree)}
	}
	m := boardMap(r.Graph.Board(), "Moves from each square", func(s graph.Square) tile { return tiles[r.Degree(s)] })
	if low == high {
		return m, []key{swatchKey(tiles[low].fill, words.Count(low, "move"))}
	}
	return m, []key{scaleKey(words.Number(low), words.Count(high, "move"), heat)}
}

func connectivityMap(r *analysis.Report) (tileMap, []key) {
	board := r.Graph.Board()
	parts := partition{board: board, sizes: r.Components, pieceOf: r.Component}
	heading, keys := "Components", parts.keys()
	if r.Connected() {
		heading, keys = "Cut squares and bridges", nil
	}
	m := boardMap(board, heading, func(s graph.Square) tile {
		t := parts.tile(s)
		t.fill = cmp.Or(t.fill, darkSquare)
		return t
	})
	m.overlay = func(p *page, cells grid) {
		for _, bridge := range markable(r.Bridges) {
			drawBridge(p, cells, bridge)
		}
		cells.ring(p, markable(r.CutSquares), alert)
		cells.ring(p, parts.specks(cells), ink)
	}
	if n := len(r.CutSquares); n > 0 {
		keys = append(keys, markerKey(marker{form: round, radius: 1, outline: pen{colour: alert, width: 1}}, marked(n, "cut square")))
	}
	if n := len(r.Bridges); n > 0 {
		keys = append(keys, lineKey(pen{colour: ink}, marked(n, "bridge")))
	}
	return m, keys
}

// drawBridge circles both ends and joins the circles, keeping clear of the letters in them.
func drawBridge(p *page, cells grid, bridge [2]graph.Square) {
	line, radius := pen{colour: ink, width: max(cells.cell/26, 0.6)}, 0.3*cells.cell
	from, to := cells.centre(bridge[0]), cells.centre(bridge[1])
	inset := radius / math.Hypot(to.x-from.x, to.y-from.y)
	dx, dy := inset*(to.x-from.x), inset*(to.y-from.y)
	p.line(line, from.plus(dx, dy), to.plus(-dx, -dy))
	if cells.lettered() {
		p.circle(from, radius, none, line)
		p.circle(to, radius, none, line)
	}
}

func analysisCaption(r *analysis.Report) string {
	whole := "connected"
	if !r.Connected() {
		whole = "in " + words.Count(len(r.Components), "component")
	}
	caption := fmt.Sprintf("%s and %s, %s.", words.Count(r.Squares, "square"), words.Count(r.Edges, "move"), whole)
	refuted := func(kind hamilton.Kind, reason string) string {
		return noTourCaption(r.Graph, hamilton.Problem{Kind: kind}, reason)
	}
	if r.NoClosedTour != "" && r.NoClosedTour == r.NoOpenTour {
		return caption + " " + refuted(hamilton.Any, r.NoOpenTour)
	}
	if r.NoClosedTour != "" {
		caption += " " + refuted(hamilton.Closed, r.NoClosedTour)
	}
	if r.NoOpenTour != "" {
		caption += " " + refuted(hamilton.Open, r.NoOpenTour)
	}
	return caption
}
