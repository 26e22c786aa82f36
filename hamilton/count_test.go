package hamilton_test

import (
	"context"
	"fmt"
	"math/big"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"gonum.org/v1/gonum/graph/simple"

	"example.com/knight/graph"
	"example.com/knight/hamilton"
)

func rectangle(tb testing.TB, rows, cols int, leaper graph.Leaper) *graph.Graph {
	tb.Helper()
	board, err := graph.Rect(rows, cols)
	if err != nil {
		tb.Fatal(err)
	}
	return graph.New(board, leaper)
}

func mustCount(tb testing.TB, p hamilton.Problem) *big.Int {
	tb.Helper()
	result, err := hamilton.Count(tb.Context(), p, hamilton.Options{})
	if err != nil || result.Count == nil {
		tb.Fatalf("no count: %v %s", err, result.Reason)
	}
	return result.Count
}

type publishedCount struct {
	rows, cols int
	kind       hamilton.Kind
	want       string
}

func (c publishedCount) String() string { return fmt.Sprintf("%v_%dx%d", c.kind, c.rows, c.cols) }

func (c publishedCount) check(tb testing.TB) {
	p := hamilton.Problem{Graph: rectangle(tb, c.rows, c.cols, graph.Knight), Kind: c.kind}
	if got := mustCount(tb, p); got.String() != c.want {
		tb.Errorf("%v: counted %v, want %s", c, got, c.want)
	}
}

// The values are from OEIS A001230, A070030, A175855, A175881 and A193054 for
// closed tours, and A169696, A079137, A083386, A306281 and A308131 for paths.
var (
	quickCounts = []publishedCount{
		{3, 10, hamilton.Closed, "16"}, {3, 12, hamilton.Closed, "176"}, {3, 46, hamilton.Closed, "10145938076107491328"},
		{5, 6, hamilton.Closed, "8"}, {5, 8, hamilton.Closed, "44202"}, {5, 20, hamilton.Closed, "53034853662012222798"},
		{20, 5, hamilton.Closed, "53034853662012222798"}, {6, 6, hamilton.Closed, "9862"}, {6, 8, hamilton.Closed, "55488142"},
		{6, 10, hamilton.Closed, "239187240144"},
		{3, 4, hamilton.Any, "8"}, {3, 7, hamilton.Any, "52"}, {3, 10, hamilton.Any, "3048"}, {3, 10, hamilton.Open, "2568"},
		{4, 5, hamilton.Any, "82"}, {4, 8, hamilton.Any, "31088"}, {5, 5, hamilton.Any, "864"}, {5, 6, hamilton.Any, "18784"},
		{5, 8, hamilton.Any, "18061054"}, {6, 6, hamilton.Any, "3318960"}, {6, 6, hamilton.Open, "2963928"},
	}
	longCounts = []publishedCount{
		{6, 7, hamilton.Any, "389969466"}, {7, 8, hamilton.Closed, "34524432316"},
		{7, 7, hamilton.Any, "82787609160"}, {8, 8, hamilton.Closed, "13267364410532"},
	}
)

func TestCountPublished(t *testing.T) {
	for _, c := range quickCounts {
		c.check(t)
	}
}

func TestCountByStartPublished(t *testing.T) {
	result, err := hamilton.CountByStart(t.Context(), hamilton.Problem{Graph: rectangle(t, 5, 5, graph.Knight)}, hamilton.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for id, want := range []int64{304, 0, 56, 0, 304, 0, 56, 0, 56, 0, 56, 0, 64, 0, 56, 0, 56, 0, 56, 0, 304, 0, 56, 0, 304} {
		if got := result.ByStart[int64(id)]; got.Int64() != want {
			t.Errorf("%v tours start on node %d, want %d", got, id, want)
		}
	}
	if result.Count.Int64() != 2*864 || result.Convention != hamilton.Numberings {
		t.Errorf("the total is %v %s", result.Count, result.Convention)
	}
}

func TestCountFromACorner(t *testing.T) {
	for mask, want := range map[string]int64{
		".../.#./...": 2, "...#/.#../..#./#...": 0, "..#../#...#/...../.#.../#..##": 367,
		strings.Repeat("....../", 5) + "......": 524486,
	} {
		rows := strings.Split(mask, "/")
		board, err := graph.Mask(len(rows), len(rows[0]), func(s graph.Square) bool { return rows[s.Row][s.Col] == '.' })
		if err != nil {
			t.Fatal(err)
		}
		p := hamilton.Problem{Graph: graph.New(board, graph.Knight), Start: hamilton.At(0)}
		if got := mustCount(t, p); got.Int64() != want {
			t.Errorf("%s: counted %v, want %d", mask, got, want)
		}
	}
}

// The wazir's closed tours of 4×n obey a recurrence (OEIS A006864), which checks counts of hundreds of digits.
func TestCountHasNoCeiling(t *testing.T) {
	wazir, _ := graph.NewLeaper(0, 1)
	a := []*big.Int{nil, big.NewInt(0), big.NewInt(1), big.NewInt(2), big.NewInt(6)}
	for n := 5; n <= 601; n++ {
		next := new(big.Int).Add(a[n-1], a[n-2])
		a = append(a, next.Add(next.Lsh(next.Sub(next, a[n-3]), 1), a[n-4]))
	}
	for _, n := range []int{47, 48, 49, 50, 95, 96, 97, 98, 99, 100, 600, 601} {
		p := hamilton.Problem{Graph: rectangle(t, 4, n, wazir), Kind: hamilton.Closed}
		if got := mustCount(t, p); got.Cmp(a[n]) != 0 {
			t.Errorf("4×%d: counted %v, want %v", n, got, a[n])
		}
	}
}

func TestCountCompleteGraphs(t *testing.T) {
	g := simple.NewUndirectedGraph()
	g.AddNode(simple.Node(0))
	for n := int64(2); n <= 10; n++ {
		for other := range n - 1 {
			g.SetEdge(simple.Edge{F: simple.Node(other), T: simple.Node(n - 1)})
		}
		want := new(big.Int).MulRange(3, n)
		if got := mustCount(t, hamilton.Problem{Graph: g}); got.Cmp(want) != 0 {
			t.Errorf("K%d has %v paths, want %v", n, got, want)
		}
	}
}

// Neither board can be swept, and the second is too large for the search by deduction.
func TestCountCluePuzzlesOfAnyWidth(t *testing.T) {
	for _, side := range []int{20, 190} {
		p := hamilton.Problem{Graph: rectangle(t, side, side, graph.Knight)}
		solved, err := hamilton.Solve(t.Context(), p, hamilton.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for i, id := range slices.Collect(solved.Tour.All()) {
			if i != 7 {
				p.Clues = append(p.Clues, hamilton.Clue{Node: id, Step: i + 1})
			}
		}
		if got := mustCount(t, p); got.Int64() != 1 {
			t.Errorf("%d×%[1]d with one clue missing has %v solutions", side, got)
		}
	}
}

func TestCountIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 7} {
		runtime.GOMAXPROCS(cores)
		publishedCount{6, 8, hamilton.Closed, "55488142"}.check(t)
	}
}

