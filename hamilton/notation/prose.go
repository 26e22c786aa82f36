package notation

import (
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// symbolicLetters are those that boards are usually drawn in, and marked with.
const symbolicLetters = "oxes"

// isLetter counts a byte of an older encoding as a letter, as it mostly is.
func isLetter(r rune) bool { return unicode.IsLetter(r) || r == utf8.RuneError }

// withoutProse drops titles and comments. It fails on words that share a line
// with a row, and on a second title among the rows.
func withoutProse(lines []line, holes string) (rest []line, err error) {
	prose := findProse(lines, holes)
	ornament := findOrnaments(lines, prose)
	rest, rows, titled := lines[:0], 0, false
	var secondTitle *line
	for i, l := range lines {
		switch {
		case prose[i] && (holdsRow(l.text) || rows > 0 && sheetRow.MatchString(l.text)):
			return nil, l.errorAt(strings.IndexFunc(l.text, isWordLetter), "words share this line with a row of the board; give a comment a line of its own")
		case prose[i] && isTitle(l.text) && rows < 2: // one line may be a size, or labels
			titled = true
		case prose[i] && isTitle(l.text) && titled:
			secondTitle = &l
		case prose[i] || ornament[i] || isFence(strings.TrimSpace(l.text)):
		case secondTitle != nil && !l.isEmpty():
			return nil, secondTitle.errorAt(0, `this looks like the title of a second board: give each board its own file, or start a comment with "#"`)
		default:
			if rest = append(rest, l); !l.isEmpty() {
				rows++
			}
		}
	}
	return rest, nil
}

// isTitle tells a line of words from a comment, which starts with some mark.
func isTitle(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(text))
	return isLetter(first)
}

// terseComment matches a comment with no word in it, but with a size, a date or a version, none of which can be a cell.
var terseComment = regexp.MustCompile(`^\s*(#+|//|%)\s+(\d+[xX×/:-]\d|[a-zA-Z]\d)`)

// findProse says which lines are titles or comments.
func findProse(lines []line, holes string) []bool {
	isWords := proseFinder(lines, holes)
	prose := make([]bool, len(lines))
	for i, l := range lines {
		prose[i] = isWords(l.text) || terseComment.MatchString(l.text)
	}
	for i := range lines {
		for _, beside := range [2]int{i - 1, i + 1} {
			if prose[i] && beside >= 0 && beside < len(lines) && !prose[beside] && resembles(lines[i].text, lines[beside].text) {
				prose[i] = false
			}
		}
	}
	return prose
}

// resembles reports whether text is as wide as a row, and is mostly drawn in that row's symbols.
func resembles(text, row string) bool {
	text, row = strings.TrimSpace(text), strings.TrimSpace(row)
	width, shared := utf8.RuneCountInString(text), 0
	if width != utf8.RuneCountInString(row) || strings.ContainsAny(text, betweenCells) {
		return false
	}
	for _, r := range text {
		if strings.ContainsRune(row, r) {
			shared++
		}
	}
	return 2*shared > width
}

// findOrnaments says which lines only set off the words beside them: an empty
// line of a comment, or a rule drawn in a symbol that the board does not use.
func findOrnaments(lines []line, prose []bool) []bool {
	const rules = "=-*~_"
	ornament := make([]bool, len(lines))
	if !slices.Contains(prose, true) {
		return ornament
	}
	wordsBeside := func(i int) string {
		for _, beside := range [2]int{i - 1, i + 1} {
			if beside >= 0 && beside < len(lines) && prose[beside] {
				return strings.TrimSpace(lines[beside].text)
			}
		}
		return ""
	}
	used, hasRows := map[rune]bool{}, false
	for i, l := range lines {
		if !prose[i] && wordsBeside(i) == "" && !l.isEmpty() {
			hasRows = true
			for _, symbol := range rules {
				used[symbol] = used[symbol] || strings.ContainsRune(l.text, symbol)
			}
		}
	}
	for i, l := range lines {
		if text, words := strings.TrimSpace(l.text), wordsBeside(i); text != "" && words != "" && isOneSymbol(text) {
			symbol := rune(text[0])
			isRule := len(text) > 2 && strings.ContainsRune(rules, symbol) && (hasRows || symbol == '=') && !used[symbol]
			ornament[i] = isRule || (text == "#" || text == "//") && strings.HasPrefix(words, text)
		}
	}
	return ornament
}

// sheetRow matches a spreadsheet's row whose first cell is empty, a symbol or a number.
var sheetRow = regexp.MustCompile(`^(\d*|.)[,;]`)

