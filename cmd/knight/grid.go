package main

import (
	"cmp"
	"fmt"
	"io"

	"example.com/knight/graph"
)

// printGrid lays out a text for each square, by ID, with "#" for a hole.
func printGrid(w io.Writer, board *graph.Board, cells map[int64]string) {
	width := 1
	for _, cell := range cells {
		width = max(width, len(cell))
	}
	for row := range board.Rows() {
		for col := range board.Cols() {
			fmt.Fprintf(w, "%*s", width+min(col, 1), cmp.Or(cells[board.ID(graph.Square{Row: row, Col: col})], "#"))
		}
		fmt.Fprintln(w)
	}
}
