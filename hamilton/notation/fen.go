package notation

import (
	"regexp"
	"strings"

	"example.com/knight/graph"
	"example.com/knight/hamilton"
)

const fenPieces = "pnbrqkPNBRQK"

// fenForm matches a position, bare or in a PGN tag. Its group is the placement of the pieces.
var fenForm = regexp.MustCompile(`^\s*(?:\[?(?i:FEN):?\s*)?"?([` + fenPieces + `\d]+(?:/[A-Za-z\d]+){2,})(?:\s+[wbWB]\b.*|["\]\s]*)$`)

// findFEN returns the placement of the pieces, if the text is one position and perhaps a title.
func findFEN(text string) (placement line, found bool) {
	for l := range linesOf(text) {
		var m []int
		if strings.Contains(l.text, "/") {
			m = fenForm.FindStringSubmatchIndex(l.text)
		}
		switch {
		case m != nil && !found:
			l.text = l.text[:m[3]]
			placement, found = l.from(m[2]), true
		case m != nil || !l.isBlank() && !isWordy(l.text, ""):
			return line{}, false
		}
	}
	return placement, found
}

// readFEN makes a hole of each occupied square, but starts from a lone white knight.
func readFEN(placement line) (Puzzle, error) {
	text := placement.text + "/"
	loneKnight := strings.Count(text, "N") == 1
	var holes []graph.Square
	var at, start graph.Square
	cols := 0
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case isDigit(c):
			empty, length := leadingNumber(text[i:])
			at.Col, i = min(at.Col+empty, largestNumber), i+length-1
		case c == '/' && at.Row > 0 && at.Col != cols:
			return Puzzle{}, placement.errorAt(i-1, "this rank of the FEN position has %s, but the first has %d", counted(at.Col, "square"), cols)
		case c == '/':
			cols, at = at.Col, graph.Square{Row: at.Row + 1}
		case c == 'N' && loneKnight:
			start = at
			at.Col++
		case strings.IndexByte(fenPieces, c) >= 0:
			holes = append(holes, at)
			at.Col++
		default:
			return Puzzle{}, placement.errorAt(i, "%q is no piece in a FEN position", c)
		}
	}
	board, err := graph.Rect(at.Row, cols)
	if err != nil {
		return Puzzle{}, err
	}
	var puzzle Puzzle
	if puzzle.Board, err = board.Without(holes...); err != nil {
		return Puzzle{}, err
	}
	if loneKnight {
		puzzle.Start = hamilton.At(board.ID(start))
	}
	return puzzle.described("a FEN position, whose occupied squares are holes"), nil
}
