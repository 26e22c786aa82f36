package notation

import (
	"slices"
	"strings"

	"example.com/knight/graph"
)

// withoutFrame drops the rules of a drawn table, and the bars at the ends of its rows.
func withoutFrame(lines []line) (rest []line, framed bool) {
	if !slices.ContainsFunc(lines, func(l line) bool { return strings.Contains(l.text, "|") }) {
		return lines, false
	}
	rest = slices.DeleteFunc(lines, func(l line) bool { return isRule(l.text) })
	return rest, len(rest) < len(lines)
}

// isRule reports whether text is a line such as "+---+---+", "|---|---|" or "├───┼───┤".
func isRule(text string) bool {
	boxed := false
	for _, r := range text {
		if '─' <= r && r <= '╿' {
			boxed = true
		} else if !strings.ContainsRune("+-=_|: \t", r) {
			return false
		}
	}
	return boxed || strings.Contains(text, "+-") || strings.Contains(text, "+=") ||
		strings.Contains(text, "---") || strings.Contains(text, "===") || strings.Contains(text, "___")
}

// unwrap strips a mark, such as a bar or a quote, if every row both starts and ends with it.
func unwrap(lines []line, mark string) {
	for _, l := range lines {
		if trimmed := strings.TrimSpace(l.text); trimmed != "" &&
			(len(trimmed) < 2 || !strings.HasPrefix(trimmed, mark) || !strings.HasSuffix(trimmed, mark)) {
			return
		}
	}
	for i, l := range lines {
		if !l.isBlank() {
			l.text = l.text[:strings.LastIndex(l.text, mark)]
			lines[i] = l.from(strings.Index(l.text, mark) + 1)
		}
	}
}

// withoutHeaders drops the first and the last row if they are labels.
func withoutHeaders(lines []line, isLabels func(string) bool) (rest []line, found bool) {
	first, last := filledSpan(lines)
	if first == last {
		return lines, false
	}
	start, end := 0, len(lines)
	if isLabels(lines[first].text) {
		start = first + 1
	}
	if isLabels(lines[last].text) {
		end = last
	}
	return lines[start:end], end-start < len(lines)
}

// namesFiles reports whether text is the letters a, b, c and so on, in either case.
func namesFiles(text string) bool {
	widest, _ := graph.Rect(1, graph.MaxSide) // a valid size
	files := 0
	for {
		if text = strings.TrimLeft(text, betweenCells+`"`); text == "" {
			return files >= 2
		}
		name := strings.TrimSuffix(widest.Name(graph.Square{Col: files}), "1")
		if len(text) < len(name) || !strings.EqualFold(text[:len(name)], name) {
			return false
		}
		text = text[len(name):]
		files++
	}
}

// countsColumns reports whether text is three or more numbers that count up from 0 or 1.
func countsColumns(text string) bool {
	seen, first := 0, 0
	for field := range fieldsOf(text) {
		n, ok := wholeNumber(field)
		if seen == 0 {
			first = n
		}
		if !ok || first > 1 || n != first+seen {
			return false
		}
		seen++
	}
	return seen >= 3
}

// countsRows reports whether the numbers count down to 1 or 0, or up from there.
func countsRows(numbers []int) bool {
	if len(numbers) < 2 {
		return false
	}
	first, last, step := numbers[0], numbers[len(numbers)-1], numbers[1]-numbers[0]
	for i, n := range numbers {
		if n != first+i*step {
			return false
		}
	}
	// Two rows that start with 0 and 1 are more likely to be a board of those.
	return (step == 1 || step == -1) && min(first, last) <= 1 && max(first, last) >= 2
}

// A rank is the number at one side of a row, and the bytes that it takes.
type rank struct{ value, start, end int }

func leftRank(text string) (rank, bool) {
	start := len(text) - len(strings.TrimLeft(text, padding+`|"`))
	value, length := leadingNumber(text[start:])
	end := start + length
	if rest := text[end:]; strings.HasPrefix(rest, `"`) || strings.HasPrefix(rest, ":") {
		end++
	}
	return rank{value, start, end}, length > 0
}

func rightRank(text string) (rank, bool) {
	end := len(strings.TrimRight(text, padding+`|"`))
	start := len(strings.TrimRight(text[:end], digits))
	value, length := leadingNumber(text[start:])
	return rank{value, start, end}, length > 0
}

// ranksOf returns a rank for each row, or nil unless they all have one and those count the rows.
func ranksOf(rows []line, find func(string) (rank, bool)) (ranks []rank) {
	var numbers []int
	for _, row := range rows {
		r, ok := find(row.text)
		if !ok {
			return nil
		}
		ranks, numbers = append(ranks, r), append(numbers, r.value)
	}
	if !countsRows(numbers) {
		return nil
	}
	return ranks
}

// inOneColumn reports whether the ranks start or end together. Numbers that count the rows from different cells are clues.
func inOneColumn(ranks []rank) bool {
	return !slices.ContainsFunc(ranks, func(r rank) bool { return r.start != ranks[0].start }) ||
		!slices.ContainsFunc(ranks, func(r rank) bool { return r.end != ranks[0].end })
}

// withoutRanks strips the numbers down either side. If there are any, it drops the empty lines too.
// Two numbers are too few to be sure of, unless the files are labelled.
func withoutRanks(lines []line, files bool) (rest []line, found bool) {
	if first, _ := filledSpan(lines); first < 0 || !strings.ContainsAny(lines[first].text, digits) {
		return lines, false
	}
	rows := slices.DeleteFunc(slices.Clone(lines), line.isEmpty)
	if len(rows) < 3 && !files {
		return lines, false
	}
	left := ranksOf(rows, leftRank)
	if !inOneColumn(left) {
		left = nil
	}
	aligned := alignedEnd(rows, left)
	for i, r := range left {
		row := rows[i].from(min(max(r.end, aligned), len(rows[i].text)))
		if gap := strings.TrimLeft(row.text, " "); gap != "" && strings.Contains(separators, gap[:1]) {
			row = row.from(len(row.text) - len(gap) + 1)
		}
		rows[i] = row
	}
	right := ranksOf(rows, rightRank)
	if left == nil && !inOneColumn(right) || left != nil && !slices.EqualFunc(left, right, func(a, b rank) bool { return a.value == b.value }) {
		right = nil
	}
	for i, r := range right {
		rows[i].text = strings.TrimRight(rows[i].text[:r.start], ` "`)
	}
	if left == nil && right == nil {
		return lines, false
	}
	// A frame's bar went with the ranks on one side, and is left on the other.
	for i := range rows {
		rows[i].text = strings.TrimSuffix(strings.TrimRight(rows[i].text, " "), "|")
		if left == nil && strings.HasPrefix(rows[i].text, "|") {
			rows[i] = rows[i].from(1)
		}
	}
	return rows, true
}

// alignedEnd returns where the longest rank ends if the shorter ones are padded to match, and otherwise 0.
func alignedEnd(rows []line, ranks []rank) (end int) {
	for _, r := range ranks {
		end = max(end, r.end)
	}
	for i, r := range ranks {
		text := rows[i].text
		if r.end < end && strings.Trim(text[r.end:min(end+1, len(text))], " |") != "" {
			return 0
		}
	}
	return end
}