// isFence reports whether the line opens or closes a block of code in Markdown.
func isFence(text string) bool { return strings.HasPrefix(text, "```") }

// proseFinder returns a test for a line in words. The letters of a board may
// look like words, as in "BWWB"; but such a line has two letters at most, and
// shares one with another line of its sort.
func proseFinder(lines []line, holes string) func(text string) bool {
	linesWith, lettered := map[rune]int{}, false
	for _, l := range lines {
		letters := symbolLetters(l.text)
		if lettered = lettered || letters != nil; len(letters) <= 2 {
			for _, letter := range letters {
				linesWith[letter]++
			}
		}
	}
	return func(text string) bool {
		if !lettered {
			return false
		}
		letters := symbolLetters(text)
		shared := slices.ContainsFunc(letters, func(letter rune) bool { return linesWith[letter] > 1 })
		return (len(letters) > 2 || letters != nil && !shared) && isWordy(text, holes)
	}
}

// holdsRow reports whether a line has three cells that are surely a board's, apart or together.
func holdsRow(text string) bool {
	cells := 0
	for field := range fieldsOf(text) {
		packed := len(field) >= 3 && (strings.Contains(field, ".") && strings.Trim(field, ".#*-SE") == "" || strings.Trim(field, "xXoO") == "")
		if len(field) == 1 && strings.Contains(".xXoO01", field) {
			cells++
		}
		if packed || cells == 3 {
			return true
		}
	}
	return false
}

func isWordLetter(r rune) bool {
	return isLetter(r) && !strings.ContainsRune(symbolicLetters, unicode.ToLower(r))
}

// fieldsOf yields what lies between blanks, separators and quotes.
func fieldsOf(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(betweenCells+`"`, r) })
}

// symbolLetters returns up to three different letters of the text, other than S and E.
func symbolLetters(text string) (letters []rune) {
	// Most rows have no letter, and this is the quickest way to learn that.
	start := 0
	for start < len(text) && text[start] < 'A' {
		start++
	}
	for _, r := range text[start:] {
		if isLetter(r) && !strings.ContainsRune("sSeE", r) && !slices.Contains(letters, r) {
			if letters = append(letters, r); len(letters) == 3 {
				break
			}
		}
	}
	return letters
}

// isWordy reports whether text is in words: it has a word that stands alone, or
// is mostly letters. A row with a slip in it, such as "..ab....", is not.
func isWordy(text, holes string) bool {
	if symbolLetters(text) == nil {
		return false
	}
	hasWord, letters, others := false, 0, 0
	for field := range fieldsOf(text) {
		for run := range strings.FieldsFuncSeq(field, func(r rune) bool { return !isLetter(r) }) {
			if isWord(run, holes) {
				if len(run) >= 3 && strings.TrimRight(field, ":!?") == run {
					return true
				}
				hasWord = true
			}
		}
		for _, r := range field {
			if isLetter(r) {
				letters++
			} else if !unicode.IsDigit(r) {
				others++
			}
		}
	}
	return hasWord && letters >= others
}

// isWord reports whether a run of letters is more than one symbol repeated, or a mixture of the usual ones.
func isWord(run, holes string) bool {
	run = strings.ToLower(run)
	first, _ := utf8.DecodeRuneInString(run)
	return strings.Trim(run, string(first)) != "" && strings.Trim(run, symbolicLetters+strings.ToLower(holes)) != ""
}

var sizeLine = regexp.MustCompile(`^\s*(\d+)(?:(?:\s*[xX×]\s*| +)(\d+))?[\s,;]*$`)

// withoutSizeLine drops a first line such as "8x8" or "8 8" that gives the number of rows below it.
func withoutSizeLine(lines []line) []line {
	first, _ := filledSpan(lines)
	if first < 0 {
		return lines
	}
	text, below := lines[first].text, lines[first+1:]
	m := sizeLine.FindStringSubmatch(text)
	if m == nil {
		return lines
	}
	if rows := countFilled(below); rows < 3 || !slices.Contains(m[1:], strconv.Itoa(rows)) {
		return lines
	}
	// Bare numbers may be a row of clues, or the rank of a row of holes.
	if !strings.ContainsAny(text, "xX×") {
		next, _ := filledSpan(below)
		if strings.ContainsAny(text, separators) || len(text) >= len(below[next].text) || startsWith(below[next], countFilled(below)-1) {
			return lines
		}
	}
	return slices.Delete(lines, first, first+1)
}

func startsWith(l line, number int) bool {
	r, ok := leftRank(l.text)
	return ok && r.value == number
}
