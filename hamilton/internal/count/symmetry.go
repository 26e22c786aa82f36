package count

import (
	"cmp"
	"slices"

	"example.com/knight/hamilton/internal/question"
	"example.com/knight/internal/adjacency"
)

// A Place is where a node lies on a board. Places come in order of row, then column.
type Place struct{ Row, Col int32 }

func comparePlaces(a, b Place) int { return int(cmp.Or(a.Row-b.Row, a.Col-b.Col)) }

// turns returns the reflections and rotations, other than the identity, that
// map the places onto themselves. Each gives the image of every node.
func turns(places []Place) (images [][]int32) {
	if len(places) == 0 {
		return nil
	}
	low, high := places[0], places[len(places)-1]
	for _, p := range places {
		low.Col, high.Col = min(low.Col, p.Col), max(high.Col, p.Col)
	}
	const flipRows, flipCols, transpose = 1, 2, 4
	for turn := 1; turn <= flipRows|flipCols|transpose; turn++ {
		var image []int32
		for _, p := range places {
			if turn&flipRows != 0 {
				p.Row = low.Row + high.Row - p.Row
			}
			if turn&flipCols != 0 {
				p.Col = low.Col + high.Col - p.Col
			}
			if turn&transpose != 0 {
				p = Place{low.Row + p.Col - low.Col, low.Col + p.Row - low.Row}
			}
			v, found := slices.BinarySearchFunc(places, p, comparePlaces)
			if !found {
				break
			}
			image = append(image, int32(v))
		}
		if len(image) == len(places) {
			images = append(images, image)
		}
	}
	return images
}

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

// symmetriesOf returns the turns that leave the question as it is.
func symmetriesOf(q *question.Question, places []Place) [][]int32 {
	c := newCircuit(q, places, nil)
	return slices.DeleteFunc(turns(places), func(image []int32) bool {
		moves := func(end int32) bool { return end != adjacency.None && image[end] != end }
		return moves(q.Start) || moves(q.End) || !c.keptBy(image)
	})
}

// mirrors returns the circuit's symmetries that are their own inverses.
func (c *circuit) mirrors() (mirrors [][]int32) {
	for _, image := range turns(c.places) {
		if slices.ContainsFunc(image, func(v int32) bool { return image[image[v]] != v }) {
			continue
		}
		image = append(image, allNodes(c.Len())[c.real:]...)
		kept := c.keptBy(image)
		if !kept { // a turn that swaps the colours swaps the terminals
			slices.Reverse(image[c.real:])
			kept = c.keptBy(image)
		}
		if kept {
			mirrors = append(mirrors, image)
		}
	}
	return mirrors
}
