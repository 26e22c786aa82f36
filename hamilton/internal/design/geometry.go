package design

import (
	"math"

	"example.com/knight/hamilton/internal/orbit"
	"example.com/knight/internal/adjacency"
)

const none = adjacency.None

type point struct{ row, col int32 }

func (p point) minus(q point) point { return point{p.row - q.row, p.col - q.col} }

// cross is 0 if the two are parallel, and otherwise its sign says which way q turns from p.
func (p point) cross(q point) int64 { return int64(p.row)*int64(q.col) - int64(p.col)*int64(q.row) }

func (p point) length() float32 {
	return float32(math.Sqrt(float64(int64(p.row)*int64(p.row) + int64(p.col)*int64(p.col))))
}

// A layout says where the squares lie. It does not change. With no board, they all lie in one place.
type layout struct {
	at       []point
	cols     int32
	squareAt []int32 // of each cell, or none
	reach    point   // the most rows, and the most columns, that a move spans
}

func newLayout(g *adjacency.Graph) *layout {
	l := &layout{at: make([]point, g.Len())}
	if g.Board == nil {
		return l
	}
	l.cols = int32(g.Board.Cols())
	l.squareAt = adjacency.Filled(int32(g.Board.Rows())*l.cols, none)
	for v := range g.Len() {
		s := g.Square(v)
		l.at[v], l.squareAt[g.IDs[v]] = point{int32(s.Row), int32(s.Col)}, v
	}
	for u := range g.Len() {
		for _, v := range g.Neighbours(u) {
			span := l.at[v].minus(l.at[u])
			l.reach = point{max(l.reach.row, span.row), max(l.reach.col, span.col)}
		}
	}
	return l
}

func (l *layout) span(m orbit.Move) point { return l.at[m[1]].minus(l.at[m[0]]) }

// A stub is a move as one of its squares sees it.
type stub struct {
	to   int32
	edge int32 // in a window's model, or none for a move of the tour that lies outside it
}

// eachCrossing visits the moves that cross m, and returns how many cells it looked at. Each square lists its own moves.
func (l *layout) eachCrossing(m orbit.Move, stubsAt func(square int32) []stub, visit func(stub)) (work int64) {
	a, b := l.at[m[0]], l.at[m[1]]
	along := b.minus(a)
	top, bottom := max(0, min(a.row, b.row)-l.reach.row+1), max(a.row, b.row)
	left, right := max(0, min(a.col, b.col)-l.reach.col+1), min(l.cols, max(a.col, b.col)+l.reach.col)
	for row := top; row < bottom; row++ {
		for _, u := range l.squareAt[row*l.cols+left : row*l.cols+max(left, right)] {
			if u == none {
				continue
			}
			c := l.at[u]
			side := along.cross(c.minus(a))
			if side == 0 {
				continue
			}
			for _, s := range stubsAt(u) {
				// A move is found from its first square in reading order.
				if s.to < u {
					continue
				}
				if other := l.at[s.to].minus(c); opposite(side, side+along.cross(other)) && opposite(other.cross(a.minus(c)), other.cross(b.minus(c))) {
					visit(s)
				}
			}
		}
	}
	return int64(bottom-top) * int64(right-left)
}

func opposite(x, y int64) bool { return x < 0 && y > 0 || x > 0 && y < 0 }

// eachInLine visits the moves that meet m in a straight line. A tour has a turn on each square where no two of its moves do.
func (l *layout) eachInLine(m orbit.Move, stubsAt func(square int32) []stub, visit func(stub)) (work int64) {
	along := l.span(m)
	for end, u := range m {
		for _, s := range stubsAt(u) {
			if s.to != m[1-end] && along.cross(l.span(orbit.Move{u, s.to})) == 0 {
				visit(s)
			}
		}
	}
	return 2
}
