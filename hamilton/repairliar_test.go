package hamilton

import (
	"context"
	"errors"
	"slices"
	"testing"

	"example.com/knight/graph"
	"example.com/knight/hamilton/internal/check"
	"example.com/knight/hamilton/internal/repair"
)

func closedOn(rows, cols int) Problem {
	board, _ := graph.Rect(rows, cols)
	return Problem{Graph: graph.New(board, graph.Knight), Kind: Closed}
}

func wantInternalError(t *testing.T, p Problem, o RepairOptions) {
	t.Helper()
	if r, err := Repair(t.Context(), p, o); !errors.Is(err, errInternal) {
		t.Errorf("got %q, %v", r.Result.Reason, err)
	}
}

func TestARepairWithABadTourIsAnError(t *testing.T) {
	replace(t, &searchRepair, func(_ context.Context, task *repair.Task, _ repair.Settings) []int32 {
		return inReadingOrder(task.Question)[1:]
	})
	wantInternalError(t, closedOn(5, 5), RepairOptions{})
}

func TestARepairThatChangesAKeptSquareIsAnError(t *testing.T) {
	replace(t, &searchRepair, func(ctx context.Context, task *repair.Task, s repair.Settings) []int32 {
		free := *task
		free.Fixed = make([]bool, len(task.Fixed))
		return repair.Search(ctx, &free, s)
	})
	// Any one square that mends 5×5 is a corner.
	wantInternalError(t, closedOn(5, 5), RepairOptions{Keep: []int64{0, 4, 20, 24}})
}

// With no help from above, the candidates are tried, and each answer about one must pass the gate.
func TestABadAnswerAboutACandidateIsAnError(t *testing.T) {
	replace(t, &searchRepair, func(context.Context, *repair.Task, repair.Settings) []int32 { return nil })
	for _, lie := range []Lie{ExactProof, NoProof, ExactTour} {
		t.Run(string(lie), func(t *testing.T) {
			Tell(t, lie)
			wantInternalError(t, closedOn(5, 5), RepairOptions{})
		})
	}
}

func TestABadDivisionIsRefused(t *testing.T) {
	d, _ := describe(closedOn(3, 3))
	ring := check.Division{Peeled: []int32{4}, Piece: []int32{0, 0, 0, 0, -1, 0, 0, 0, 0}, Colour: []uint8{0, 1, 0, 1, 0, 1, 0, 1, 0}}
	peeled, split, recoloured := ring, ring, ring
	peeled.Peeled = []int32{4, 0}
	split.Piece = slices.Concat([]int32{1}, ring.Piece[1:])
	recoloured.Colour = slices.Concat([]uint8{1}, ring.Colour[1:])
	for i, division := range []check.Division{ring, peeled, split, recoloured} {
		if fault, err := check.Divides(t.Context(), d.rules(), division); err != nil || (fault == nil) != (i == 0) {
			t.Errorf("division %d: got %v, %v", i, fault, err)
		}
	}
}
