package question

import (
	"fmt"

	"github.com/dustin/go-humanize/english"
)

// List names nodes for a sentence: "a1", "a1 and b3", or the first few and how many more.
func (q *Question) List(nodes []int32) string {
	const most = 8
	var names []string
	for _, v := range nodes[:min(len(nodes), most)] {
		names = append(names, q.Name(v))
	}
	if len(nodes) > most {
		names = append(names[:most-2], fmt.Sprintf("%d more", len(nodes)-(most-2)))
	}
	return english.WordSeries(names, "and")
}

// Squares is what a sentence calls several nodes.
func (q *Question) Squares() string {
	if q.Shade == nil {
		return "nodes"
	}
	return "squares"
}

// Board is what a sentence calls the graph.
func (q *Question) Board() string {
	if q.Shade == nil {
		return "graph"
	}
	return "board"
}
