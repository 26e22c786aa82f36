package notation

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

// load returns a file's text, or the bytes of a PNG. A file that can tell its
// size is refused unread if that is past the limit.
func load(r io.Reader, limit int64) (string, error) {
	tooLarge := fmt.Errorf("the file is past the limit of %d MiB", limit>>20)
	var text strings.Builder
	var size int64
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil {
			size = info.Size()
		}
	}
	if size > limit {
		return "", tooLarge
	}
	decoded := bufio.NewReader(transform.NewReader(bufio.NewReaderSize(r, 64<<10), unicode.BOMOverride(transform.Nop)))
	head, err := decoded.Peek(1024)
	if err != nil && !errors.Is(err, io.EOF) {
		return "", err
	}
	if bytes.IndexByte(head, 0) >= 0 && !bytes.HasPrefix(head, []byte(pngSignature)) {
		return "", errors.New("the file is binary: save it as plain text or CSV, in UTF-8")
	}
	text.Grow(int(size))
	if n, err := io.Copy(&text, io.LimitReader(decoded, limit+1)); err != nil {
		return "", err
	} else if n > limit {
		return "", tooLarge
	}
	if strings.TrimSpace(text.String()) == "" {
		return "", errors.New("the file is empty")
	}
	return text.String(), nil
}

// typography lists what editors put in place of plain text. CRLF must come before CR.
var typography = [][2]string{{"\r\n", "\n"}, {"\r", "\n"}, {"\ufe0f", ""}, {"\u200b", ""}, {"│", "|"}, {"┃", "|"}, {"║", "|"}}

// scientific matches a number as NumPy saves it, whole or not.
var scientific = regexp.MustCompile(`\b\d(\.\d+)?[eE]\+0\d\b`)

// plain undoes typography, such as wide digits, no-break spaces and "…". It copies only text that has some.
func plain(text string) string {
	text = norm.NFKC.String(text)
	for _, pair := range typography {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	if !strings.Contains(text, "+0") {
		return text
	}
	return scientific.ReplaceAllStringFunc(text, func(number string) string {
		value, _ := strconv.ParseFloat(number, 64) // it is well formed
		return strconv.FormatFloat(value, 'f', -1, 64)
	})
}

// A line is a piece of a file that knows its place.
type line struct {
	text   string
	number int32 // from 1
	cut    int32 // the characters before text on that line
}

func linesOf(text string) iter.Seq[line] {
	return func(yield func(line) bool) {
		var number int32
		for text := range strings.Lines(text) {
			number++
			if !yield(line{text: strings.TrimSuffix(text, "\n"), number: number}) {
				return
			}
		}
	}
}

// wholeFile lets an offset in a file be turned into a line and column.
func wholeFile(text string) line { return line{text: text, number: 1} }

// from returns the rest of the line from a byte offset, which may lie past line ends.
func (l line) from(offset int) line {
	before := l.text[:offset]
	if last := strings.LastIndexByte(before, '\n'); last >= 0 {
		l.number += int32(strings.Count(before, "\n"))
		l.cut, before = 0, before[last+1:]
	}
	return line{l.text[offset:], l.number, l.cut + int32(utf8.RuneCountInString(before))}
}

// errorAt returns a [SyntaxError] for the character at a byte offset.
func (l line) errorAt(offset int, format string, args ...any) error {
	place := l.from(min(offset, len(l.text)))
	return &SyntaxError{Line: int(place.number), Column: int(place.cut) + 1, Err: fmt.Errorf(format, args...)}
}

func (l line) isBlank() bool { return strings.TrimSpace(l.text) == "" }

// isEmpty reports whether the line is blank, or a spreadsheet's row of empty cells.
func (l line) isEmpty() bool { return strings.TrimLeft(l.text, padding+separators+`"`) == "" }

const (
	padding    = " \t"
	separators = ",;|\t"
	digits     = "0123456789"
)

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// largestNumber is past every board's side and every stored tour's length, and fits an int32.
const largestNumber = 2_000_000_000

// leadingNumber reads the digits that text starts with, and says how many there are.
func leadingNumber(text string) (value, length int) {
	var n int64
	for ; length < len(text) && isDigit(text[length]); length++ {
		n = min(n*10+int64(text[length]-'0'), largestNumber)
	}
	return int(n), length
}

// wholeNumber reads text that is digits and no more, or has the ".0" that spreadsheets add.
func wholeNumber(text string) (value int, ok bool) {
	value, length := leadingNumber(text)
	rest := text[length:]
	return value, length > 0 && (rest == "" || len(rest) > 1 && strings.TrimRight(rest, "0") == ".")
}

// excerpt quotes a piece of a file, shortened to suit a message.
func excerpt(text string) string { return fmt.Sprintf("%.20q", text) }

// counted returns words such as "1 square" and "2 squares".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
