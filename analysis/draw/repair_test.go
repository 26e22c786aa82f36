package draw_test

import (
	"bytes"
	"strings"
	"testing"

	"example.com/knight/analysis/draw"
	"example.com/knight/graph"
	"example.com/knight/hamilton"
)

func TestRepairMarksItsChanges(t *testing.T) {
	// The ring of 3×3 lacks a corner, and has a centre with no moves.
	full, _ := graph.Rect(3, 3)
	board, _ := full.Without(graph.Square{})
	p := hamilton.Problem{Graph: graph.New(board, graph.Knight), Kind: hamilton.Closed}
	repaired, err := hamilton.Repair(t.Context(), p, hamilton.RepairOptions{})
	if err != nil {
		t.Fatal(err)
	}
	var picture bytes.Buffer
	if err := draw.Repair(t.Context(), &picture, repaired, draw.Options{}); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"1 square added", "1 square removed", "closing move", "No fewer changes"} {
		if !strings.Contains(picture.String(), want) {
			t.Errorf("the picture lacks %q", want)
		}
	}
	if draw.Repair(t.Context(), &picture, hamilton.Repaired{Problem: p}, draw.Options{}) == nil {
		t.Error("a repair that was not found was drawn")
	}
	if draw.Suggestion(t.Context(), &picture, p, hamilton.Suggestion{}, draw.Options{}) == nil {
		t.Error("a suggestion that was not found was drawn")
	}
}
