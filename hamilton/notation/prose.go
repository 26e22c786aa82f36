package notation

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// isLetter counts a byte of an older encoding as a letter, as it mostly is.
func isLetter(r rune) bool { return unicode.IsLetter(r) || r == utf8.RuneError }

// withoutProse drops titles and comments, and says how many lines they took.
func withoutProse(lines []line, holes string) (rest []line, dropped int) {
	// The letters of a board may look like words, as in "BWWB". Such a line
	// has two letters at most, and shares one with another line of its sort.
	linesWith := map[rune]int{}
	for _, l := range lines {
		if letters := symbolLetters(l.text); len(letters) <= 2 {
			for _, letter := range letters {
				linesWith[letter]++
			}
		}
	}
	underProse := false
	rest = slices.DeleteFunc(lines, func(l line) bool {
		letters := symbolLetters(l.text)
		couldBeRow := len(letters) == 0 ||
			len(letters) <= 2 && slices.ContainsFunc(letters, func(letter rune) bool { return linesWith[letter] > 1 })
		trimmed := strings.TrimSpace(l.text)
		underline := underProse && len(trimmed) > 2 && strings.Trim(trimmed, "=") == ""
		underProse = !couldBeRow && isWordy(l.text, holes)
		return underProse || underline || strings.HasPrefix(trimmed, "```")
	})
	return rest, len(lines) - len(rest)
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
	hasWord, letters, others := false, 0, 0
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(padding+separators+`"`, r) }) {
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
	return strings.Trim(run, string(first)) != "" && strings.Trim(run, "sexo"+strings.ToLower(holes)) != ""
}

var sizeLine = regexp.MustCompile(`^\s*(\d+)(?:(?:\s*[xX×]\s*| +)(\d+))?[\s,;]*$`)

// withoutSizeLine drops a first line such as "8x8" or "8 8" that gives the number of rows below it.
func withoutSizeLine(lines []line) (rest []line, dropped int) {
	filled := filledLines(lines)
	if len(filled) < 4 {
		return lines, 0
	}
	first, rows := lines[filled[0]].text, strconv.Itoa(len(filled)-1)
	// Bare numbers could be a row of clues, if they are as wide as the next row.
	if !strings.ContainsAny(first, "xX×") && len(strings.TrimRight(first, padding+separators)) >= len(lines[filled[1]].text) {
		return lines, 0
	}
	if m := sizeLine.FindStringSubmatch(first); m != nil && slices.Contains(m[1:], rows) {
		return lines[filled[0]+1:], 1
	}
	return lines, 0
}

// filledLines returns the places of the lines that are not empty.
func filledLines(lines []line) (places []int) {
	for i, l := range lines {
		if !l.isEmpty() {
			places = append(places, i)
		}
	}
	return places
}
