package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/knight/graph"
	"example.com/knight/hamilton"
)

// A drawing is a board drawn in characters, a line for each row. Reading one
// goes from lines to a [layout] of cells, a [sheet] of codes, and their [legend].
type drawing struct {
	lines   []line
	holes   string
	exact   bool // every line is a row, so that none is a margin
	quoted  bool // every character belongs to its row, so that none is an indent
	titled  bool
	remarks []string
}

var errNoRows = errors.New(`the file holds no board: draw one in rows, with "." for a square and "#" for a hole`)

func (d *drawing) remark(n int, noun, what string) {
	if n > 0 {
		d.remarks = append(d.remarks, counted(n, noun)+" "+what)
	}
}

// readDrawing reads a board among whatever else a text file has.
func readDrawing(text, holes string) (Puzzle, error) {
	count := strings.Count(text, "\n") + 1
	if count > maxBoardLines {
		return Puzzle{}, fmt.Errorf("the file is past the limit of %d lines", maxBoardLines)
	}
	all := slices.AppendSeq(make([]line, 0, count), linesOf(text))
	lines, err := withoutProse(all, holes)
	if err != nil {
		return Puzzle{}, err
	}
	lines = withoutSizeLine(lines)
	d := drawing{holes: holes, titled: len(lines) < len(all)}
	d.remark(len(all)-len(lines), "line", "of text ignored")
	d.dropMargins(lines)
	return d.read()
}

// dropMargins keeps the rows and the empty lines, without any frame or labels.
func (d *drawing) dropMargins(lines []line) {
	framed := false
	if !strings.Contains(d.holes, "|") {
		lines, framed = withoutFrame(lines)
	}
	lines, files := withoutHeaders(lines, namesFiles)
	body, numbered := withoutHeaders(lines, countsColumns)
	body, ranks := withoutRanks(body, files || numbered)
	// With no ranks, a row that counts up among other numbers may be clues.
	if ranks || !slices.ContainsFunc(body, func(l line) bool { return numbered && strings.ContainsAny(l.text, "23456789") }) {
		lines, files = body, files || numbered
	}
	if files || ranks {
		d.remarks = append(d.remarks, "labels ignored, so a1 is at the bottom left")
	}
	if framed && !ranks {
		lines = slices.DeleteFunc(lines, line.isBlank)
	}
	if !strings.Contains(d.holes, "|") {
		unwrap(lines, "|")
	}
	d.lines, d.exact = lines, framed || ranks
}

func (d *drawing) read() (Puzzle, error) {
	if first, _ := filledSpan(d.lines); first < 0 {
		return Puzzle{}, errNoRows
	}
	layout, err := layoutOf(d.lines, d.holes, d.quoted)
	if err != nil {
		return Puzzle{}, err
	}
	s, err := newSheet(d.lines, layout)
	if err != nil {
		return Puzzle{}, err
	}
	l, err := legendOf(s, d.holes)
	if err != nil {
		return Puzzle{}, err
	}
	if err := d.settleRows(s, !l.hole[codeEmpty]); err != nil {
		return Puzzle{}, err
	}
	puzzle, err := d.mask(s, l)
	if err != nil {
		return Puzzle{}, err
	}
	var errStart, errEnd, errClues error
	puzzle.Start, errStart = findMark(s, puzzle.Board, l.start, "start")
	puzzle.End, errEnd = findMark(s, puzzle.Board, l.end, "end")
	puzzle.Clues, errClues = findClues(s, l, puzzle.Board)
	return puzzle.described(append([]string{l.describe(s)}, d.remarks...)...), cmp.Or(errStart, errEnd, errClues)
}

func (d *drawing) mask(s *sheet, l *legend) (Puzzle, error) {
	cols, short := 0, 0
	for _, row := range s.rows {
		cols = max(cols, len(row))
	}
	for _, row := range s.rows {
		if row != "" && len(row) < cols {
			short++
		}
	}
	d.remark(short, "short row", "padded with holes")
	if cols == 0 {
		return Puzzle{}, errNoRows
	}
	rows, hole := s.rows, &l.hole
	board, err := graph.Mask(len(rows), cols, func(at graph.Square) bool {
		row := rows[at.Row]
		return at.Col < len(row) && !hole[row[at.Col]]
	})
	return Puzzle{Board: board}, err
}

// findMark finds the one cell, if any, that has one of the codes.
func findMark(s *sheet, board *graph.Board, codes, role string) (hamilton.Endpoint, error) {
	switch n := s.total(codes); {
	case n == 0:
		return hamilton.Endpoint{}, nil
	case n > 1:
		return hamilton.Endpoint{}, s.errorAtCode(codes, 1, "the %s is marked a second time", role)
	}
	for row, cells := range s.rows {
		for col := range len(cells) {
			if strings.IndexByte(codes, cells[col]) >= 0 {
				return hamilton.At(board.ID(graph.Square{Row: row, Col: col})), nil
			}
		}
	}
	return hamilton.Endpoint{}, nil
}

func findClues(s *sheet, l *legend, board *graph.Board) (clues []hamilton.Clue, err error) {
	if !l.clues {
		return nil, nil
	}
	first := 1
	if l.isClue('0') && s.count['0'] > 1 {
		return nil, s.errorAtCode("0", 1, `a second 0 among the clues: write "." for a square with no clue, and "#" for a hole`)
	} else if l.isClue('0') && s.count['0'] == 1 {
		first = 0
	}
	for row, codes := range s.rows {
		col := 0
		for offset, cell := range s.split(s.lines[row].text) {
			if col < len(codes) && l.isClue(codes[col]) {
				n, _ := wholeNumber(cell)
				if last := board.Len() - 1 + first; n > last {
					return nil, s.lines[row].errorAt(offset, "the clue %.20s is past the last step: a tour of %s has steps %d to %d",
						cell, counted(board.Len(), "square"), first, last)
				}
				clues = append(clues, hamilton.Clue{Node: board.ID(graph.Square{Row: row, Col: col}), Step: n + 1 - first})
			}
			col++
		}
	}
	return clues, nil
}
