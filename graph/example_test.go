package graph_test

import (
	"fmt"
	"log"

	"gonum.org/v1/gonum/graph/topo"

	"example.com/knight/graph"
)

// A board's graph works with gonum's algorithms.
func Example() {
	board, err := graph.Rect(3, 3)
	if err != nil {
		log.Fatal(err)
	}
	g := graph.New(board, graph.Knight)
	fmt.Println(len(topo.ConnectedComponents(g)), "components")
	// Output: 2 components
}

func ExampleMask() {
	rows := []string{
		"....",
		"..#.",
		"....",
	}
	board, err := graph.Mask(3, 4, func(s graph.Square) bool { return rows[s.Row][s.Col] == '.' })
	if err != nil {
		log.Fatal(err)
	}
	g := graph.New(board, graph.Knight)
	for _, id := range g.AppendNeighbours(nil, board.ID(graph.Square{Row: 0, Col: 0})) {
		fmt.Println("a3 to", g.Label(id))
	}
	// Output: a3 to b1
}
