package cover

import "example.com/knight/hamilton/internal/question"

// addHubs joins the two ends of a path. If one side has more squares, both ends
// lie on it, and one hub serves. If the sides are even there is an end on each,
// and a hub for each, with a forced move between the two.
func (c *Cover) addHubs() {
	var counts [2]int32
	for _, side := range c.side {
		counts[side]++
	}
	switch {
	case c.side == nil:
		c.hubs[0] = c.squares
	case counts[0] == counts[1]:
		c.hubs = [2]int32{c.squares, c.squares + 1}
	case counts[0] > counts[1]:
		c.hubs[0] = c.squares
	default:
		c.hubs[1] = c.squares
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
