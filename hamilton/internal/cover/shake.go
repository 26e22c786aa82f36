package cover

// shakeReach is how many nodes the search for one alternating cycle may visit.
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
		if v := c.exit(u, cycle); v != none {
			if tries[cycle]++; c.reroute(u, v, shakeReach) {
				tries[cycle] = mostTries
			}
		}
	}
}

// exit returns a random node off the cycle to which u has an unused move, or none.
func (c *Cover) exit(u, cycle int32) int32 {
	exit, seen := none, 0
	for _, v := range c.Free(u) {
		if c.Cycle(v) != cycle && !c.Uses(u, v) {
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
			c.reroute(u, v, shakeReach)
		}
	}
}

// Scramble changes a full cover at random, so that each seed leads to its own tour.
func (c *Cover) Scramble() {
	for range min(c.squares, 256) {
		c.shakeAt(c.random.Int32N(c.squares))
	}
}
