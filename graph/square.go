package graph

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A Square is a cell's place, counted from 0 at the top left.
type Square struct{ Row, Col int }

// String returns "row,col".
func (s Square) String() string { return strconv.Itoa(s.Row) + "," + strconv.Itoa(s.Col) }

func (s Square) plus(step Square) Square { return Square{s.Row + step.Row, s.Col + step.Col} }

// compareSquares orders squares as their IDs are ordered.
func compareSquares(a, b Square) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }

// Name returns the chess name of s: a1 is at the bottom left, and file aa
// follows file z. A cell outside the rectangle is named "row,col".
func (b *Board) Name(s Square) string { return string(b.AppendName(nil, s)) }

// AppendName appends [Board.Name] to dst.
func (b *Board) AppendName(dst []byte, s Square) []byte {
	if !b.InBounds(s) {
		return append(dst, s.String()...)
	}
	start := len(dst)
	for file := s.Col + 1; file > 0; file = (file - 1) / 26 {
		dst = append(dst, byte('a'+(file-1)%26))
	}
	slices.Reverse(dst[start:])
	return strconv.AppendInt(dst, int64(b.rows-s.Row), 10)
}

var (
	chessName = regexp.MustCompile(`^([a-z]+)([0-9]+)$`)
	rowAndCol = regexp.MustCompile(`^(-?[0-9]+) *, *(-?[0-9]+)$`)
)

// ParseSquare reads a chess name such as "b3", in either case, or "row,col".
// The cell must lie in the rectangle, but may be a hole.
func (b *Board) ParseSquare(text string) (Square, error) {
	name := strings.ToLower(strings.TrimSpace(text))
	var s Square
	if m := chessName.FindStringSubmatch(name); m != nil {
		s = Square{b.rows - clampedNumber(m[2]), fileIndex(m[1])}
	} else if m := rowAndCol.FindStringSubmatch(name); m != nil {
		s = Square{clampedNumber(m[1]), clampedNumber(m[2])}
	} else {
		return Square{}, fmt.Errorf("%q is not a square: write a chess name such as b3, or row,col from 0", text)
	}
	if !b.InBounds(s) {
		return Square{}, b.offBoard(name)
	}
	return s, nil
}

func (b *Board) offBoard(name string) error {
	return fmt.Errorf("%s is off the %d×%d board", name, b.rows, b.cols)
}

// clampedNumber reads digits. On overflow Atoi gives the nearest int, which is off any board.
func clampedNumber(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

func fileIndex(letters string) int {
	var file int64
	for _, letter := range letters {
		file = min(file*26+int64(letter-'a'+1), MaxSide+1)
	}
	return int(file - 1)
}
