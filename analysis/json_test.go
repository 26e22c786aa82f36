package analysis_test

import (
	"errors"
	"io"
	"math/big"
	"strings"
	"testing"

	"example.com/knight/analysis"
	"example.com/knight/graph"
	"example.com/knight/hamilton"
)

func TestComparisonJSON(t *testing.T) {
	board, _ := graph.Rect(2, 3)
	comparison := analysis.Comparison{Starts: []int64{0, 5}, MaxSteps: 9, Scores: []analysis.Score{{
		Algorithm: hamilton.Greedy, Statuses: []hamilton.Status{hamilton.Found, hamilton.Undecided},
		Found: 1, Undecided: 1, Attempts: 5, Placements: 4, Backtracks: 3,
	}}}
	const want = `{"algorithms":[{"algorithm":"greedy","found":1,"impossible":0,"undecided":1,"attempts":5,"placements":4,"backtracks":3,` +
		`"statuses":["found","undecided"]}],"max_steps":9,"starts":[[0,0],[1,2]]}` + "\n"
	var got strings.Builder
	if err := comparison.WriteJSON(&got, board); err != nil || got.String() != want {
		t.Errorf("got %s, %v", &got, err)
	}
}

func TestDistancesJSON(t *testing.T) {
	board, _ := graph.Rect(2, 3)
	distances, err := analysis.Reach(t.Context(), graph.New(board, graph.Knight), graph.Square{})
	if err != nil {
		t.Fatal(err)
	}
	const grid = `{"start":[0,0],"distances":[[0,null,null],[null,null,1]]`
	for want, query := range map[string]analysis.ReachQuery{
		`}`:             {},
		`,"path":null}`: {PathTo: &graph.Square{Col: 1}},
		`,"squares":[[1,2]],"path":[[0,0],[1,2]]}`: {After: big.NewInt(3), PathTo: &graph.Square{Row: 1, Col: 2}},
	} {
		var got strings.Builder
		if err := distances.WriteJSON(&got, query); err != nil || got.String() != grid+want+"\n" {
			t.Errorf("got %s, %v; want it to end %s", &got, err, want)
		}
	}
	reader, closed := io.Pipe()
	if err := errors.Join(reader.Close(), distances.WriteJSON(closed, analysis.ReachQuery{})); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a failed write gave %v", err)
	}
}
