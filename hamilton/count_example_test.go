package hamilton_test

import (
	"context"
	"fmt"
	"os"

	"example.com/knight/graph"
	"example.com/knight/hamilton"
)

func ExampleCount() {
	board, _ := graph.Rect(5, 20)
	problem := hamilton.Problem{Graph: graph.New(board, graph.Knight), Kind: hamilton.Closed}
	result, _ := hamilton.Count(context.Background(), problem, hamilton.Options{})
	if result.Count == nil {
		fmt.Println(result.Reason)
		return
	}
	fmt.Println(result.Count, result.Convention)
	// Output: 53034853662012222798 drawings
}

func ExampleCountByStart() {
	board, _ := graph.Rect(5, 5)
	problem := hamilton.Problem{Graph: graph.New(board, graph.Knight)}
	result, _ := hamilton.CountByStart(context.Background(), problem, hamilton.Options{})
	fmt.Println(result.ByStart[board.ID(graph.Square{Row: 2, Col: 2})], "of", result.Count, "start in the centre")
	// Output: 64 of 1728 start in the centre
}

// Each shard could run on a machine of its own.
func ExampleCount_shards() {
	board, _ := graph.Rect(5, 8)
	p := hamilton.Problem{Graph: graph.New(board, graph.Knight), Kind: hamilton.Closed}

	file, _ := os.CreateTemp("", "parts")
	defer func() { _ = os.Remove(file.Name()) }()
	for k := 1; k <= 4; k++ {
		shard, _ := hamilton.Count(context.Background(), p, hamilton.Options{Shard: k, Shards: 4})
		_, _ = file.Write(shard.Parts)
	}
	_ = file.Close()

	whole, _ := hamilton.Count(context.Background(), p, hamilton.Options{Resume: file.Name()})
	fmt.Println(whole.Count)
	// Output: 44202
}
