package check

import (
	"strings"
	"testing"

	gonum "gonum.org/v1/gonum/graph"

	"example.com/knight/graph"
	"example.com/knight/hamilton/internal/proof"
	"example.com/knight/hamilton/internal/question"
	"example.com/knight/internal/adjacency"
)

func knightsGraph(rows, cols int) *graph.Graph {
	board, _ := graph.Rect(rows, cols)
	return graph.New(board, graph.Knight)
}

func TestEachFaultInAProofIsNamed(t *testing.T) {
	centre := proof.Step{Rule: proof.Cut, Nodes: []int64{5, 6, 9, 10}}
	for _, c := range []struct {
		kind   question.Kind
		steps  []proof.Step
		step   int
		reason string
	}{
		{question.Any, nil, 0, "without ruling out every case"},
		{question.Any, []proof.Step{{Rule: "magic"}}, 1, `unknown rule "magic"`},
		{question.Any, []proof.Step{centre, centre}, 2, "steps after the last contradiction"},
		{question.Any, []proof.Step{{Rule: proof.Case, Nodes: []int64{0, 6}}, centre}, 0, "without ruling out every case"},
		{question.Any, []proof.Step{{Rule: proof.Case, Nodes: []int64{0, 1}}}, 1, "do not name a move"},
		{question.Any, []proof.Step{{Rule: proof.Case, Nodes: []int64{0}}, {Rule: proof.Case, Nodes: []int64{0}}}, 2, "already forced or barred"},
		{question.Any, []proof.Step{{Rule: proof.Cut, Nodes: []int64{5, 5}}}, 1, "listed twice"},
		{question.Any, []proof.Step{{Rule: proof.Cut, Nodes: []int64{16}}}, 1, "is not in this board"},
		{question.Any, []proof.Step{{Rule: proof.Cut, Nodes: []int64{5}}}, 1, "a tour can join 2"},
		{question.Any, []proof.Step{{Rule: proof.Colour}}, 1, "does not name one square"},
		{question.Any, []proof.Step{{Rule: proof.Weights, Nodes: []int64{5}}}, 1, "one weight for each"},
		{question.Any, []proof.Step{{Rule: proof.Weights, Nodes: []int64{5}, Weights: []int64{1}}}, 1, "prove nothing"},
		{question.Any, []proof.Step{{Rule: proof.Weights, Nodes: []int64{5}, Weights: []int64{1 << 31}}}, 1, "too large"},
		{question.Any, []proof.Step{{Rule: proof.Loop, Nodes: []int64{0, 6}}}, 1, "no short loop"},
		{question.Any, []proof.Step{{Rule: proof.Pockets}}, 1, "a tour has 2"},
		{question.Open, []proof.Step{{Rule: proof.OpenEnd, Nodes: []int64{0}}}, 1, "known end"},
		{question.Closed, []proof.Step{{Rule: proof.Pockets}}, 1, "no ends to count"},
		{question.Closed, []proof.Step{{Rule: proof.Weights, Outside: 1}}, 1, "no outside"},
		{question.Closed, []proof.Step{{Rule: proof.Stated}}, 1, "does not contradict itself"},
	} {
		fault, err := Proof(t.Context(), Rules{Graph: adjacency.SourceOf(knightsGraph(4, 4)), Kind: c.kind}, c.steps)
		if err != nil || fault == nil || fault.Step != c.step || !strings.Contains(fault.Reason, c.reason) {
			t.Errorf("got %+v, %v; want step %d: %s", fault, err, c.step, c.reason)
		}
	}
}

// The shortcut for rectangles must accept just what the rule itself accepts on the bare graph.
func TestArithmeticAgreesWithTheColourRule(t *testing.T) {
	accepted := 0
	ends := []*int64{nil, new(int64(0)), new(int64(1)), new(int64(2)), new(int64(11))}
	for _, g := range []*graph.Graph{knightsGraph(3, 4), knightsGraph(3, 5), knightsGraph(5, 5), knightsGraph(6, 5)} {
		own, bare := adjacency.SourceOf(g), adjacency.SourceOf(struct{ gonum.Undirected }{g})
		for i := range 3 * 2 * len(ends) * len(ends) {
			rules := Rules{Graph: own, Kind: question.Kind(i % 3), Start: ends[i/6%len(ends)], End: ends[i/6/len(ends)]}
			if rules.Start != nil && rules.Start == rules.End {
				continue
			}
			steps := []proof.Step{{Rule: proof.Colour, Nodes: []int64{int64(i / 3 % 2)}}}
			quick := rules.byArithmetic(steps)
			rules.Graph = bare
			if fault, err := Proof(t.Context(), rules, steps); err != nil || quick != (fault == nil) {
				t.Fatalf("%d squares, case %d: the shortcut says %v, and the rule %v", own.Len(), i, quick, fault)
			} else if quick {
				accepted++
			}
		}
	}
	if accepted == 0 {
		t.Error("no proof was accepted")
	}
}

// Spoiling the engines' copy of the graph must not change what the checker believes.
func TestTheCheckerHasItsOwnView(t *testing.T) {
	source := adjacency.SourceOf(knightsGraph(5, 6))
	copied, err := source.Copy(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	clear(copied.Offsets)
	if fault, err := Proof(t.Context(), Rules{Graph: source}, []proof.Step{{Rule: proof.Cut}}); fault == nil || err != nil {
		t.Errorf("a connected board is taken to be split: %v", err)
	}
}
