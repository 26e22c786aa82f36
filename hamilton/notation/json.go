package notation

import (
	"encoding/json"
	"errors"
	"io"
	"strings"
)

// findJSON returns the file from the line that opens a JSON array or object, if only a title comes before that.
func findJSON(text string, opener byte) (line, bool) {
	offset := 0
	for l := range linesOf(text) {
		if trimmed := strings.TrimLeft(l.text, padding); trimmed != "" && trimmed[0] == opener {
			rest := wholeFile(text).from(offset + len(l.text) - len(trimmed))
			if inside := strings.TrimSpace(rest.text[1:]); inside == "" || strings.IndexByte(`"'[]}`, inside[0]) >= 0 {
				rest.text = strings.TrimSuffix(strings.TrimSpace(rest.text), "```")
				return rest, true
			}
		}
		if !l.isBlank() && !isFence(l.text) && !isWordy(l.text, "") {
			break
		}
		offset += len(l.text) + 1
	}
	return line{}, false
}

// jsonError gives a decoder's error its place in the file.
func jsonError(source line, err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return source.errorAt(max(0, int(wrong.Offset)-1), "a JSON %s does not belong here", wrong.Value)
	}
	syntax, ok := errors.AsType[*json.SyntaxError](err)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF) || ok && strings.Contains(err.Error(), "unexpected end"):
		return source.errorAt(len(strings.TrimRight(source.text, " \n")), "the JSON is cut short")
	case ok && strings.Contains(err.Error(), "max depth"):
		return source.errorAt(max(0, int(syntax.Offset)-1), "the JSON is nested past the limit of 10000 levels")
	case ok:
		return source.errorAt(max(0, int(syntax.Offset)-1), "malformed JSON: %w", err)
	}
	return err
}

// readJSONRows reads an array whose rows are strings, or arrays of cells.
func readJSONRows(source line, holes string) (Puzzle, error) {
	var rows []json.RawMessage
	if strings.Count(source.text, ",") > maxBoardLines {
		return Puzzle{}, errors.New("the JSON has too many elements; write the board as plain rows")
	}
	if err := json.Unmarshal([]byte(source.text), &rows); err != nil {
		return Puzzle{}, jsonError(source, err)
	}
	d := drawing{holes: holes, exact: true, quoted: true, remarks: []string{"a JSON array of rows"}}
	for _, row := range rows {
		source = source.from(strings.Index(source.text[1:], string(row)) + 1)
		l := source.from(1)
		switch row[0] {
		case '"':
			_ = json.Unmarshal(row, &l.text) // it is a valid string
		case '[':
			l.text = strings.NewReplacer("\n", " ", "null", "    ").Replace(string(row[1 : len(row)-1]))
		default:
			return Puzzle{}, source.errorAt(0, "a row is a string, not %s", excerpt(string(row)))
		}
		d.lines = append(d.lines, l)
		source = source.from(len(row) - 1)
	}
	return d.read()
}
