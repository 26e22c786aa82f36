package graph

import (
	"fmt"
	"slices"
	"strings"
)

// A Symmetry turns or reflects a board about the centre of its rectangle. The zero value moves nothing.
type Symmetry string

// The symmetries.
const (
	HalfTurn     Symmetry = "half-turn"
	QuarterTurn  Symmetry = "quarter-turn" // clockwise
	LeftRight    Symmetry = "left-right"   // swaps the left with the right
	TopBottom    Symmetry = "top-bottom"   // swaps the top with the bottom
	Diagonal     Symmetry = "diagonal"     // reflects in the diagonal from the top left
	Antidiagonal Symmetry = "antidiagonal" // reflects in the diagonal from the top right
)

// Symmetries returns every symmetry that has a name.
func Symmetries() []Symmetry {
	return []Symmetry{HalfTurn, QuarterTurn, LeftRight, TopBottom, Diagonal, Antidiagonal}
}

// ParseSymmetry reads a symmetry's name, in either case. The error lists the known names.
func ParseSymmetry(name string) (Symmetry, error) {
	if s := Symmetry(strings.ToLower(strings.TrimSpace(name))); slices.Contains(Symmetries(), s) {
		return s, nil
	}
	var names []string
	for _, s := range Symmetries() {
		names = append(names, string(s))
	}
	return "", fmt.Errorf("unknown symmetry %q: the known ones are %s", name, strings.Join(names, ", "))
}

// Image returns the cell to which the symmetry takes s. Unless the rectangle is a
// square, a quarter turn or a diagonal may take it to a place that is not [Board.InBounds].
func (b *Board) Image(s Square, by Symmetry) Square {
	// Doubled, the distances from the centre are whole numbers.
	down, right := 2*s.Row-(b.rows-1), 2*s.Col-(b.cols-1)
	switch by {
	case HalfTurn:
		down, right = -down, -right
	case QuarterTurn:
		down, right = right, -down
	case LeftRight:
		right = -right
	case TopBottom:
		down = -down
	case Diagonal:
		down, right = right, down
	case Antidiagonal:
		down, right = -right, -down
	}
	row, col := down+b.rows-1, right+b.cols-1
	if row%2 != 0 {
		return Square{-1, -1} // it falls where four cells meet
	}
	return Square{row / 2, col / 2}
}

// HasSymmetry reports whether the symmetry takes every square to a square.
func (b *Board) HasSymmetry(by Symmetry) bool {
	if b.IsFull() {
		return b.Len() == 0 || b.Has(b.Image(Square{}, by)) && b.Has(b.Image(Square{b.rows - 1, 0}, by))
	}
	for s := range b.Squares() {
		if !b.Has(b.Image(s, by)) {
			return false
		}
	}
	return true
}
