package hamilton_test

import (
	"context"
	"fmt"

	"example.com/knight/graph"
	"example.com/knight/hamilton"
)

func ExampleEstimate() {
	board, _ := graph.Rect(5, 6)
	e, err := hamilton.Estimate(context.Background(), hamilton.Problem{Graph: graph.New(board, graph.Knight)}, hamilton.Options{})
	if err != nil || e.Any == nil {
		fmt.Println("no estimate:", err, e.Reason)
		return
	}
	fmt.Printf("%.0f paths, of which %.3g close; exact: %v\n", e.Any.Value, e.ClosedShare.Value, e.ClosedShare.Exact())
	// Output: 18784 paths, of which 0.0128 close; exact: true
}

func ExampleSample() {
	board, _ := graph.Rect(5, 6)
	samples, err := hamilton.Sample(context.Background(), hamilton.Problem{Graph: graph.New(board, graph.Knight), Kind: hamilton.Closed}, 2, hamilton.Options{})
	if err != nil {
		fmt.Println(err)
		return
	}
	for s, err := range samples {
		fmt.Println(s.Tour.Len(), s.Tour.Closed(), s.Exact, err)
	}
	// Output:
	// 30 true true <nil>
	// 30 true true <nil>
}
