package cover

import "slices"

// Trim drops squares until the rest have a tour, and returns that tour, or nil
// if it fails. It never drops an end or a square of a required move. For the
// given number of rounds it drops only one square of each cycle that will not
// merge, which is often enough to let it; after that it drops whole cycles.
func (c *Cover) Trim(gentleRounds int) []int32 {
	c.Start()
	for round := 0; c.completeByDropping(); round++ {
		anchor := c.anchor()
		if anchor == none {
			break
		}
		if c.Join(2) {
			return c.Tour()
		}
		if !c.dropStrays(anchor, round >= gentleRounds) {
			break
		}
	}
	return nil
}

// A dropped square is its own two mates.
func (c *Cover) isDropped(u int32) bool { return c.nodes[u].mates[0] == u }

func (c *Cover) mayDrop(u int32) bool {
	return !c.IsHub(u) && c.forced[u] == 0 && u != c.q.Start && u != c.q.End
}

func (c *Cover) drop(u int32) {
	for len(c.Free(u)) > 0 {
		c.Bar(u, c.Free(u)[0])
	}
	c.nodes[u].mates, c.forced[u] = [2]int32{u, u}, 2
	c.dropped++
}

// completeByDropping ends each shortage by dropping a square with few moves from it.
func (c *Cover) completeByDropping() bool {
	for !c.Complete() {
		needy := slices.DeleteFunc(slices.Clone(c.paths.outer), func(u int32) bool { return !c.mayDrop(u) })
		if len(needy) == 0 || c.ctx.Err() != nil {
			return false
		}
		c.random.Shuffle(len(needy), func(i, j int) { needy[i], needy[j] = needy[j], needy[i] })
		sample := needy[:min(len(needy), 1<<c.random.IntN(10))]
		c.drop(slices.MinFunc(sample, func(u, v int32) int { return len(c.Free(u)) - len(c.Free(v)) }))
	}
	return true
}

// anchor returns a square that is left, one that must stay if there is any.
func (c *Cover) anchor() int32 {
	anchor := none
	for u := range c.squares {
		if !c.isDropped(u) && (anchor == none || !c.mayDrop(u)) {
			anchor = u
		}
	}
	return anchor
}

// dropStrays drops from each cycle but the one to keep, and reports whether it could.
func (c *Cover) dropStrays(anchor int32, whole bool) bool {
	keep := c.cycles.largest
	if !c.mayDrop(anchor) {
		keep = c.Cycle(anchor)
	}
	var victims []int32
	if end := c.ClosableEnd(); end != none && c.mayDrop(end) {
		victims = append(victims, end)
	}
	chosen := map[int32]bool{}
	for _, i := range c.random.Perm(int(c.squares)) {
		u := int32(i)
		if cycle := c.Cycle(u); cycle != keep && c.mayDrop(u) && (whole || !chosen[cycle]) {
			chosen[cycle] = true
			victims = append(victims, u)
		}
	}
	for _, u := range victims {
		if c.mayDrop(u) {
			c.drop(u)
		}
	}
	return len(victims) > 0
}
