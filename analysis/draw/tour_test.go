package draw

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/graph/encoding/dot"
	"gonum.org/v1/gonum/graph/simple"

	"example.com/knight/graph"
	"example.com/knight/hamilton"
)

func isOnRing(s graph.Square) bool { return min(s.Row, s.Col) < 4 || max(s.Row, s.Col) >= 10 }

func movesAlong(walk []int64) map[hamilton.Move]int {
	moves := map[hamilton.Move]int{}
	for i := 1; i < len(walk); i++ {
		moves[undirected(walk[i-1], walk[i])]++
	}
	return moves
}

func TestTourHoldsEveryMoveAndNoOther(t *testing.T) {
	for _, c := range []struct {
		rows, cols int
		isSquare   func(graph.Square) bool
		kind       hamilton.Kind
	}{
		{1, 1, nil, hamilton.Any}, {3, 4, nil, hamilton.Open}, {5, 5, nil, hamilton.Open}, {8, 8, nil, hamilton.Closed},
		{14, 14, isOnRing, hamilton.Closed}, {3, 40, nil, hamilton.Closed}, {40, 40, nil, hamilton.Closed},
		{41, 41, nil, hamilton.Open}, {150, 150, nil, hamilton.Closed}, {3, 2000, nil, hamilton.Open},
	} {
		t.Run(fmt.Sprintf("%dx%d", c.rows, c.cols), func(t *testing.T) {
			p, g := maskProblem(t, c.rows, c.cols, c.isSquare)
			p.Kind = c.kind
			tour := slices.Collect(solved(t, p, hamilton.Found).Tour.All())
			svg := rendered(t, func(w io.Writer) error { return Tour(t.Context(), w, p, slices.Values(tour), Options{}) })
			closing := map[hamilton.Move]int{}
			if c.kind == hamilton.Closed {
				closing[undirected(tour[0], tour[len(tour)-1])] = 1
			}
			if solid, dashed := svg.moves(g.Board()); !maps.Equal(solid, movesAlong(tour)) || !maps.Equal(dashed, closing) {
				t.Errorf("%d solid moves and the dashed %v, for %d squares", len(solid), dashed, len(tour))
			}
		})
	}
}

func TestTourNumbersEachSquare(t *testing.T) {
	p, g := maskProblem(t, 6, 6, nil)
	tour := solved(t, p, hamilton.Found).Tour
	for first, fromZero := range []bool{true, false} {
		want := map[string]string{}
		for id := range tour.All() {
			want[g.Label(id)] = strconv.Itoa(first + len(want))
		}
		svg := rendered(t, func(w io.Writer) error { return Tour(t.Context(), w, p, tour.All(), Options{FromZero: fromZero}) })
		if got := svg.labels(g.Board()); !maps.Equal(got, want) {
			t.Errorf("labels %v, want %v", got, want)
		}
	}
}

func TestTourAsDOTIsTheTour(t *testing.T) {
	for _, side := range []int{6, 50} {
		p, g := maskProblem(t, side, side, nil)
		p.Kind = hamilton.Closed
		tour := slices.Collect(solved(t, p, hamilton.Found).Tour.All())
		var text bytes.Buffer
		if err := Tour(t.Context(), &text, p, slices.Values(tour), Options{Format: DOT, Title: `"a" \`}); err != nil {
			t.Fatal(err)
		}
		parsed := simple.NewDirectedGraph()
		if err := dot.Unmarshal(text.Bytes(), parsed); err != nil {
			t.Fatal(err)
		}
		if parsed.Nodes().Len() != len(tour) || parsed.Edges().Len() != len(tour) {
			t.Errorf("%d nodes and %d edges, want %d of each", parsed.Nodes().Len(), parsed.Edges().Len(), len(tour))
		}
		for i, id := range tour {
			if edge := "\t" + g.Label(id) + " -> " + g.Label(tour[(i+1)%len(tour)]) + " "; !bytes.Contains(text.Bytes(), []byte(edge)) {
				t.Fatalf("no edge%s", edge)
			}
		}
	}
}

func TestPartialWalkSaysHowFarItGot(t *testing.T) {
	p, g := maskProblem(t, 3, 3, nil)
	for names, want := range map[string]string{
		"a1 b3 c1":                "On c1 after 3 of 9 squares.",
		"a1 b3 c1 a2 c3 b1 a3 c2": "Stuck on c2 after 8 of 9 squares.",
	} {
		walk := namedIDs(t, g.Board(), names)
		svg := rendered(t, func(w io.Writer) error { return Tour(t.Context(), w, p, slices.Values(walk), Options{}) })
		if solid, dashed := svg.moves(g.Board()); !maps.Equal(solid, movesAlong(walk)) || len(dashed) > 0 || !strings.Contains(svg.words(), want) {
			t.Errorf("%s: moves %v and %v, and the words %q", names, solid, dashed, svg.words())
		}
	}
}

func TestTourRefusesWhatIsNoWalk(t *testing.T) {
	p, _ := maskProblem(t, 3, 3, func(s graph.Square) bool { return s.Row != 1 || s.Col != 1 })
	for want, walk := range map[string][]int64{"empty": {}, "leaves the board": {0, 9}, "hole": {4}, "twice": {0, 5, 0}, "not a move": {0, 1}} {
		var out bytes.Buffer
		if err := Tour(t.Context(), &out, p, slices.Values(walk), Options{}); err == nil || !strings.Contains(err.Error(), want) || out.Len() > 0 {
			t.Errorf("%v: %v, want %q and no output", walk, err, want)
		}
	}
}

func TestLessonCountsOnwardMoves(t *testing.T) {
	p, g := maskProblem(t, 8, 8, nil)
	walk := namedIDs(t, g.Board(), "a1 b3 c1 a2")
	svg := rendered(t, func(w io.Writer) error { return Lesson(t.Context(), w, p, slices.Values(walk), 2, Options{}) })
	want := map[string]string{"a1": "1", "b3": "2", "a5": "3", "c5": "7", "d4": "7", "d2": "5", "c1": "3"}
	if got := svg.labels(g.Board()); !maps.Equal(got, want) {
		t.Errorf("labels %v, want %v", got, want)
	}
	if solid, dashed := svg.moves(g.Board()); !maps.Equal(solid, movesAlong(walk[:2])) || len(dashed) != 5 {
		t.Errorf("moves %v, and choices %v", solid, dashed)
	}
}

func TestLessonOnALargeBoardListsTheCounts(t *testing.T) {
	p, g := maskProblem(t, 60, 60, nil)
	walk := slices.Values(namedIDs(t, g.Board(), "a1"))
	svg := rendered(t, func(w io.Writer) error { return Lesson(t.Context(), w, p, walk, 5, Options{}) })
	if !strings.Contains(svg.words(), "b3 has 5, c2 has 5") {
		t.Errorf("the words are %q", svg.words())
	}
}
