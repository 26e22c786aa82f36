package notation

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"example.com/knight/graph"
	"example.com/knight/hamilton"
)

// answerLimit is lower for a proof, which takes far more time and memory to read than a tour.
func answerLimit(text string) int {
	if strings.Contains(text, `"steps"`) || strings.Contains(text, `"version"`) {
		return MaxProofBytes
	}
	return MaxAnswerBytes
}

// readResult reads the JSON of [Encoder.WriteResult].
func readResult(source line, board *graph.Board) (Answer, error) {
	if strings.Count(source.text, "{") > MaxProofSteps {
		return Answer{}, fmt.Errorf("the file is past the limit of %d steps of a proof", MaxProofSteps)
	}
	if len(source.text) > answerLimit(source.text) {
		return Answer{}, fmt.Errorf("the file is past the limit of %d MiB for a proof", MaxProofBytes>>20)
	}
	var file struct {
		Status, Reason       string
		Tour, Partial, Proof json.RawMessage
		Steps                json.RawMessage
		First                int
	}
	file.First = 1
	text := []byte(source.text)
	if err := json.Unmarshal(text, &file); err != nil {
		if strings.Contains(err.Error(), "'{' after top-level value") {
			return Answer{}, errSeveralTours
		}
		return Answer{}, jsonError(source, err)
	}
	if file.Steps != nil { // the proof alone, cut out of a result
		file.Proof = text
	}
	placeOf := func(value []byte) line {
		place := source.from(bytes.Index(text, value))
		place.text = place.text[:len(value)]
		return place
	}
	switch {
	case isGiven(file.Tour):
		return readPairs(placeOf(file.Tour), board, Answer{First: file.First, Reading: "a tour in JSON"})
	case isGiven(file.Proof):
		a := Answer{First: 1, Proof: new(hamilton.Proof), Reason: file.Reason, Reading: "a proof that there is no tour"}
		if err := a.Proof.UnmarshalJSON(file.Proof); err != nil {
			return Answer{}, placeOf(file.Proof).errorAt(0, "%w", err)
		}
		return a, nil
	case isGiven(file.Partial):
		return readPairs(placeOf(file.Partial), board, Answer{First: file.First, Partial: true, Reason: file.Reason, Reading: "a partial walk in JSON"})
	case file.Status != "":
		return Answer{}, fmt.Errorf("the file holds neither a tour nor a proof, only the status %s", excerpt(file.Status))
	}
	return Answer{}, errors.New(`the file holds neither a "tour" nor a "proof"`)
}

// isGiven reports whether a value is present, and is not null or an empty array.
func isGiven(value json.RawMessage) bool {
	return value != nil && string(value) != "null" && (value[0] != '[' || len(bytes.TrimSpace(value[1:])) > 1)
}

// readPairs reads valid JSON as an array of [row, col]. It is many times faster than the general decoder.
func readPairs(source line, board *graph.Board, a Answer) (Answer, error) {
	a.Walk = make([]int64, 0, min(board.Len(), strings.Count(source.text, "]")))
	s := pairScanner{text: source.text}
	count, ok := 0, s.take('[')
	for more := ok; more; more = ok && s.take(',') {
		var square graph.Square
		if ok = s.take('[') && s.number(&square.Row) && s.take(',') && s.number(&square.Col) && s.take(']'); ok {
			a.add(board, square, square.String)
			count++
		}
	}
	if !ok {
		return Answer{}, source.errorAt(s.at, "a tour is an array of [row, col] pairs of whole numbers")
	}
	a.Reading += ", of " + counted(count, "square")
	return a, nil
}

type pairScanner struct {
	text string
	at   int
}

// take skips blanks, and then c if that comes next.
func (s *pairScanner) take(c byte) bool {
	for s.at < len(s.text) && s.text[s.at] <= ' ' {
		s.at++
	}
	if s.at == len(s.text) || s.text[s.at] != c {
		return false
	}
	s.at++
	return true
}

func (s *pairScanner) number(n *int) bool {
	negative := s.take('-')
	value, length := leadingNumber(s.text[s.at:])
	if *n, s.at = value, s.at+length; negative {
		*n = -value
	}
	return length > 0
}
