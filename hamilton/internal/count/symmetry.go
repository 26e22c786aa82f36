package count

import (
	"slices"

	"example.com/knight/hamilton/internal/question"
	"example.com/knight/internal/adjacency"
)

// keptBy reports whether a permutation of the nodes maps edges to edges, and required ones to required ones.
func (c *circuit) keptBy(image []int32) bool {
	for u := range c.Len() {
		for arc := c.Offsets[u]; arc < c.Offsets[u+1]; arc++ {
			twin := c.arc(image[u], image[c.Targets[arc]])
			if twin == adjacency.None || c.required[twin] != c.required[arc] {
				return false
			}
		}
	}
	return true
}

// Symmetries returns the turns that leave the question as it is.
func Symmetries(q *question.Question) [][]int32 {
	c := newCircuit(q, nil)
	return slices.DeleteFunc(q.Graph.Turns(), func(image []int32) bool {
		moves := func(end int32) bool { return end != adjacency.None && image[end] != end }
		return moves(q.Start) || moves(q.End) || !c.keptBy(image)
	})
}

// mirrors returns the circuit's symmetries that are their own inverses.
func (c *circuit) mirrors() (mirrors [][]int32) {
	if c.ways != nil {
		return nil
	}
	for _, image := range c.squares.Turns() {
		if slices.ContainsFunc(image, func(v int32) bool { return image[image[v]] != v }) {
			continue
		}
		image = append(image, allNodes(c.Len())[c.real:]...)
		if c.keptBy(image) {
			mirrors = append(mirrors, image)
		}
	}
	return mirrors
}
