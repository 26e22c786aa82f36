package notation_test

import (
	"bufio"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/knight/graph"
	"example.com/knight/hamilton/notation"
)

// Each operation is of a million cells.
func benchmarkBoard() *graph.Board { return randomMask(rand.New(rand.NewPCG(4, 4)), 1000, 1000, 0.02) }

func BenchmarkReadBoard(b *testing.B) {
	text := strings.ReplaceAll(sketch(notation.Puzzle{Board: benchmarkBoard()}), "/", "\n")
	b.Run("any form", func(b *testing.B) {
		for b.Loop() {
			if _, err := readBoard(text, ""); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("baseline of plain rows only", func(b *testing.B) {
		for b.Loop() {
			rows := strings.Fields(text)
			if _, err := graph.Mask(1000, 1000, func(s graph.Square) bool { return rows[s.Row][s.Col] == '.' }); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func BenchmarkReadAnswer(b *testing.B) {
	board := benchmarkBoard()
	walk := shuffledSquares(rand.New(rand.NewPCG(5, 5)), board)
	for _, format := range []notation.Format{notation.Grid, notation.Moves, notation.Coords} {
		var text strings.Builder
		if err := newEncoder(b, board, notation.EncoderOptions{Format: format}).WriteTour(&text, slices.Values(walk)); err != nil {
			b.Fatal(err)
		}
		b.Run(string(format), func(b *testing.B) {
			for b.Loop() {
				if _, err := readAnswer(text.String(), board); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// A line should cost no more than one row of a drawing, and a blank one nothing.
func BenchmarkReadAMillionShortLines(b *testing.B) {
	for name, line := range map[string]string{"blank": "\n", "padded": " \t\n", "comment": "# no\n", "dot": ".\n"} {
		text := strings.Repeat(line, 1_000_000) + ".\n"
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := readBoard(text, ""); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkWriteTour(b *testing.B) {
	board := benchmarkBoard()
	walk := shuffledSquares(rand.New(rand.NewPCG(5, 5)), board)
	for _, format := range []notation.Format{notation.Grid, notation.Moves, notation.Coords, notation.JSON} {
		b.Run(string(format), func(b *testing.B) {
			for b.Loop() {
				if err := newEncoder(b, board, notation.EncoderOptions{Format: format}).WriteTour(io.Discard, slices.Values(walk)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	b.Run("baseline of coords by strconv", func(b *testing.B) {
		out := bufio.NewWriter(io.Discard)
		for b.Loop() {
			for _, id := range walk {
				s := board.Square(id)
				text := append(strconv.AppendInt(out.AvailableBuffer(), int64(s.Row), 10), ',')
				_, _ = out.Write(append(strconv.AppendInt(text, int64(s.Col), 10), '\n'))
			}
		}
	})
}
