package text

import (
	"encoding/json"
	"errors"
	"strings"
)

// DecodeJSON is [json.Unmarshal], with the place of any fault.
func (s Span) DecodeJSON(into any) error {
	const deepest = 10_000 // the decoder's own limit
	err := json.Unmarshal([]byte(s.Text), into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return s.Errorf(max(0, int(wrong.Offset)-1), "a JSON %s does not belong here", wrong.Value)
	}
	syntax, ok := errors.AsType[*json.SyntaxError](err)
	if !ok {
		return err
	}
	read := s.Text[:syntax.Offset]
	depth := strings.Count(read, "[") + strings.Count(read, "{") - strings.Count(read, "]") - strings.Count(read, "}")
	switch {
	case depth > deepest:
		return s.Errorf(len(read)-1, "the JSON is nested past the limit of %d levels", deepest)
	case depth > 0 && len(read) == len(s.Text):
		return s.Errorf(len(read), "the JSON is cut short")
	}
	return s.Errorf(max(0, len(read)-1), "malformed JSON: %w", err)
}
