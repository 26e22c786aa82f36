package text

import (
	"encoding/csv"
	"errors"
	"strings"
)

// Names splits a line at a separator, or at any run of blanks if that is ' '. A name may be quoted as in CSV.
func Names(line string, separator rune) (names []string, err error) {
	if separator == ' ' {
		line = strings.ReplaceAll(line, "\t", " ")
	}
	switch {
	case strings.Contains(line, `"`):
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma, reader.TrimLeadingSpace, reader.LazyQuotes = separator, true, true
		if names, err = reader.Read(); err != nil {
			return nil, errors.New("the line's quotes do not match")
		}
	case separator == ' ':
		return strings.Fields(line), nil
	default:
		names = strings.Split(line, string(separator))
	}
	for i, name := range names {
		names[i] = strings.TrimSpace(name)
	}
	return names, nil
}
