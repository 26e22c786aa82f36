package notation

import (
	"math"
	"strings"
)

// settleRows decides which empty lines and cells belong to the board, and drops the others from the sheet.
func (d *drawing) settleRows(s *sheet, emptyIsSquare bool) error {
	if d.exact {
		return nil
	}
	// The rows that surely belong. Between two of them lies a gap of blank lines, perhaps of none.
	sure := make([]int, 0, len(s.lines))
	for i, l := range s.lines {
		if !l.isBlank() || s.separator == "\t" && strings.Contains(l.text, "\t") {
			sure = append(sure, i)
		}
	}
	if !emptyIsSquare {
		d.keepRows(s, d.trimEmptyCells(s, sure))
		return nil
	}
	for k, i := range sure {
		if underText := gapBefore(s.lines, sure, k) < 0 && d.titled; underText && s.lines[i].isEmpty() {
			return s.lines[i].errorAt(0, `this empty row may be squares, or a gap under the text: write "." in the squares, or remove the text`)
		}
	}
	d.keepRows(s, sure)
	return nil
}

// keepRows leaves the sure rows, and a row of holes for each blank line between them that is more than line spacing.
func (d *drawing) keepRows(s *sheet, sure []int) {
	spacing := lineSpacing(s.lines, sure)
	kept, empty := 0, 0
	keep := func(l line, row string) {
		if s.lines[kept], s.rows[kept] = l, row; row == "" {
			empty++
		}
		kept++
	}
	gaps := make([]int32, len(sure))
	for k := range sure {
		gaps[k] = int32(max(0, gapBefore(s.lines, sure, k)-spacing) / (spacing + 1))
	}
	for k, i := range sure {
		for range gaps[k] {
			keep(line{}, "")
		}
		keep(s.lines[i], s.rows[i])
	}
	s.lines, s.rows = s.lines[:kept], s.rows[:kept]
	if spacing > 0 {
		d.remarks = append(d.remarks, "blank lines between the rows ignored")
	}
	d.remark(empty, "empty line", "inside the board read as holes")
}

// trimEmptyCells drops the empty cells of a spreadsheet that lie above, below or to the right of its board.
func (d *drawing) trimEmptyCells(s *sheet, sure []int) []int {
	width := 0
	for _, row := range s.rows {
		width = max(width, len(strings.TrimRight(row, " ")))
	}
	for i, row := range s.rows {
		if s.rows[i] = row[:min(width, len(row))]; s.lines[i].isEmpty() {
			s.rows[i] = ""
		}
	}
	all := len(sure)
	for len(sure) > 0 && s.rows[sure[0]] == "" {
		sure = sure[1:]
	}
	for len(sure) > 0 && s.rows[sure[len(sure)-1]] == "" {
		sure = sure[:len(sure)-1]
	}
	d.remark(all-len(sure), "empty row", "around the board ignored")
	return sure
}

// gapBefore counts the blank lines before the kth sure row. It is -1 for the
// first row, and where a comment stood, since blank lines around that mean nothing.
func gapBefore(lines []line, sure []int, k int) int {
	if k == 0 || int(lines[sure[k]].number-lines[sure[k-1]].number) != sure[k]-sure[k-1] {
		return -1
	}
	return sure[k] - sure[k-1] - 1
}

// lineSpacing returns the number of blank lines that follow every row.
func lineSpacing(lines []line, sure []int) int {
	least, gaps := math.MaxInt, 0
	for k := range sure {
		if gap := gapBefore(lines, sure, k); gap >= 0 {
			least, gaps = min(least, gap), gaps+1
		}
	}
	// One gap is no pattern, unless the last row has one after it too.
	if gaps == 0 || gaps == 1 && sure[len(sure)-1] == len(lines)-1 {
		return 0
	}
	return least
}
