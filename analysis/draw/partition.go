package draw

import (
	"strconv"

	"example.com/knight/graph"
)

// A partition is a board in pieces, to be told apart by colour and by letter.
type partition struct {
	board   *graph.Board
	sizes   []int                  // largest first
	pieceOf func(graph.Square) int // an index in sizes, or negative for a square in no piece
}

// hasBulk reports whether one piece is most of the board. That one is left plain, so that the rest stand out.
func (p partition) hasBulk() bool { return len(p.sizes) > 0 && 3*p.sizes[0] > 2*p.board.Len() }

func (p partition) tile(s graph.Square) tile { return p.tileOf(p.pieceOf(s)) }

func (p partition) tileOf(piece int) tile {
	if p.hasBulk() {
		piece--
	}
	if piece < 0 {
		return tile{}
	}
	// A bare number would look like a step.
	name := string(rune('A' + piece%26))
	if piece >= 26 {
		name += strconv.Itoa(piece/26 + 1)
	}
	if p.hasBulk() {
		piece++ // the first fill is too pale to stand out
	}
	return tile{fill: category(piece), label: name}
}

// keys explains the largest few pieces.
func (p partition) keys() []key {
	const listed = 6
	var keys []key
	for piece, size := range p.sizes {
		switch t := p.tileOf(piece); {
		case piece == listed-1 && len(p.sizes) > listed:
			return append(keys, wordsKey("and "+number(len(p.sizes)-piece)+" more"))
		case t.fill == none:
			keys = append(keys, swatchKey(darkSquare, "main piece: "+counted(size, "square")))
		default:
			keys = append(keys, swatchKey(t.fill, t.label+": "+counted(size, "square")))
		}
	}
	return keys
}

// specks returns a square of each piece that would be too small to see, if there are few of them.
func (p partition) specks(cells grid) []graph.Square {
	if cells.cell >= chequeredCell {
		return nil
	}
	var specks []graph.Square
	seen := make([]bool, len(p.sizes))
	for s := range p.board.Squares() {
		if piece := p.pieceOf(s); piece >= 0 && !seen[piece] && p.sizes[piece] <= few {
			seen[piece] = true
			if specks = append(specks, s); len(specks) > few {
				return nil
			}
		}
	}
	return specks
}
