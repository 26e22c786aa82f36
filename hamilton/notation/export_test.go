package notation_test

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/graph/encoding/graph6"
	"gonum.org/v1/gonum/graph/formats/dot"

	"example.com/knight/graph"
	"example.com/knight/hamilton/notation"
)

// Each export is compared with the knight's moves worked out from coordinates.
func TestExportsHoldEveryMoveOnce(t *testing.T) {
	board := randomMask(rand.New(rand.NewPCG(3, 3)), 9, 11, 0.3)
	g, squares := graph.New(board, graph.Knight), slices.Collect(board.Squares())
	var asDOT, asDIMACS, asGraph6 bytes.Buffer
	if notation.WriteDOT(&asDOT, g, `a "b" \N & c`) != nil || notation.WriteDIMACS(&asDIMACS, g) != nil || notation.WriteGraph6(&asGraph6, g) != nil {
		t.Fatal("an export failed")
	}
	if _, err := dot.ParseBytes(asDOT.Bytes()); err != nil || !strings.Contains(asDOT.String(), `label="a \"b\" \\N &amp; c"`) {
		t.Errorf("%v in\n%.200s", err, &asDOT)
	}
	decoded := graph6.Graph(strings.TrimSpace(asGraph6.String()))
	moves := 0
	for i, s := range squares {
		for j, u := range squares[:i] {
			isMove := (s.Row-u.Row)*(s.Row-u.Row)+(s.Col-u.Col)*(s.Col-u.Col) == 5
			if isMove {
				moves++
			}
			if strings.Contains(asDOT.String(), fmt.Sprintf("\t%s -- %s\n", board.Name(u), board.Name(s))) != isMove ||
				strings.Contains(asDIMACS.String(), fmt.Sprintf("\ne %d %d\n", j+1, i+1)) != isMove ||
				decoded.HasEdgeBetween(int64(i), int64(j)) != isMove {
				t.Fatalf("%v and %v: a move is %t, but an export disagrees", u, s, isMove)
			}
		}
	}
	if strings.Count(asDOT.String(), " -- ") != moves || strings.Count(asDIMACS.String(), "\ne ") != moves ||
		!strings.Contains(asDIMACS.String(), fmt.Sprintf("p edge %d %d\n", len(squares), moves)) {
		t.Errorf("want %d moves in each export", moves)
	}
}

func TestGraph6IsWhatGonumWrites(t *testing.T) {
	for _, size := range [][2]int{{1, 1}, {3, 4}, {2, 31}, {7, 9}, {20, 21}} {
		board, _ := graph.Rect(size[0], size[1])
		g := graph.New(board, graph.Knight)
		var text strings.Builder
		if err := notation.WriteGraph6(&text, g); err != nil || text.String() != string(graph6.Encode(g))+"\n" {
			t.Errorf("%v: got %.40q, %v", size, &text, err)
		}
	}
}

func TestExportsRefuseHugeGraphs(t *testing.T) {
	board, _ := graph.Rect(100_000, 100_000)
	g := graph.New(board, graph.Knight)
	for _, err := range []error{notation.WriteDOT(io.Discard, g, ""), notation.WriteDIMACS(io.Discard, g), notation.WriteGraph6(io.Discard, g)} {
		if err == nil || !strings.Contains(err.Error(), "limit") {
			t.Errorf("got %v", err)
		}
	}
}

func TestDOTTitleMayBeLongOrUnprintable(t *testing.T) {
	const graphvizLimit = 16384 // bytes on one line of a string
	board, _ := graph.Rect(3, 3)
	var text strings.Builder
	if err := notation.WriteDOT(&text, graph.New(board, graph.Knight), "\ufffe"+strings.Repeat("X", 17_000)); err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(text.String()) {
		if len(line) >= graphvizLimit || strings.Contains(line, "\ufffe") {
			t.Errorf("a line of %d bytes starts %.20q", len(line), line)
		}
	}
	if kept := strings.Count(text.String(), "X"); kept != 17_000 {
		t.Errorf("%d letters of the title are left", kept)
	}
}