func TestCountStopsAtALimit(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	brief, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	for _, c := range []struct {
		ctx    context.Context
		side   int
		memory int64
		clues  []hamilton.Clue
		reason string
	}{
		{brief, 8, 0, nil, "time limit"},
		{brief, 8, 0, []hamilton.Clue{{Node: 0, Step: 5}}, "time limit"},
		{cancelled, 6, 0, nil, "cancelled"},
		{t.Context(), 8, 400_000, nil, "memory limit is too small: this count needs at least"},
		{t.Context(), 8, 1, nil, "needs at least"},
		{t.Context(), 100, 0, nil, "too wide to count: its frontier width is 20"},
		{t.Context(), 100_000, 0, nil, "frontier width would be about 200000"},
	} {
		p := hamilton.Problem{Graph: rectangle(t, c.side, c.side, graph.Knight), Clues: c.clues}
		for _, count := range []func(context.Context, hamilton.Problem, hamilton.Options) (hamilton.CountResult, error){hamilton.Count, hamilton.CountByStart} {
			result, err := count(c.ctx, p, hamilton.Options{MaxMemory: c.memory})
			if err != nil || result.Count != nil || result.ByStart != nil || !strings.Contains(result.Reason, c.reason) {
				t.Errorf("got %+v, %v; want only a reason with %q", result, err, c.reason)
			}
		}
	}
}

func TestCountReportsProgress(t *testing.T) {
	for _, kind := range []hamilton.Kind{hamilton.Any, hamilton.Open, hamilton.Closed} {
		var done []int64
		o := hamilton.Options{Progress: func(p hamilton.Progress) { done = append(done, 100*p.Done/p.Total) }}
		if _, err := hamilton.CountByStart(t.Context(), hamilton.Problem{Graph: rectangle(t, 5, 6, graph.Knight), Kind: kind}, o); err != nil {
			t.Fatal(err)
		}
		if len(done) < 5 || !slices.IsSorted(done) || done[len(done)-1] != 100 {
			t.Errorf("%v: progress went %v", kind, done)
		}
	}
}

func TestCountRefusesAMalformedQuestion(t *testing.T) {
	g := rectangle(t, 5, 5, graph.Knight)
	if _, err := hamilton.Count(t.Context(), hamilton.Problem{Graph: g, Start: hamilton.At(25)}, hamilton.Options{}); err == nil {
		t.Error("a start off the board was accepted")
	}
	for _, o := range []hamilton.Options{{MaxMemory: -1}, {Algorithm: hamilton.Greedy}} {
		if _, err := hamilton.Count(t.Context(), hamilton.Problem{Graph: g}, o); err == nil {
			t.Errorf("the options %+v were accepted", o)
		}
	}
}

// BenchmarkCountPublished checks the counts that are too long for a test.
func BenchmarkCountPublished(b *testing.B) {
	for _, c := range longCounts {
		b.Run(c.String(), func(b *testing.B) {
			for b.Loop() {
				c.check(b)
			}
		})
	}
}

// BenchmarkCountGrowth has pairs of boards, the first of each being the baseline: a wider board, then a longer one each way round.
func BenchmarkCountGrowth(b *testing.B) {
	for _, size := range [][2]int{{6, 10}, {7, 8}, {5, 20}, {5, 200}, {20, 5}, {200, 5}} {
		b.Run(fmt.Sprintf("closed_%dx%d", size[0], size[1]), func(b *testing.B) {
			p := hamilton.Problem{Graph: rectangle(b, size[0], size[1], graph.Knight), Kind: hamilton.Closed}
			for b.Loop() {
				mustCount(b, p)
			}
		})
	}
}

// BenchmarkCountAgainstListing counts the paths on 5×6 by listing them, as a baseline, and by the sweep.
func BenchmarkCountAgainstListing(b *testing.B) {
	p := hamilton.Problem{Graph: rectangle(b, 5, 6, graph.Knight)}
	b.Run("list", func(b *testing.B) {
		for b.Loop() {
			countByListing(b, p)
		}
	})
	b.Run("sweep", func(b *testing.B) {
		for b.Loop() {
			mustCount(b, p)
		}
	})
}
