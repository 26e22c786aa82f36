package hamilton_test

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"example.com/knight/graph"
	"example.com/knight/hamilton"
)

func TestATraceTellsOfEveryStepAndChangesNothing(t *testing.T) {
	board, _ := graph.Rect(4, 5)
	holed, _ := board.Without(graph.Square{Row: 1, Col: 1})
	g := graph.New(board, graph.Knight)
	problems := []hamilton.Problem{
		{Graph: g},
		{Graph: g, Kind: hamilton.Closed},
		{Graph: g, End: hamilton.At(0)},
		{Graph: g, Start: hamilton.At(7)},
		{Graph: g.On(holed), Require: []hamilton.Move{{0, 7}}},
	}
	for _, algorithm := range hamilton.Algorithms()[1:] {
		for i, p := range problems {
			options := hamilton.Options{Algorithm: algorithm, MaxSteps: 3000}
			want, _ := hamilton.Solve(t.Context(), p, options)
			var walk []int64
			var placed, undone int64
			options.Trace = func(e hamilton.Event) {
				before := walk
				walk = slices.Collect(e.Walk.All())
				told := len(walk) > 0 && walk[len(walk)-1] == e.Node
				if e.Undone {
					undone++
					told = slices.Equal(before, append(slices.Clip(walk), e.Node))
				} else {
					placed++
				}
				if !told || e.Placements != placed || e.Backtracks != undone || e.Walk.Len() != len(walk) {
					t.Fatalf("%s, problem %d: after %v came %v, as %+v", algorithm, i, before, walk, e)
				}
			}
			got, err := hamilton.Solve(t.Context(), p, options)
			got.Stats.Elapsed = want.Stats.Elapsed
			same := got.Status == want.Status && slices.Equal(slices.Collect(got.Tour.All()), slices.Collect(want.Tour.All()))
			if err != nil || !same || !reflect.DeepEqual(got.Stats, want.Stats) || placed != want.Stats.Placements || undone != want.Stats.Backtracks {
				t.Errorf("%s, problem %d: %d placed and %d undone gave %+v, %v; want %+v", algorithm, i, placed, undone, got, err, want)
			}
		}
	}
}

func TestAutoCannotBeTraced(t *testing.T) {
	board, _ := graph.Rect(5, 5)
	p := hamilton.Problem{Graph: graph.New(board, graph.Knight)}
	if _, err := hamilton.Solve(t.Context(), p, hamilton.Options{Trace: func(hamilton.Event) {}}); err == nil {
		t.Error("the trace was ignored")
	}
}

func ExampleEvent() {
	board, _ := graph.Rect(3, 3)
	g := graph.New(board, graph.Knight)
	options := hamilton.Options{Algorithm: hamilton.Backtrack, MaxSteps: 9, Trace: func(e hamilton.Event) {
		if e.Undone {
			fmt.Print("-")
		}
		fmt.Print(g.Label(e.Node), ";")
	}}
	_, _ = hamilton.Solve(context.Background(), hamilton.Problem{Graph: g}, options)
	// Output: a3;b1;c3;a2;c1;b3;a1;c2;-c2;-a1;-b3;-c1;-a2;-c3;-b1;c2;
}
