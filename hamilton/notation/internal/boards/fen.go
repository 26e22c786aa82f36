package boards

import (
	"regexp"
	"strings"

	"example.com/knight/graph"
	"example.com/knight/hamilton"
	"example.com/knight/hamilton/notation/internal/text"
	"example.com/knight/internal/words"
)

const fenPieces = "pnbrqkPNBRQK"

// fenForm matches a position, bare or in a PGN tag. Its group is the placement of the pieces.
var fenForm = regexp.MustCompile(`^\s*(?:\[?(?i:FEN):?\s*)?"?([` + fenPieces + `\d]+(?:/[A-Za-z\d]+){2,})(?:\s+[wbWB]\b.*|["\]\s]*)$`)

// readPosition reads one FEN position among titles, or the one that a game in PGN starts from.
func readPosition(file text.Span, _ Options) (*Reading, error) {
	var placement text.Span
	if !strings.Contains(head(file).Text, "/") {
		return nil, nil
	}
	isGame := strings.Contains(head(file).Text, `[FEN "`)
	for line := range file.Lines() {
		switch m := fenForm.FindStringSubmatchIndex(line.Text); {
		case m != nil && placement.Text != "":
			return nil, line.Errorf(0, "a second position: give each board its own file")
		case m != nil:
			placement = line.Slice(m[2], m[3])
		case !isGame && !isBlank(line.Text) && !hasWord(line.Text, "") && !isFence(line.Text):
			return nil, nil
		}
	}
	if placement.Text == "" {
		return nil, nil
	}
	return ReadFEN(placement)
}

// ReadFEN makes a hole of each occupied square, but starts from a lone white knight.
func ReadFEN(placement text.Span) (*Reading, error) {
	ranks := placement.Text + "/"
	r, loneKnight := &Reading{Remarks: []string{"a FEN position, whose occupied squares are holes"}}, strings.Count(ranks, "N") == 1
	var holes []graph.Square
	var at, start graph.Square
	cols := 0
	for i := 0; i < len(ranks); i++ {
		switch c := ranks[i]; {
		case text.IsDigit(c):
			empty, length := text.LeadingNumber(ranks[i:])
			at.Col, i = min(at.Col+empty, text.LargestNumber), i+length-1
		case c == '/' && at.Row > 0 && at.Col != cols:
			return r, placement.Errorf(i-1, "this rank of the FEN position has %s, but the first has %d", words.Count(at.Col, "square"), cols)
		case c == '/':
			cols, at = at.Col, graph.Square{Row: at.Row + 1}
		case c == 'N' && loneKnight:
			start, at.Col = at, at.Col+1
		case strings.IndexByte(fenPieces, c) >= 0:
			holes, at.Col = append(holes, at), at.Col+1
		default:
			return r, placement.Errorf(i, "%q is no piece in a FEN position", c)
		}
	}
	board, err := graph.Rect(at.Row, cols)
	if err != nil {
		return r, err
	}
	if loneKnight {
		r.Start = hamilton.At(board.ID(start))
	}
	r.Board, err = board.Without(holes...)
	return r, err
}
