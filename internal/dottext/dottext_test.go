package dottext

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func TestLabelStaysText(t *testing.T) {
	for text, want := range map[string]string{
		`a "b" \N & c`:              `"a \"b\" \\N &amp; c"`,
		"one\r\ntwo\tthree":         `"one\ntwo three"`,
		"\ufffe \uffff \x01 \xff é": "\"\ufffd \ufffd \ufffd \ufffd é\"",
	} {
		if got := Label(text); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestLongLabelIsContinuedBetweenCharacters(t *testing.T) {
	const graphvizLimit = 16384
	label := Label(strings.Repeat(`é\&`, 17_000))
	for line := range strings.Lines(label) {
		if len(line) >= graphvizLimit || !utf8.ValidString(line) {
			t.Fatalf("a line has %d bytes, or ends inside a character", len(line))
		}
	}
	if strings.ReplaceAll(label, "\\\n", "") != `"`+strings.Repeat(`é\\&amp;`, 17_000)+`"` {
		t.Error("the lines do not join up to the text")
	}
}
