package hamilton_test

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"

	"example.com/knight/graph"
	"example.com/knight/hamilton"
)

// BenchmarkRepair fails if a shape takes more changes than its entry in the corpus, which simpler methods reach.
func BenchmarkRepair(b *testing.B) {
	run := func(name string, p hamilton.Problem, most int) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				r, err := hamilton.Repair(b.Context(), p, hamilton.RepairOptions{})
				if err != nil || r.Result.Status != hamilton.Found || len(r.Add)+len(r.Remove) > most {
					b.Fatal(r.Result.Reason, err)
				}
				b.ReportMetric(float64(len(r.Add)+len(r.Remove)), "changes")
			}
		})
	}
	corpus, err := os.ReadFile("../testdata/corpus/shapes.jsonl")
	if err != nil {
		b.Fatal(err)
	}
	for line := range bytes.Lines(corpus) {
		var shape struct {
			Name, Kind string
			Board      []string
			Changes    int
		}
		if err := json.Unmarshal(line, &shape); err != nil {
			b.Fatal(err)
		}
		kind := map[string]hamilton.Kind{"any": hamilton.Any, "closed": hamilton.Closed}[shape.Kind]
		run(shape.Name, hamilton.Problem{Graph: maskOf(shape.Board...), Kind: kind}, shape.Changes)
	}
	board, _ := graph.Rect(2001, 2001)
	run("2001x2001", hamilton.Problem{Graph: graph.New(board, graph.Knight), Kind: hamilton.Closed}, 1)
}
