package notation

import (
	"errors"
	"regexp"
	"strings"

	"example.com/knight/graph"
	"example.com/knight/hamilton"
)

var (
	knownFact  = regexp.MustCompile(`(?i)\b(size|forbidden|givemove)\s*\(\s*\d[\d\s,.]*\)\s*\.`)
	aspComment = regexp.MustCompile(`(?s)%\*.*?\*%|%[^\n]*`)
	factLike   = regexp.MustCompile(`\w\(|(?i)forbidden\W+\d`)
	factForm   = regexp.MustCompile(`^([A-Za-z_]\w*)\s*\(([^()]*)\)\s*\.`)
)

// isFacts reports whether the text is in the form of the Answer Set Programming competition.
func isFacts(text string) bool {
	open := strings.IndexByte(text, '(')
	return open >= 0 && knownFact.MatchString(text[max(0, open-20):min(len(text), open+1<<16)])
}

// A fact is a name applied to numbers, as in "forbidden(1,2)."
type fact struct {
	name    string
	numbers []int
	place   line
}

func readFacts(text string) (Puzzle, error) {
	facts, err := parseFacts(text)
	if err != nil {
		return Puzzle{}, err
	}
	board, err := boardOfSize(facts)
	if err != nil {
		return Puzzle{}, err
	}
	var puzzle Puzzle
	var holes []graph.Square
	for _, f := range facts {
		var squares []graph.Square
		for i := 0; i+1 < len(f.numbers); i += 2 {
			s := graph.Square{Row: f.numbers[i] - 1, Col: f.numbers[i+1] - 1}
			if !board.InBounds(s) {
				return Puzzle{}, f.place.errorAt(0, "%s names a cell off the board, whose rows and columns are 1 to %d", f.name, board.Rows())
			}
			squares = append(squares, s)
		}
		if f.name == "givemove" {
			puzzle.Require = append(puzzle.Require, hamilton.Move{board.ID(squares[0]), board.ID(squares[1])})
		} else {
			holes = append(holes, squares...)
		}
	}
	if puzzle.Board, err = board.Without(holes...); err != nil {
		return Puzzle{}, err
	}
	if n := len(puzzle.Require); n > 0 {
		return puzzle.described("ASP facts", counted(n, "required move")+", whose direction is not kept"), nil
	}
	return puzzle.described("ASP facts"), nil
}

func boardOfSize(facts []fact) (board *graph.Board, err error) {
	for _, f := range facts {
		if f.name != "size" {
			continue
		}
		if board != nil && board.Rows() != f.numbers[0] {
			return nil, f.place.errorAt(0, "a second size, which contradicts the first")
		}
		if board, err = graph.Rect(f.numbers[0], f.numbers[0]); err != nil {
			return nil, f.place.errorAt(0, "%w", err)
		}
	}
	if board == nil {
		return nil, errors.New("the facts give no size(N)")
	}
	return board, nil
}

func parseFacts(text string) (facts []fact, err error) {
	// Comments become blanks, so that what follows keeps its place.
	rest := wholeFile(aspComment.ReplaceAllStringFunc(text, func(comment string) string {
		return strings.Map(func(r rune) rune {
			if r == '\n' {
				return r
			}
			return ' '
		}, comment)
	}))
	for {
		if rest = rest.from(len(rest.text) - len(strings.TrimLeft(rest.text, padding+"\n"))); rest.text == "" {
			return facts, nil
		}
		m := factForm.FindStringSubmatch(rest.text)
		if m == nil {
			text, _, _ := strings.Cut(rest.text, "\n")
			if isTitle := facts == nil && isWordy(text, "") && !factLike.MatchString(text); !isTitle {
				return nil, rest.errorAt(0, "%s is not a fact: those look like forbidden(1,2) and a full stop", excerpt(text))
			}
			rest = rest.from(len(text))
			continue
		}
		f, err := parseFact(rest, strings.ToLower(m[1]), m[2])
		if err != nil {
			return nil, err
		}
		facts, rest = append(facts, f), rest.from(len(m[0]))
	}
}

func parseFact(place line, name, arguments string) (fact, error) {
	f := fact{name: name, place: place}
	arity, known := map[string]int{"size": 1, "forbidden": 2, "givemove": 4}[name]
	if !known {
		return f, place.errorAt(0, "unknown fact %s: the known ones are size, forbidden and givemove", excerpt(name))
	}
	for argument := range strings.SplitSeq(arguments, ",") {
		n, ok := wholeNumber(strings.TrimSpace(argument))
		if !ok {
			return f, place.errorAt(0, "%s takes whole numbers, not %s", name, excerpt(argument))
		}
		f.numbers = append(f.numbers, n)
	}
	if len(f.numbers) != arity {
		return f, place.errorAt(0, "%s takes %s, not %d", name, counted(arity, "number"), len(f.numbers))
	}
	return f, nil
}
