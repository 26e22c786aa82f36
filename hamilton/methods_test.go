package hamilton_test

import (
	"strings"
	"testing"

	gonum "gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/simple"

	"example.com/knight/graph"
	"example.com/knight/hamilton"
)

func TestParseAlgorithm(t *testing.T) {
	_, unknown := hamilton.ParseAlgorithm("quantum")
	for _, want := range hamilton.Algorithms() {
		if got, err := hamilton.ParseAlgorithm(" " + strings.ToUpper(string(want))); got != want || err != nil {
			t.Errorf("%s is read as %q, with the error %v", want, got, err)
		}
		if unknown == nil || !strings.Contains(unknown.Error(), string(want)) {
			t.Errorf("the error %q does not list %s", unknown, want)
		}
	}
}

func TestOptionsThatCannotBeHonouredAreRefused(t *testing.T) {
	board, _ := graph.Rect(5, 5)
	straight, _ := graph.NewLeaper(0, 1)
	knight, wazir := graph.New(board, graph.Knight), graph.New(board, straight)
	hopping, _ := knight.Hops(3)
	plain := simple.NewUndirectedGraph()
	plain.AddNode(simple.Node(1))
	reversed := []int{7, 6, 5, 4, 3, 2, 1, 0}
	for _, c := range []struct {
		g    gonum.Undirected
		o    hamilton.Options
		want string
	}{
		{knight, hamilton.Options{Algorithm: "quantum"}, "the known ones are auto, warnsdorff"},
		{knight, hamilton.Options{MaxSteps: -1}, "steps cannot be negative"},
		{knight, hamilton.Options{MaxMemory: -1}, "memory cannot be negative"},
		{plain, hamilton.Options{Algorithm: hamilton.Roth}, "roth needs a board"},
		{knight, hamilton.Options{MoveOrder: reversed}, "auto follows no move order"},
		{knight, hamilton.Options{Algorithm: hamilton.DFS, MoveOrder: reversed}, "dfs follows no move order"},
		{knight, hamilton.Options{Algorithm: hamilton.Greedy, MoveOrder: reversed[1:]}, "not a permutation"},
		{knight, hamilton.Options{Algorithm: hamilton.Greedy, MoveOrder: []int{0, 1, 2, 3, 4, 5, 6, 6}}, "not a permutation"},
		{knight, hamilton.Options{Algorithm: hamilton.Greedy, MoveOrder: []int{1, 2, 3, 4, 5, 6, 7, 8}}, "not a permutation"},
		{wazir, hamilton.Options{Algorithm: hamilton.Greedy, MoveOrder: reversed}, "each of 0 to 3"},
		{hopping, hamilton.Options{Algorithm: hamilton.Backtrack, MoveOrder: reversed}, "one move of a leaper"},
		{plain, hamilton.Options{Algorithm: hamilton.Backtrack, MoveOrder: reversed}, "one move of a leaper"},
	} {
		p := hamilton.Problem{Graph: c.g}
		_, solving := hamilton.Solve(t.Context(), p, c.o)
		_, listing := hamilton.All(t.Context(), p, c.o)
		for _, err := range []error{solving, listing} {
			if err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("the error is %v, want one with %q", err, c.want)
			}
		}
	}
	if _, err := hamilton.All(t.Context(), hamilton.Problem{Graph: knight}, hamilton.Options{Algorithm: hamilton.Greedy}); err == nil {
		t.Error("All accepts an algorithm that it does not use")
	}
}
