package draw

import (
	"fmt"
	"math"

	"example.com/knight/graph"
	"example.com/knight/hamilton"
	"example.com/knight/internal/words"
)

// printedCell returns the side of a cell in the style [Print]: 2 cm, or less
// if the sheet would not fit both A4 and Letter, but never too small to write in.
func printedCell(board *graph.Board) float64 {
	const roomiest, width, height = 56, 480, 560
	return float64(max(min(roomiest, width/board.Cols(), height/board.Rows())&^1, letteredCell))
}

// printQuestion draws ruled cells, with the numbers that the problem fixes in bold. It returns those squares.
func (d *diagram) printQuestion(p hamilton.Problem) (given map[int64]int) {
	d.hatchHoles()
	d.borders(&d.canvas, pen{colour: d.ink, width: 0.5}, d.board.Has, func(a, b bool) bool { return a && b })
	d.borders(&d.canvas, pen{colour: d.ink, width: 1.8}, d.board.Has, func(a, b bool) bool { return a != b })
	ranks, files := chessAxes(d.board)
	d.nameAxes(d.page, ranks, files)
	d.addRow(0, 8*d.unit)
	for _, move := range p.Require {
		d.printMove(move)
	}
	if len(p.Require) > 0 {
		d.explain(lineKey(d.printedMovePen(), words.Count(len(p.Require), "required move")))
	}

	given = map[int64]int{} // a square's index in the tour
	if id, fixed := p.End.ID(); fixed && p.End != p.Start {
		given[id] = d.board.Len() - 1
	}
	if id, fixed := p.Start.ID(); fixed {
		given[id] = 0
	}
	for _, clue := range p.Clues {
		given[clue.Node] = clue.Step - 1
	}
	for s := range d.board.Squares() {
		if i, isGiven := given[d.board.ID(s)]; isGiven {
			d.text(d.centre(s), d.numberFont(true), d.stepLabel(i))
		}
	}
	return given
}

// printWalk fills in the question's sheet, and returns a caption.
func (d *diagram) printWalk(p hamilton.Problem, r *route) string {
	given := d.printQuestion(p)
	last := len(r.steps) - 1
	for i, id := range r.steps {
		d.frame = i
		if _, isGiven := given[id]; !isGiven {
			d.text(d.at(id), d.numberFont(false), d.stepLabel(i))
		}
		if i == 0 || i == last {
			d.circle(d.at(id), 0.42*d.cell, none, pen{colour: d.ink, width: d.cell / 56})
		}
	}
	switch {
	case r.closes():
		return fmt.Sprintf("A closed tour: %s is one move from %s.", d.stepLabel(last), d.stepLabel(0))
	case r.isTour():
		return ""
	}
	return r.progress()
}

// numberFont is of one size for every step of the board.
func (d *diagram) numberFont(bold bool) font {
	f := font{size: 0.4 * d.cell, colour: d.ink}.shrunk(d.stepLabel(d.board.Len()-1), 0.72*d.cell)
	f.bold = bold
	return f
}

func (d *diagram) printedMovePen() pen { return pen{colour: d.ink, width: 1.2, dashed: true} }

// printMove joins two squares, and stops short of their numbers.
func (d *diagram) printMove(move hamilton.Move) {
	from, to := d.at(move[0]), d.at(move[1])
	inset := 0.36 * d.cell / math.Hypot(to.x-from.x, to.y-from.y)
	dx, dy := inset*(to.x-from.x), inset*(to.y-from.y)
	ends := []point{from.plus(dx, dy), to.plus(-dx, -dy)}
	d.line(d.printedMovePen(), ends...)
	for _, end := range ends {
		d.circle(end, d.cell/24, d.ink, pen{})
	}
}

// hatchHoles strikes out the holes that squares surround, which would look like cells to fill in.
func (d *diagram) hatchHoles() {
	const strokes = 6 // across a cell
	outside := d.outsideHoles()
	side := d.cell / strokes
	rows, cols := strokes*d.rows, strokes*d.cols
	for diagonal := range rows + cols - 1 {
		top, bottom := max(0, diagonal-cols+1), min(diagonal+1, rows)
		at := func(i int) point { return d.origin.plus(float64(diagonal+1-top-i)*side, float64(top+i)*side) }
		stretches(bottom-top, func(i int) bool {
			s := graph.Square{Row: (top + i) / strokes, Col: (diagonal - top - i) / strokes}
			return !d.board.Has(s) && !outside[s]
		}, func(from, to int) { d.line(pen{colour: d.ink, width: 0.5}, at(from), at(to)) })
	}
}

// outsideHoles returns the holes that are joined, side to side, to what lies around the board.
func (d *diagram) outsideHoles() map[graph.Square]bool {
	outside := map[graph.Square]bool{}
	for pending := []graph.Square{{Row: -1, Col: -1}}; len(pending) > 0; pending = pending[1:] {
		s := pending[0]
		inReach := s.Row >= -1 && s.Row <= d.rows && s.Col >= -1 && s.Col <= d.cols
		if inReach && !outside[s] && !d.board.Has(s) {
			outside[s] = true
			pending = append(pending, graph.Square{Row: s.Row - 1, Col: s.Col}, graph.Square{Row: s.Row + 1, Col: s.Col},
				graph.Square{Row: s.Row, Col: s.Col - 1}, graph.Square{Row: s.Row, Col: s.Col + 1})
		}
	}
	return outside
}
