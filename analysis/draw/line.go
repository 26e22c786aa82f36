package draw

import (
	"math"
	"slices"

	"example.com/knight/graph"
)

// showLine draws a walk in the style [Line] or [Poster].
func (d *diagram) showLine(steps []int64, closed bool) {
	colours, width := d.lineColours(closed), d.lineWidth()
	d.shade, d.directed = colours.at, true
	if len(steps) == 1 || d.options.animated() { // before any move, a dot is all there is to see
		d.circle(d.at(steps[0]), width/2, d.shade(0), pen{})
	}
	if closed {
		steps = append(slices.Clip(steps), steps[0])
	}
	for i := 0; i < len(steps) && d.asGraph; i++ { // Graphviz's edges have square ends
		d.markers[steps[i]] = marker{form: round, radius: width / 2, fill: d.shade(share(i, 0, len(steps)-1))}
	}
	if len(colours) == 1 && !d.options.animated() {
		d.trail(pen{colour: colours[0], width: width}, steps...) // unbroken, which suits a plotter
	} else {
		d.shadedTrail(width, steps)
	}
}

// lineColours returns the chosen colours, or the style's own for this paper.
func (d *diagram) lineColours(closed bool) scale {
	colours := d.options.scale()
	switch {
	case len(colours) > 0:
	case d.options.Style == Line && d.paper.isDark():
		colours = scale{white}
	case d.options.Style == Line:
		colours = scale{black}
	case d.paper.isDark():
		colours = glowScale
	default:
		colours = inkScale
	}
	if closed {
		return colours.looped()
	}
	return colours
}

// lineWidth takes more of a cell on a larger board, where the line is seen as a
// texture. Even then it leaves a gap between parallel moves, which can be 0.45 of a cell apart.
func (d *diagram) lineWidth() float64 {
	side := math.Sqrt(float64(d.size()))
	doublings := min(max(math.Log2(side/8), 0), 4)
	width := 0.075 + 0.02*doublings
	if d.options.Style == Poster {
		width = 0.13 + 0.045*doublings
	}
	return width * d.cell
}

// boxOfSquares returns the grid's box less any border of holes.
func (g grid) boxOfSquares(board *graph.Board) box {
	low, high := graph.Square{Row: g.rows, Col: g.cols}, graph.Square{}
	for s := range board.Squares() {
		low = graph.Square{Row: min(low.Row, s.Row), Col: min(low.Col, s.Col)}
		high = graph.Square{Row: max(high.Row, s.Row), Col: max(high.Col, s.Col)}
	}
	return box{g.corner(low.Row, low.Col), g.corner(high.Row+1, high.Col+1)}
}
