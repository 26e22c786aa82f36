package notation_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/knight/graph"
	"example.com/knight/hamilton/notation"
)

// A boardForm is a grid whose squares all hold one symbol, with the holes that it needs named.
type boardForm struct {
	gridForm
	holes string
}

func (f boardForm) write(board *graph.Board) string {
	p := printer{board: board}
	for s := range board.Squares() {
		p.walk = append(p.walk, board.ID(s))
	}
	f.cell += "%.0T" // the step's number is not shown
	return f.gridForm.write(p)
}

var boardForms = map[string]boardForm{
	"packed":         {lineGrid("", "", "", ".", "#", "", "", ""), ""},
	"spaced":         {lineGrid("", "", "", ".", "#", " ", "", ""), ""},
	"blank holes":    {lineGrid("", "", "", "o", " ", " ", "", ""), ""},
	"letters":        {lineGrid("", "", "", "W", "B", "", "", ""), "B"},
	"digits":         {lineGrid("", "", "", "1", "0", "", "", ""), "0"},
	"CSV":            {lineGrid("", "", "", "x", "", ",", "", ""), ""},
	"TSV":            {lineGrid("", "", "", ".", "#", "\t", "", ""), ""},
	"chess labels":   {lineGrid(" ", " $f", "$k ", ".", "#", " ", "", ""), ""},
	"column numbers": {lineGrid("", "$j ", "", ".", "#", " ", "", ""), ""},
	"ruled":          {nestedGrid("+---+---+\n", "| ", ".", "#", " | ", " |", "\n+---+---+\n", "\n+---+---+"), ""},
	"Markdown":       {lineGrid("| |", " **$f** |", "| **$k** | ", ".", "#", " | ", " |", ""), ""},
	"LaTeX":          {lineGrid("\\begin{tabular}{|c|c|}\n\\hline\n", "", "", ".", `\#`, " & ", ` \\`, "\n\\hline\n\\end{tabular}"), ""},
	"R matrix":       {lineGrid("    ", " [,$j]", "[$j,]", "    1", "    0", "", "", ""), "0"},
	"R strings":      {lineGrid("    ", " [,$j]", "[$j,]", ` "." `, ` "#" `, "", "", ""), ""},
	"pandas":         {lineGrid(" ", "  $i", "$i", "  1", "  0", "", "", ""), "0"},
	"savetxt":        {lineGrid("", "", "", "1.0", "0.0", " ", "", ""), "0"},
	"MATLAB":         {lineGrid("ans =\n\n", "", "", "     1", "     0", "", "", ""), "0"},
	"MATLAB literal": {nestedGrid("A = [", "", "1", "0", " ", "", "; ", "];"), "0"},
	"Julia":          {lineGrid("8×8 Matrix{Int64}:\n", "", "", " 1", " 0", " ", "", ""), "0"},
	"NumPy":          {nestedGrid("[", "[", "1.", "0.", " ", "]", "\n ", "]"), "0"},
	"NumPy repr":     {nestedGrid("array([", "[", " True", "False", ", ", "]", ",\n       ", "], dtype=bool)"), "0"},
	"Mathematica":    {nestedGrid("Out[1]= {", "{", "1", "0", ", ", "}", ", ", "}"), "0"},
	"MiniZinc":       {nestedGrid("board = [| ", "", "1", "0", ", ", "", "\n | ", " |];"), "0"},
	"Python rows":    {lineGrid("", "", "[", "'.'", "'#'", ", ", "]", ""), ""},
	"Python strings": {nestedGrid("board = [\n", "    '", ".", "#", "", "',", "\n", "\n]"), ""},
	"Java":           {nestedGrid("String[] board = {\n", `  "`, ".", "#", "", `",`, "\n", "\n};"), ""},
	"coloured":       {lineGrid("", "", "", ".", "\x1b[31m#\x1b[0m", "", "", ""), ""},
	"JSON":           {nestedGrid("[", `"`, `\u25a1`, " ", "", `"`, ", ", "]"), ""},
}

func someBoards(t *testing.T) (boards []*graph.Board) {
	for _, p := range solved(t) {
		boards = append(boards, p.board)
	}
	return boards
}

func TestEachFormOfBoardIsRead(t *testing.T) {
	boards := someBoards(t)
	for name, form := range boardForms {
		for _, board := range boards {
			if p, err := readBoard(form.write(board), form.holes); err != nil || sketch(p) != sketch(notation.Puzzle{Board: board}) {
				t.Errorf("%s: got %s, %v from\n%s", name, p.Reading, err, form.write(board))
				break
			}
		}
	}
}

func TestNoDecorationChangesABoard(t *testing.T) {
	random, boards, failures := rand.New(rand.NewPCG(12, 12)), someBoards(t), 0
	names := slices.Sorted(maps.Keys(boardForms))
	for range 3000 {
		board, form := pick(random, boards...), boardForms[pick(random, names...)]
		text := decorated(random, form.write(board), form.write(pick(random, boards...)))
		if strings.Contains(text, "* * *") || form.holes == "0" && (strings.Contains(text, "1000") || strings.Contains(text, ">  ")) { // those may be rows
			continue
		}
		if p, err := readBoard(text, form.holes); err == nil && sketch(p) != sketch(notation.Puzzle{Board: board}) {
			t.Errorf("read as %s in\n%s", p.Reading, strings.TrimRight(text, "\n"))
			if failures++; failures == 25 {
				t.FailNow()
			}
		}
	}
}
