package main

import (
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"

	"example.com/knight/analysis"
	"example.com/knight/analysis/draw"
	"example.com/knight/graph"
)

// printReach answers what was asked, or gives the distances if nothing was.
func printReach(w io.Writer, d *analysis.Distances, asked draw.ReachMarks) {
	board := d.Graph().Board()
	start := board.Name(d.Start())
	if asked.After == nil && asked.PathTo == nil {
		printDistances(w, d)
	}
	if asked.After != nil {
		squares := slices.Collect(d.After(asked.After))
		fmt.Fprintf(w, "%s reached from %s in exactly %s", withNoun(len(squares), "square"), start, withNoun(asked.After, "move"))
		printNames(w, board, squares)
	}
	if asked.PathTo == nil {
		return
	}
	if path, goal := d.Path(*asked.PathTo), board.Name(*asked.PathTo); path == nil {
		fmt.Fprintf(w, "No path leads from %s to %s.\n", start, goal)
	} else {
		fmt.Fprintf(w, "A shortest path from %s to %s has %s", start, goal, withNoun(len(path)-1, "move"))
		printNames(w, board, path)
	}
}

// withNoun writes "1 move" or "2 moves".
func withNoun(number any, noun string) string {
	if text := fmt.Sprint(number); text != "1" {
		return text + " " + noun + "s"
	}
	return "1 " + noun
}

// printNames ends a sentence with a list of squares on a line of its own.
func printNames(w io.Writer, board *graph.Board, squares []graph.Square) {
	if len(squares) == 0 {
		fmt.Fprintln(w, ".")
		return
	}
	separator := ":\n"
	for _, s := range squares {
		fmt.Fprint(w, separator, board.Name(s))
		separator = " "
	}
	fmt.Fprintln(w)
}

func printDistances(w io.Writer, d *analysis.Distances) {
	board := d.Graph().Board()
	reached, farthest := d.Extent()
	fmt.Fprintf(w, "%d of %s in reach of %s, the farthest in %s.\n\n",
		reached, withNoun(board.Len(), "square"), board.Name(d.Start()), withNoun(farthest, "move"))
	width := len(strconv.Itoa(farthest))
	for row := range board.Rows() {
		for col := range board.Cols() {
			s, cell := graph.Square{Row: row, Col: col}, "#"
			if moves, ok := d.To(s); ok {
				cell = strconv.Itoa(moves)
			} else if board.Has(s) {
				cell = "-"
			}
			fmt.Fprintf(w, "%*s", width+min(col, 1), cell)
		}
		fmt.Fprintln(w)
	}
}

// printReachJSON streams its one line, since the grid may have millions of cells.
func printReachJSON(w io.Writer, d *analysis.Distances, asked draw.ReachMarks) {
	board := d.Graph().Board()
	fmt.Fprintf(w, `{"start":[%s],"distances":[`, d.Start())
	var line []byte
	for row := range board.Rows() {
		line = append(line, '[')
		for col := range board.Cols() {
			if moves, ok := d.To(graph.Square{Row: row, Col: col}); ok {
				line = append(strconv.AppendInt(line, int64(moves), 10), ',')
			} else {
				line = append(line, "null,"...)
			}
		}
		fmt.Fprintf(w, "%s]", line[:len(line)-1])
		line = append(line[:0], ',')
	}
	fmt.Fprint(w, "]")
	if asked.After != nil {
		printSquaresField(w, "squares", d.After(asked.After))
	}
	if asked.PathTo != nil {
		if path := d.Path(*asked.PathTo); path != nil {
			printSquaresField(w, "path", slices.Values(path))
		} else {
			fmt.Fprint(w, `,"path":null`)
		}
	}
	fmt.Fprintln(w, "}")
}

func printSquaresField(w io.Writer, name string, squares iter.Seq[graph.Square]) {
	fmt.Fprintf(w, ",%q:[", name)
	separator := ""
	for s := range squares {
		fmt.Fprintf(w, "%s[%s]", separator, s)
		separator = ","
	}
	fmt.Fprint(w, "]")
}
