package graph_test

import (
	"testing"

	"example.com/knight/graph"
)

func TestSizesPastTheLimitsAreRefused(t *testing.T) {
	for _, size := range [][2]int{{0, 8}, {8, -1}, {graph.MaxSide + 1, 1}} {
		if _, err := graph.Rect(size[0], size[1]); err == nil {
			t.Errorf("Rect%v gives no error", size)
		}
	}
	if _, err := must(graph.Rect(10_000, 10_000)).Without(graph.Square{}); err == nil {
		t.Error("a mask past the limit gives no error")
	}
	for _, hops := range []int{0, graph.MaxHops + 1} {
		if _, err := graph.New(must(graph.Rect(8, 8)), graph.Knight).Hops(hops); err == nil {
			t.Errorf("%d hops give no error", hops)
		}
	}
}

func TestWithoutLeavesTheBoardAlone(t *testing.T) {
	first, second := graph.Square{Row: 1, Col: 1}, graph.Square{Row: 2}
	one := must(must(graph.Rect(3, 4)).Without(first))
	two := must(one.Without(first, second, second))
	if one.Len() != 11 || !one.Has(second) || two.Len() != 10 || two.Has(first) || two.Has(second) {
		t.Errorf("the boards have %d and %d squares", one.Len(), two.Len())
	}
	if _, err := one.Without(graph.Square{Row: 3}); err == nil {
		t.Error("a cell outside the board gives no error")
	}
}

func TestNamesOfSquares(t *testing.T) {
	board := must(graph.Rect(12, 800))
	for name, want := range map[string]graph.Square{"a1": {11, 0}, "z12": {0, 25}, "aa3": {9, 26}, "zz1": {11, 701}, "aaa1": {11, 702}} {
		if got := board.Name(want); got != name {
			t.Errorf("%v is named %s, want %s", want, got, name)
		}
	}
	for s := range board.Squares() {
		if must(board.ParseSquare(board.Name(s))) != s || must(board.ParseSquare(s.String())) != s {
			t.Fatalf("%v is not read back", s)
		}
	}
	if got := must(board.ParseSquare(" B3 ")); got != (graph.Square{Row: 9, Col: 1}) {
		t.Errorf("B3 is read as %v", got)
	}
	for _, text := range []string{"", "a", "a0", "a13", "3", "-1,0", "12,0", "a99999999999999999999", "zzzzzzzzzzzzzzzzzzzz1"} {
		if s, err := board.ParseSquare(text); err == nil {
			t.Errorf("%q is read as %v", text, s)
		}
	}
}
