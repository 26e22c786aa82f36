package hamilton_test

import (
	"context"
	"fmt"
	"log"

	"example.com/knight/graph"
	"example.com/knight/hamilton"
)

func ExampleRepair() {
	board, err := graph.Rect(7, 7)
	if err != nil {
		log.Fatal(err)
	}
	g := graph.New(board, graph.Knight)
	problem := hamilton.Problem{Graph: g, Kind: hamilton.Closed}
	repaired, err := hamilton.Repair(context.Background(), problem, hamilton.RepairOptions{KeepSymmetry: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(repaired.Result.Reason)
	fmt.Println(g.Label(repaired.Remove[0]), repaired.Minimal)
	// Output:
	// found a closed tour with 1 square removed
	// d4 true
}
