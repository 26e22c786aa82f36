package analysis

import (
	"bufio"
	"fmt"
	"io"
	"iter"
	"math/big"
	"slices"
	"strconv"

	"example.com/knight/graph"
)

// A ReachQuery says what is asked of [Distances], besides the distances themselves.
type ReachQuery struct {
	_ [0]func()

	After  *big.Int      // the squares reached after exactly this many moves
	PathTo *graph.Square // a shortest path to this square
}

// WriteJSON writes the distances and the answers to the query as one line, as "knight reach"
// does. docs/commands.md lists the fields. It streams, since the grid may have millions of cells.
func (d *Distances) WriteJSON(w io.Writer, query ReachQuery) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, `{"start":[%s],"distances":`, d.start)
	d.writeGrid(out)
	if query.After != nil {
		writeSquaresField(out, "squares", d.After(query.After))
	}
	if query.PathTo != nil {
		if path := d.Path(*query.PathTo); path != nil {
			writeSquaresField(out, "path", slices.Values(path))
		} else {
			fmt.Fprint(out, `,"path":null`)
		}
	}
	fmt.Fprintln(out, "}")
	return out.Flush()
}

func (d *Distances) writeGrid(out *bufio.Writer) {
	board := d.graph.Board()
	line := []byte{'['}
	for row := range board.Rows() {
		line = append(line, '[')
		for col := range board.Cols() {
			if moves, ok := d.To(graph.Square{Row: row, Col: col}); ok {
				line = append(strconv.AppendInt(line, int64(moves), 10), ',')
			} else {
				line = append(line, "null,"...)
			}
		}
		fmt.Fprintf(out, "%s]", line[:len(line)-1])
		line = append(line[:0], ',')
	}
	fmt.Fprint(out, "]")
}

func writeSquaresField(out *bufio.Writer, name string, squares iter.Seq[graph.Square]) {
	fmt.Fprintf(out, ",%q:[", name)
	separator := ""
	for s := range squares {
		fmt.Fprintf(out, "%s[%s]", separator, s)
		separator = ","
	}
	fmt.Fprint(out, "]")
}
