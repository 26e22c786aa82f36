package hamilton_test

import (
	"context"
	"fmt"
	"log"

	"example.com/knight/graph"
	"example.com/knight/hamilton"
)

func ExampleAlgorithm() {
	board, _ := graph.Rect(5, 5)
	p := hamilton.Problem{Graph: graph.New(board, graph.Knight), Start: hamilton.At(board.ID(graph.Square{Row: 0, Col: 2}))}
	for _, algorithm := range []hamilton.Algorithm{hamilton.Greedy, hamilton.Roth} {
		result, err := hamilton.Solve(context.Background(), p, hamilton.Options{Algorithm: algorithm})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s: %v after %d placements\n", algorithm, result.Status, result.Stats.Placements)
	}
	// Output:
	// greedy: undecided after 17 placements
	// roth: found after 25 placements
}

func ExampleAll() {
	board, _ := graph.Rect(5, 6)
	p := hamilton.Problem{Graph: graph.New(board, graph.Knight), Kind: hamilton.Closed}
	tours, err := hamilton.All(context.Background(), p, hamilton.Options{})
	if err != nil {
		log.Fatal(err)
	}
	closed := 0
	for tour, err := range tours {
		if err != nil {
			log.Fatal(err) // a limit cut the list short
		}
		if tour.Closed() {
			closed++
		}
	}
	fmt.Println(closed)
	// Output: 8
}
