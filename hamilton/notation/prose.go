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

// withoutProse drops titles and comments. It fails on words that share a line with a row.
func withoutProse(lines []line, holes string) (rest []line, err error) {
	isProse := proseFinder(lines, holes)
	rest, underProse, underRow := lines[:0], false, false
	for _, l := range lines {
		trimmed := strings.TrimSpace(l.text)
		underline := underProse && len(trimmed) > 2 && strings.Trim(trimmed, "=") == ""
		switch underProse = isProse(l.text); {
		case underProse && (holdsRow(l.text) || underRow && sheetRow.MatchString(l.text)):
			return nil, l.errorAt(strings.IndexFunc(l.text, isWordLetter), "words share this line with a row of the board; give a comment a line of its own")
		case !underProse && !underline && !isFence(trimmed):
			rest, underRow = append(rest, l), underRow || !l.isEmpty()
		}
	}
	return rest, nil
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
