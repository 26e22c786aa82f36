package tours

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/knight/graph"
	"example.com/knight/hamilton/notation/internal/text"
	"example.com/knight/internal/words"
)

var tourSection = regexp.MustCompile(`(?m)^[ \t]*TOUR_SECTION[ \t:]*$`)

// ReadNamed reads a tour of a named graph, in any form that docs/graphs.md lists.
func ReadNamed(file text.Span, g *graph.Named) (*Reading, error) {
	file = file.Trim(" \t\n")
	names := namedWalks{g}
	firstLine, _, _ := strings.Cut(file.Text, "\n")
	_, isName := names.idOf(firstLine)
	switch section := tourSection.FindStringIndex(file.Text); {
	case isName:
	case section != nil:
		return names.readTSPLIB(file.From(section[1]))
	case file.Text[0] == '{':
		return readResult(file, names)
	case file.Text[0] == '[' && json.Valid([]byte(file.Text)):
		return names.tour(file, 1)
	}
	return names.readLines(file)
}

// namedWalks reads the walks of a named graph.
type namedWalks struct{ *graph.Named }

// idOf reads a name as [graph.Named.Label] writes it.
func (g namedWalks) idOf(label string) (id int64, found bool) {
	label = strings.TrimSpace(label)
	if name, err := strconv.Unquote(label); err == nil && label[0] == '"' {
		if id, found := g.ID(name); found {
			return id, true
		}
	}
	return g.ID(label)
}

// walk ends at the first name that is no node's.
func (g namedWalks) walk(r *Reading, names []string, idOf func(string) (int64, bool)) *Reading {
	for _, name := range names {
		id, found := idOf(name)
		if !found {
			r.Flaw = fmt.Sprintf("%.60q is not a node of the graph", name)
			break
		}
		r.Walk = append(r.Walk, id)
	}
	r.Form += ", of " + words.Count(len(names), "node")
	return r
}

// labelInRow matches a name among others on its line.
var labelInRow = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\S+`)

// readLines takes each line for a name, or, unless most are that, for several.
func (g namedWalks) readLines(file text.Span) (*Reading, error) {
	var lines, inRows []string
	for line := range file.Lines() {
		if _, isName := g.idOf(line.Text); isName || strings.TrimSpace(line.Text) != "" && line.Text[0] != '#' {
			lines = append(lines, strings.TrimSpace(line.Text))
		}
	}
	if 2*g.known(lines) > len(lines) {
		return g.walk(&Reading{First: 1, Form: "a list with a name on each line"}, lines, g.idOf), nil
	}
	for _, line := range lines {
		if len(inRows) >= g.Len() {
			return nil, errSeveral
		}
		inRows = g.appendRow(inRows, line)
	}
	if g.known(inRows) == 0 {
		return nil, errors.New("the file holds no tour: no names of this graph's nodes, no JSON result, and no TOUR_SECTION")
	}
	return g.walk(&Reading{First: 1, Form: "a list of names"}, inRows, g.idOf), nil
}

// appendRow takes the names that lie between blanks, and between commas or arrows that are no part of a name.
func (g namedWalks) appendRow(names []string, line string) []string {
	for _, label := range labelInRow.FindAllString(line, -1) {
		if _, isName := g.idOf(label); isName {
			names = append(names, label)
		} else if label != "-" {
			names = append(names, strings.Fields(strings.NewReplacer(",", " ", ";", " ", "->", " ", "--", " ", "→", " ").Replace(label))...)
		}
	}
	return names
}

func (g namedWalks) known(labels []string) (n int) {
	for _, label := range labels {
		if _, found := g.idOf(label); found {
			n++
		}
	}
	return n
}

// readTSPLIB reads what follows TOUR_SECTION: numbers from 1, up to -1.
func (g namedWalks) readTSPLIB(section text.Span) (*Reading, error) {
	numbers := strings.Fields(section.Text)
	isEnd := func(field string) bool { return field == "-1" || field == "EOF" }
	if end := slices.IndexFunc(numbers, isEnd); end >= 0 {
		if len(slices.DeleteFunc(numbers[end:], isEnd)) > 0 {
			return nil, errSeveral
		}
		numbers = numbers[:end]
	}
	r := &Reading{First: 1, Form: "a TSPLIB tour"}
	_, hasZero := g.ID("0")
	if _, hasLast := g.ID(strconv.Itoa(g.Len())); !hasZero || hasLast || slices.Contains(numbers, "0") {
		return g.walk(r, numbers, g.ID), nil
	}
	r.Form += " whose node 1 is the graph's 0"
	return g.walk(r, numbers, func(number string) (int64, bool) {
		n, _ := strconv.Atoi(number) // what is no number becomes -1, which no node is
		return g.ID(strconv.Itoa(n - 1))
	}), nil
}

func (g namedWalks) tour(source text.Span, first int) (*Reading, error) {
	return g.partial(source, &Reading{First: first, Form: "a tour in JSON"})
}

// partial reads an array of names. Another program may have written those that are numbers without quotes.
func (g namedWalks) partial(source text.Span, r *Reading) (*Reading, error) {
	var values []json.RawMessage
	if err := source.DecodeJSON(&values); err != nil {
		return nil, err
	}
	names := make([]string, len(values))
	for i, value := range values {
		if text.IsDigit(value[0]) || value[0] == '-' {
			names[i] = string(value)
		} else if value[0] != '"' || json.Unmarshal(value, &names[i]) != nil {
			return nil, source.Errorf(strings.Index(source.Text[1:], string(value))+1, "a tour of a graph is an array of names")
		}
	}
	return g.walk(r, names, g.ID), nil
}

func (namedWalks) foreign(text.Span) *Reading { return nil }
