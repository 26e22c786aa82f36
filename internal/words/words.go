// Package words words numbers and lists, so that every message does it the same way.
package words

import (
	"strconv"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
)

// An Integer is any of the types in which things are counted.
type Integer interface{ ~int | ~int32 | ~int64 }

// Number writes n, with commas between its thousands if it has five digits or more.
func Number[T Integer](n T) string {
	if n < 10_000 {
		return strconv.FormatInt(int64(n), 10)
	}
	return humanize.Comma(int64(n))
}

// Count writes a number with its noun, which is given in the singular: "1 square", "10,000 squares".
func Count[T Integer](n T, noun string) string { return Number(n) + " " + Noun(n, noun) }

// Noun returns the singular noun, or its plural unless n is 1.
func Noun[T Integer](n T, noun string) string {
	if n == 1 {
		return noun
	}
	return english.PluralWord(0, noun, "")
}

// Bytes writes an amount of memory, as in "2.8 GB".
func Bytes(n int64) string { return humanize.Bytes(uint64(n)) }

// And joins words as in "a, b and c".
func And(words []string) string { return english.WordSeries(words, "and") }

// Or joins words as in "a, b or c".
func Or(words []string) string { return english.WordSeries(words, "or") }
