package cover

import "slices"

// shakeReach is how many nodes the search for one alternating cycle may visit at first. It grows while nothing merges.
const shakeReach = 2000

// Join merges and shakes a full cover until it is a tour, and reports whether it
// is. It gives up after the given number of rounds in a row that leave no fewer cycles.
func (c *Cover) Join(patience int) bool {
	fewest := len(c.nodes)
	for idle := 0; ; idle++ {
		count := c.Merge()
		if count == 1 && c.ClosableEnd() == none {
			return true
		}
		if count < fewest {
			fewest, idle = count, 0
		}
		if idle >= patience || c.ctx.Err() != nil {
			return false
		}
		c.reach = shakeReach << min(2*idle, 8)
		c.Shake()
	}
}

// Shake brings into the cover a random move out of each cycle but the largest.
// That may split other cycles, but those are mostly easy to merge again.
func (c *Cover) Shake() {
	if end := c.ClosableEnd(); end != none {
		c.shakeAt(end)
	}
	strays := c.cycles.strays
	c.random.Shuffle(len(strays), func(i, j int) { strays[i], strays[j] = strays[j], strays[i] })
	const mostTries = 4
	tries := make([]uint8, len(c.cycles.sets))
	for _, u := range strays {
		cycle := c.Cycle(u)
		if tries[cycle] == mostTries || c.ctx.Err() != nil {
			continue
		}
		v := c.exit(u, func(v int32) bool { return c.Cycle(v) == cycle })
		if v == none {
			continue
		}
		if tries[cycle]++; c.reroute(u, v, c.reach) {
			tries[cycle] = mostTries
			c.chase(c.paths.flipped)
		} else if tries[cycle] == mostTries {
			c.chase([]int32{u})
		}
	}
}

// chase goes on shaking any short cycle through the given nodes, or through
// those that it changes. That can be seen on the spot, while a new round would
// cost a pass over the whole board.
func (c *Cover) chase(suspects []int32) {
	const longest, mostTries = 64, 64
	suspects = slices.Clone(suspects)
	var cycle []int32
	for tries := 0; len(suspects) > 0 && tries < min(mostTries, len(c.nodes)/1000); {
		start := suspects[len(suspects)-1]
		cycle = append(cycle[:0], start)
		previous, u := start, c.nodes[start].mates[0]
		for ; u != start && len(cycle) < longest; previous, u = u, c.nodes[u].after(previous) {
			cycle = append(cycle, u)
		}
		if u != start {
			suspects = suspects[:len(suspects)-1]
			continue
		}
		tries++
		u = cycle[c.random.IntN(len(cycle))]
		if v := c.exit(u, func(v int32) bool { return slices.Contains(cycle, v) }); v != none && c.reroute(u, v, c.reach) {
			suspects = append(suspects, c.paths.flipped...)
		}
	}
}

// exit returns a random node off u's cycle to which u has an unused move, or none.
func (c *Cover) exit(u int32, onCycle func(int32) bool) int32 {
	exit, seen := none, 0
	for _, v := range c.Free(u) {
		if !onCycle(v) && !c.Uses(u, v) {
			if seen++; c.random.IntN(seen) == 0 {
				exit = v
			}
		}
	}
	return exit
}

// shakeAt tries to bring a random move at u into the cover.
func (c *Cover) shakeAt(u int32) {
	if free := c.Free(u); len(free) > 0 {
		if v := free[c.random.IntN(len(free))]; !c.Uses(u, v) {
			c.reroute(u, v, c.reach)
		}
	}
}

// Scramble changes a full cover at random, so that each seed leads to its own tour.
func (c *Cover) Scramble() {
	for range min(c.squares, 256) {
		c.shakeAt(c.random.Int32N(c.squares))
	}
}
