package notation_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"example.com/knight/graph"
	"example.com/knight/hamilton"
	"example.com/knight/hamilton/notation"
)

// Read a board, find its tour, and print that as a grid.
func Example() {
	puzzle, err := notation.ReadBoard(strings.NewReader("S..\n.#.\n.E.\n"), notation.BoardOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(puzzle.Reading)

	result, err := hamilton.Solve(context.Background(), puzzle.Problem(graph.New(puzzle.Board, graph.Knight)), hamilton.Options{})
	if err != nil {
		log.Fatal(err)
	}
	encoder, err := notation.NewEncoder(puzzle.Board, notation.EncoderOptions{Format: notation.Grid})
	if err != nil {
		log.Fatal(err)
	}
	if err := encoder.WriteTour(os.Stdout, result.Tour.All()); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 3×3, 8 squares, start a3, end b1; "." is a square, "#" is a hole
	// 1 4 7
	// 6 # 2
	// 3 8 5
}

func ExampleReadAnswer() {
	board, _ := graph.Rect(3, 4)
	answer, err := notation.ReadAnswer(strings.NewReader("1. Na1 2. Nc2 3. Na3 4. Nb2"), board)
	if err != nil {
		log.Fatal(err)
	}
	verdict, err := answer.Check(context.Background(), hamilton.Problem{Graph: graph.New(board, graph.Knight)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(verdict.Valid, verdict.Reason)
	// Output: false from step 3 to step 4: a3 to b2 is not a legal move
}

func ExampleWriteDIMACS() {
	board, _ := graph.Rect(2, 3)
	if err := notation.WriteDIMACS(os.Stdout, graph.New(board, graph.Knight)); err != nil {
		log.Fatal(err)
	}
	// Output:
	// c leaper knight, hops 1, on 2x3; squares numbered row by row
	// p edge 6 2
	// e 1 6
	// e 3 4
}
