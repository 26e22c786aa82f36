package cover

import "example.com/knight/hamilton/internal/question"

// endSides says on which sides the ends of a path lie: both on the side with
// more squares, or one on each if they are even. A fixed end overrules that.
func (c *Cover) endSides() (sides [2]bool) {
	if c.side == nil {
		return [2]bool{true, false}
	}
	var counts [2]int32
	for _, side := range c.side {
		counts[side]++
	}
	ends := c.q.Ends()
	if len(ends) < 2 {
		sides = [2]bool{counts[0] >= counts[1], counts[1] >= counts[0]}
	}
	for _, end := range ends {
		sides[c.side[end]] = true
	}
	return sides
}

// addHubs joins the two ends of a path: through one hub if they lie on one
// side, and otherwise through a hub for each, with a forced move between the two.
func (c *Cover) addHubs() {
	next := c.squares
	for side, hasEnd := range c.endSides() {
		if hasEnd {
			c.hubs[side] = next
			next++
		}
	}
	targets := make([]int32, 0, len(c.targets)+2*int(c.squares))
	for u := range c.squares {
		first := int32(len(targets))
		targets = append(targets, c.Free(u)...)
		if hub := c.HubOf(u); hub != none {
			targets = append(targets, hub)
		}
		c.nodes[u].first, c.nodes[u].last = first, int32(len(targets))
	}
	c.hubSlot = make([]int32, c.squares)
	for side, hub := range c.hubs {
		if hub == none {
			continue
		}
		first := int32(len(targets))
		for u := range c.squares {
			if c.HubOf(u) == hub {
				c.hubSlot[u] = int32(len(targets))
				targets = append(targets, u)
			}
		}
		c.nodes = append(c.nodes, node{first, int32(len(targets)), [2]int32{none, none}})
		c.forced = append(c.forced, 0)
		if c.side != nil {
			c.side = append(c.side, uint8(1-side))
		}
	}
	c.targets, c.ownsTargets = targets, true
	if c.Len() == c.squares+2 {
		c.link(c.hubs[0], c.hubs[1])
		c.forced[c.hubs[0]], c.forced[c.hubs[1]] = 1, 1
	}
}

// HubOf returns the hub to which the square has a move, or none if no end can lie there.
func (c *Cover) HubOf(square int32) int32 {
	if c.side == nil {
		return c.hubs[0]
	}
	return c.hubs[c.side[square]]
}

// ClosableEnd returns an end that may still move, if the question asks for an
// open tour and the cover's two ends are one move apart. Otherwise it returns none.
func (c *Cover) ClosableEnd() int32 {
	if c.q.Kind != question.Open || c.squares < 3 {
		return none
	}
	var room [2]int32
	ends := room[:0]
	for hub := c.squares; hub < c.Len(); hub++ {
		for _, mate := range c.nodes[hub].mates {
			if !c.IsHub(mate) {
				ends = append(ends, mate)
			}
		}
	}
	if !c.q.Graph.HasEdge(ends[0], ends[1]) {
		return none
	}
	if c.IsFree(ends[0], c.HubOf(ends[0])) {
		return ends[0]
	}
	return ends[1]
}
