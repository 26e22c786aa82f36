package boards

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"example.com/knight/graph"
	"example.com/knight/hamilton"
	"example.com/knight/hamilton/notation/internal/text"
)

var objectStart = regexp.MustCompile(`^\{\s*"\w+"\s*:`)

// readObject reads the "board" and the "clues" in the JSON of a repair or a puzzle.
func readObject(file text.Span, options Options) (*Reading, error) {
	if file = file.Trim(" \t\n"); !objectStart.MatchString(head(file).Text) {
		return nil, nil
	}
	var object struct {
		Status string
		Board  json.RawMessage
		Clues  [][]int
	}
	if err := file.DecodeJSON(&object); err != nil {
		return nil, err
	}
	// Another program's object may have fields that change the board, such as its start.
	isAlone := strings.Count(file.Text, ":") == 1
	if rows := string(object.Board); !strings.HasPrefix(rows, "[") || object.Status == "" && !isAlone {
		return nil, errors.New(`this JSON is not a board: give an array of rows, or a repair or a puzzle that was found`)
	}
	r, err := readRowsOf(file.From(strings.Index(file.Text, string(object.Board))).Slice(0, len(object.Board)), options)
	if err != nil {
		return nil, err
	}
	for _, clue := range object.Clues {
		if len(clue) != 3 || clue[2] < 1 || clue[2] > r.Board.Len() || !r.Board.Has(graph.Square{Row: clue[0], Col: clue[1]}) {
			return nil, fmt.Errorf("the clue %s is not the row and the column of a square, and a step from 1 to %d", text.Excerpt(fmt.Sprint(clue)), r.Board.Len())
		}
		r.Clues = append(r.Clues, hamilton.Clue{Node: r.Board.ID(graph.Square{Row: clue[0], Col: clue[1]}), Step: clue[2]})
	}
	return r, nil
}
