package draw

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/knight/graph"
)

// A grid is a rectangle of cells, placed on a page.
type grid struct {
	rows, cols int
	origin     point
	cell       float64 // the side of a cell
}

// Detail is dropped as cells shrink.
const (
	largestCell   = 44
	letteredCell  = 22 // the smallest that holds a label
	chequeredCell = 8  // the smallest that is chequered, outlined, and has its rank and file named
	smallestCell  = 2
)

// fitGrid picks cells that keep the figure to about a page. Their side is even,
// so that their centres are whole numbers, which are short to write.
func fitGrid(rows, cols int) grid {
	const longestSide = 880
	cell := min(max(longestSide/max(rows, cols)&^1, smallestCell), largestCell)
	return grid{rows: rows, cols: cols, cell: float64(cell)}
}

// corner returns the top left of a cell.
func (g grid) corner(row, col int) point {
	return g.origin.plus(float64(col)*g.cell, float64(row)*g.cell)
}

func (g grid) centre(s graph.Square) point { return g.corner(s.Row, s.Col).plus(g.cell/2, g.cell/2) }

func (g grid) box() box { return box{g.origin, g.corner(g.rows, g.cols)} }

// A run is a stretch of a row, from one column up to another.
type run struct{ row, from, to int32 }

// paint fills each cell with its colour.
func (g grid) paint(c *canvas, fillOf func(graph.Square) colour) {
	runs := map[colour][]run{}
	for row := range g.rows {
		from, current := 0, fillOf(graph.Square{Row: row})
		for col := 1; col <= g.cols; col++ {
			next := current
			if col < g.cols {
				next = fillOf(graph.Square{Row: row, Col: col})
			}
			if next != current || col == g.cols {
				runs[current] = append(runs[current], run{int32(row), int32(from), int32(col)})
				from, current = col, next
			}
		}
	}
	// The colour with most runs goes under the rest as one rectangle.
	fills := slices.Sorted(maps.Keys(runs))
	slices.SortStableFunc(fills, func(a, b colour) int { return len(runs[b]) - len(runs[a]) })
	if fills[0] != none {
		c.rectangle(g.box(), fills[0], pen{})
	}
	for _, fill := range fills[1:] {
		for some := range slices.Chunk(runs[fill], maxPoints/4) {
			g.fillRuns(c, some, fill)
		}
	}
}

// fillRuns fills runs, given in reading order, as one polygon. Between them it
// goes along the tops of rows and down the left edge, and so encloses nothing
// else. A shape for each run would cost Graphviz ten times as much.
func (g grid) fillRuns(c *canvas, runs []run, fill colour) {
	if fill == none {
		fill = paper
	}
	var points []point
	for i, r := range runs {
		row, from, to := int(r.row), int(r.from), int(r.to)
		if i == 0 || runs[i-1].row != r.row {
			points = append(points, g.corner(row, 0))
		}
		points = append(points, g.corner(row, from), g.corner(row+1, from), g.corner(row+1, to), g.corner(row, to))
		if i == len(runs)-1 || runs[i+1].row != r.row {
			points = append(points, g.corner(row, 0))
		}
	}
	c.polygon(fill, pen{}, points...)
}

// outline draws the border between the cells that are there and those that are not.
func (g grid) outline(c *canvas, isThere func(graph.Square) bool) {
	if g.cell < chequeredCell {
		return
	}
	line := pen{colour: rim, width: min(1, g.cell/16)}
	overlap := line.width / 2 // closes the corners
	has := func(row, col int) bool {
		return row >= 0 && row < g.rows && col >= 0 && col < g.cols && isThere(graph.Square{Row: row, Col: col})
	}
	for row := range g.rows + 1 {
		stretches(g.cols, func(col int) bool { return has(row-1, col) != has(row, col) }, func(from, to int) {
			c.line(line, g.corner(row, from).plus(-overlap, 0), g.corner(row, to).plus(overlap, 0))
		})
	}
	for col := range g.cols + 1 {
		stretches(g.rows, func(row int) bool { return has(row, col-1) != has(row, col) }, func(from, to int) {
			c.line(line, g.corner(from, col), g.corner(to, col))
		})
	}
}

// rule draws thin gaps between the cells, so that a patch of one colour can be counted.
func (g grid) rule(c *canvas) {
	line := pen{colour: paper, width: 0.6}
	for row := 1; row < g.rows; row++ {
		c.line(line, g.corner(row, 0), g.corner(row, g.cols))
	}
	for col := 1; col < g.cols; col++ {
		c.line(line, g.corner(0, col), g.corner(g.rows, col))
	}
}

// stretches visits each longest stretch of 0 to n on which holds is true.
func stretches(n int, holds func(int) bool, visit func(from, to int)) {
	for to := 0; to < n; to++ {
		from := to
		for to < n && holds(to) {
			to++
		}
		if to > from {
			visit(from, to)
		}
	}
}

// An axis names the rows or the columns of a grid.
type axis struct {
	title string           // what they are, if that needs saying
	name  func(int) string // of a row or column, counted from 0; nil for none
}

// chessAxes names a board's ranks and files.
func chessAxes(board *graph.Board) (ranks, files axis) {
	ranks.name = func(row int) string { return strconv.Itoa(board.Rows() - row) }
	files.name = func(col int) string { return strings.TrimRight(board.Name(graph.Square{Col: col}), "0123456789") }
	return ranks, files
}

// nameAxes writes names to the left of the grid and under it: each, or every
// so many where they would crowd. It returns the room that they and the grid take.
func (g grid) nameAxes(p *page, rows, cols axis) box {
	figure := g.box()
	if g.cell < chequeredCell {
		return figure
	}
	f := font{size: min(11*p.unit, max(g.cell/2, 9*p.unit)), colour: faintInk}
	put := func(at point, f font, name string) {
		if name != "" {
			figure = figure.union(p.write(at, f, name))
		}
	}
	if cols.name != nil {
		under := figure.max.y + f.size
		for col, stride := 0, g.stride(widest(f, g.cols, cols.name)+f.size/3); col < g.cols; col += stride {
			put(point{g.centre(graph.Square{Col: col}).x, under}, f, cols.name(col))
		}
		put(point{g.box().centre().x, under + 1.4*f.size}, f, cols.title)
	}
	if rows.name != nil {
		f.anchor = anchorEnd
		left := g.origin.x - f.size/2
		for row, stride := g.rows-1, g.stride(1.2*f.size); row >= 0; row -= stride {
			put(point{left, g.centre(graph.Square{Row: row}).y}, f, rows.name(row))
		}
		put(point{left, g.origin.y - f.size/2}, f, rows.title)
	}
	return figure
}

// stride returns how many cells apart labels that need so much room must be.
func (g grid) stride(room float64) int {
	stride := int(room/g.cell) + 1
	if stride > 2 {
		stride = (stride + 4) / 5 * 5
	}
	return stride
}

func widest(f font, n int, name func(int) string) (width float64) {
	for i := range n {
		width = max(width, f.width(name(i)))
	}
	return width
}
