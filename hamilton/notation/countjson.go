package notation

import (
	"encoding/json"
	"io"
	"math/big"

	"example.com/knight/graph"
	"example.com/knight/hamilton"
)

// countJSON has its counts as strings, since many readers of JSON round a large number.
type countJSON struct {
	Count      *string              `json:"count"`
	Convention *hamilton.Convention `json:"convention"`
	ByStart    any                  `json:"by_start,omitempty"`
	ByMove     []moveCountJSON      `json:"by_move,omitzero"`
	Reason     string               `json:"reason,omitempty"`
}

type moveCountJSON struct {
	Move  [2]any `json:"move"`
	Count string `json:"count"`
}

// WriteCount writes a count as one line of JSON, whatever the encoder's format. docs/commands.md lists the fields.
func (e *Encoder) WriteCount(w io.Writer, result hamilton.CountResult) error {
	object := countJSON{Count: countDigits(result.Count), Reason: result.Reason}
	if result.Convention != "" {
		object.Convention = &result.Convention
	}
	if result.ByStart != nil {
		object.ByStart = e.countsByStart(result.ByStart)
	}
	if result.ByMove != nil {
		object.ByMove = make([]moveCountJSON, len(result.ByMove))
	}
	for i, m := range result.ByMove {
		object.ByMove[i] = moveCountJSON{[2]any{e.inJSON(m.Move[0]), e.inJSON(m.Move[1])}, m.Count.String()}
	}
	return writeJSONLine(w, object)
}

// inJSON returns a square as [row, col], or a node as its name.
func (e *Encoder) inJSON(id int64) any {
	if e.named != nil {
		return e.named.Name(id)
	}
	return [2]int{e.board.Square(id).Row, e.board.Square(id).Col}
}

// countsByStart has a board's counts in rows, and a named graph's by name.
func (e *Encoder) countsByStart(counts map[int64]*big.Int) any {
	if e.named == nil {
		return countsInRows(e.board, counts)
	}
	byName := make(map[string]*string, len(counts))
	for id, n := range counts {
		byName[e.named.Name(id)] = countDigits(n)
	}
	return byName
}

// countsInRows lays out a count for each square, with nil for a hole.
func countsInRows(board *graph.Board, counts map[int64]*big.Int) [][]*string {
	rows := make([][]*string, board.Rows())
	for row := range rows {
		rows[row] = make([]*string, board.Cols())
		for col := range rows[row] {
			rows[row][col] = countDigits(counts[board.ID(graph.Square{Row: row, Col: col})])
		}
	}
	return rows
}

func countDigits(n *big.Int) *string {
	if n == nil {
		return nil
	}
	return new(n.String())
}

func writeJSONLine(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
