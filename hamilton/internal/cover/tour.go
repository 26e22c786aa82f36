package cover

import (
	"slices"

	"example.com/knight/hamilton/internal/question"
)

// Tour returns the squares of a cover that is one cycle, in the order that the question asks for.
func (c *Cover) Tour() []int32 {
	q, hubs := c.q, int(c.Len()-c.squares)
	first, next := c.beginning()
	walk := make([]int32, c.Len())
	// Each step waits on memory, so walking both ways at once takes half the time.
	ahead, behind := [2]int32{first, next}, [2]int32{next, first}
	walk[0] = first
	for i, j := 1, len(walk)-1; i <= j; i, j = i+1, j-1 {
		behind = [2]int32{behind[1], c.nodes[behind[1]].after(behind[0])}
		walk[i], walk[j] = ahead[1], behind[1]
		ahead = [2]int32{ahead[1], c.nodes[ahead[1]].after(ahead[0])}
	}
	if walk = walk[hubs:]; walk[0] == q.End || walk[len(walk)-1] == q.Start {
		slices.Reverse(walk)
	}
	return walk
}

// beginning returns the first two nodes of the walk round the cycle: the hubs
// come first, and a closed tour begins on a fixed end and comes back by the other.
func (c *Cover) beginning() (first, next int32) {
	q := c.q
	switch {
	case c.Len() == c.squares+2:
		return c.squares, c.squares + 1
	case q.Kind != question.Closed:
		first = c.squares
	case len(q.Ends()) == 2:
		return q.Start, c.nodes[q.Start].after(q.End)
	case len(q.Ends()) == 1:
		first = q.Ends()[0]
	}
	return first, c.nodes[first].mates[0]
}
