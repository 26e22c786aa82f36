package draw_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"example.com/knight/analysis/draw"
	"example.com/knight/graph"
	"example.com/knight/hamilton"
)

func ExampleTour() {
	ctx := context.Background()
	board, err := graph.Rect(8, 8)
	if err != nil {
		log.Fatal(err)
	}
	problem := hamilton.Problem{Graph: graph.New(board, graph.Knight), Kind: hamilton.Closed}
	result, err := hamilton.Solve(ctx, problem, hamilton.Options{})
	if err != nil {
		log.Fatal(err)
	}
	var svg strings.Builder // or a file
	if err := draw.Tour(ctx, &svg, problem, result.Tour.All(), draw.Options{Title: "A closed tour"}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Count(svg.String(), `class="edge"`), "moves")
	// Output: 64 moves
}

func ExampleCheckSize() {
	board, err := graph.Rect(5000, 5000)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(draw.CheckSize(board))
	// Output: a 5000×5000 board is past the limit of 4000000 cells for a picture
}
