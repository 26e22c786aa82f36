package check

import (
	"example.com/knight/graph"
)

// A Drawing is the set of moves of a tour of a board.
type Drawing struct {
	board  *graph.Board
	tour   []graph.Square
	step   []int32 // of each cell, from 1; 0 for a hole
	closed bool
}

// NewDrawing takes a right tour of a board of at most [graph.MaxMaskCells] cells. If closed, its closing move is drawn too.
func NewDrawing(board *graph.Board, tour []int64, closed bool) *Drawing {
	d := &Drawing{board: board, tour: make([]graph.Square, len(tour)), step: make([]int32, board.Rows()*board.Cols()), closed: closed}
	for i, id := range tour {
		d.tour[i], d.step[id] = board.Square(id), int32(i+1)
	}
	return d
}

// A move is known by the step, from 0, that it leaves.
func (d *Drawing) moves() int {
	if d.closed {
		return len(d.tour)
	}
	return len(d.tour) - 1
}

func (d *Drawing) move(i int) (from, to graph.Square) {
	if i+1 == len(d.tour) {
		return d.tour[i], d.tour[0]
	}
	return d.tour[i], d.tour[i+1]
}

// stepAt returns the step on a cell, from 0, or -1 if it is no square.
func (d *Drawing) stepAt(s graph.Square) int {
	if !d.board.InBounds(s) {
		return -1
	}
	return int(d.step[d.board.ID(s)]) - 1
}

// Asymmetry says why the symmetry does not map the drawing onto itself. It is nil if it does.
func (d *Drawing) Asymmetry(by graph.Symmetry) *Fault {
	for _, s := range d.tour {
		if d.stepAt(d.board.Image(s, by)) < 0 {
			return faultAt(0, "the board itself has no %s symmetry: %s has no counterpart", by, d.board.Name(s))
		}
	}
	for i := range d.moves() {
		from, to := d.move(i)
		a, b := d.board.Image(from, by), d.board.Image(to, by)
		apart := max(d.stepAt(a), d.stepAt(b)) - min(d.stepAt(a), d.stepAt(b))
		if drawn := apart == 1 || d.closed && apart == len(d.tour)-1; !drawn {
			name := d.board.Name
			return faultAt(0, "the tour has no %s symmetry: it draws the move %s-%s, but not its image %s-%s", by, name(from), name(to), name(a), name(b))
		}
	}
	return nil
}

// Turns counts the squares whose two moves are not in one straight line.
func (d *Drawing) Turns() (turns int) {
	n := len(d.tour)
	for i, s := range d.tour {
		isEnd := !d.closed && (i == 0 || i == n-1)
		if !isEnd && side(d.tour[(i+n-1)%n], s, d.tour[(i+1)%n]) != 0 {
			turns++
		}
	}
	return turns
}

// Crossings counts the pairs of moves that meet in one point that is an end of neither. The
// work grows with the square of a move's length; it gives up if it would look at more than so many cells.
func (d *Drawing) Crossings(mostCells int64) (crossings int, counted bool) {
	reach, rows := 0, int64(0)
	for i := range d.moves() {
		a, b := d.move(i)
		reach, rows = max(reach, a.Col-b.Col, b.Col-a.Col), rows+int64(max(a.Row-b.Row, b.Row-a.Row))
	}
	if rows*int64(min(3*reach, d.board.Cols())) > mostCells {
		return 0, false
	}
	for i := range d.moves() {
		top, bottom := d.move(i)
		if d.board.ID(top) > d.board.ID(bottom) {
			top, bottom = bottom, top
		}
		// Each pair is counted from the move that starts first in reading order.
		left, right := max(0, min(top.Col, bottom.Col)-reach+1), min(d.board.Cols(), max(top.Col, bottom.Col)+reach)
		for row, first := top.Row, top.Col+1; row < bottom.Row; row, first = row+1, left {
			for col := first; col < right; col++ {
				crossings += d.crossingsFrom(graph.Square{Row: row, Col: col}, top, bottom)
			}
		}
	}
	return crossings, true
}

// crossingsFrom counts the moves that lead down from s and cross the move between a and b.
func (d *Drawing) crossingsFrom(s, a, b graph.Square) (crossings int) {
	step, n := d.stepAt(s), len(d.tour)
	if step < 0 {
		return 0
	}
	for _, other := range [2]int{step - 1, step + 1} {
		if !d.closed && (other < 0 || other == n) {
			continue
		}
		t := d.tour[(other+n)%n]
		later := t.Row > s.Row || t.Row == s.Row && t.Col > s.Col
		if later && side(a, b, s)*side(a, b, t) < 0 && side(s, t, a)*side(s, t, b) < 0 {
			crossings++
		}
	}
	return crossings
}

// side is 1 or -1 as s lies to one side or the other of the line through a and b, and 0 if it lies on it.
func side(a, b, s graph.Square) int {
	return min(1, max(-1, (b.Row-a.Row)*(s.Col-a.Col)-(b.Col-a.Col)*(s.Row-a.Row)))
}
