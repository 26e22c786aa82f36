package refute

import (
	"slices"
	"testing"

	"example.com/knight/hamilton/internal/check"
	"example.com/knight/hamilton/internal/proof"
	"example.com/knight/hamilton/internal/question"
	"example.com/knight/hamilton/internal/questiontest"
)

// An argument may find nothing, but what it finds is true, is worded, and has a proof that the checker accepts.
func TestEveryRefutationHolds(t *testing.T) {
	rules := map[string]int{}
	for c := range questiontest.Cases(1500) {
		found := []*proof.Refutation{Quick(c.Question), Stated(c.Question)}
		if ByCounting(c.Question, c.Graph.TwoColour()) == nil {
			found = append(found, cutSquares(c.Question), forcedMoves(c.Question), SmallCut(t.Context(), c.Question))
		}
		for _, r := range slices.DeleteFunc(found, func(r *proof.Refutation) bool { return r == nil }) {
			fault, err := check.Proof(t.Context(), c.Rules, r.Proof.Steps)
			if fault != nil || err != nil || r.Reason == "" || len(c.Tours()) > 0 {
				t.Fatalf("seed %d: %q gives %v, %v, and there are %d tours", c.Seed, r.Reason, fault, err, len(c.Tours()))
			}
			rules[r.Proof.Steps[len(r.Proof.Steps)-1].Rule]++
		}
	}
	for _, rule := range []string{proof.Cut, proof.Colour, proof.Weights, proof.Loop, proof.OpenEnd, proof.Stated} {
		if rules[rule] == 0 {
			t.Errorf("no refutation ended with the rule %s", rule)
		}
	}
}

func TestCluesFromATourNeverConflict(t *testing.T) {
	conflicts := 0
	for c := range questiontest.Cases(300) {
		tours := c.Tours()
		if len(tours) == 0 {
			continue
		}
		last := c.Graph.Len() - 1
		c.Clues = []question.Clue{{Node: tours[0][0]}, {Node: tours[0][1], Step: 1}, {Node: tours[0][last], Step: last}}
		if reason := Clues(c.Question); reason != "" {
			t.Fatalf("seed %d: %s", c.Seed, reason)
		}
		if c.Clues[1].Node = c.Clues[0].Node; Clues(c.Question) != "" {
			conflicts++
		} else {
			t.Fatalf("seed %d: one node may have two steps", c.Seed)
		}
	}
	if conflicts == 0 {
		t.Error("no question had a tour")
	}
}
