package analysis_test

import (
	"context"
	"fmt"
	"log"
	"math/big"
	"slices"

	"example.com/knight/analysis"
	"example.com/knight/graph"
)

func ExampleAnalyze() {
	board, err := graph.Rect(3, 3)
	if err != nil {
		log.Fatal(err)
	}
	report, err := analysis.Analyze(context.Background(), graph.New(board, graph.Knight))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Connected(), report.Components, board.Name(report.DeadEnds[0]))
	// Output: false [8 1] b2
}

func ExampleReach() {
	board, err := graph.Rect(8, 8)
	if err != nil {
		log.Fatal(err)
	}
	a1, h8 := graph.Square{Row: 7, Col: 0}, graph.Square{Row: 0, Col: 7}
	distances, err := analysis.Reach(context.Background(), graph.New(board, graph.Knight), a1)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(distances.To(h8))
	fmt.Println(len(slices.Collect(distances.After(big.NewInt(1_000_000_000_000)))))
	// Output:
	// 6 true
	// 32
}
