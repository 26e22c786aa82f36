package cover

import "example.com/knight/internal/adjacency"

// cycles says which cycle of a full cover each node is on.
type cycles struct {
	label   []int32 // a node's cycle as it was found, before any merging
	sets    adjacency.Sets
	sizes   []int32 // of each root
	count   int
	largest int32
	strays  []int32 // the nodes off the largest cycle
}

// Cycle returns a number for the cycle through u, as of the last [Cover.Merge].
func (c *Cover) Cycle(u int32) int32 { return c.cycles.sets.Find(c.cycles.label[u]) }

// Strays returns the nodes off the largest cycle, as of the last [Cover.Merge].
func (c *Cover) Strays() []int32 { return c.cycles.strays }

// Merge joins the cycles of a full cover until no two can be, and returns how many are left.
func (c *Cover) Merge() int {
	cy := &c.cycles
	c.findCycles()
	for before := -1; before != cy.count && c.ctx.Err() == nil; {
		before = cy.count
		cy.strays = cy.strays[:0]
		for u := range c.Len() {
			if cy.count > 1 && c.Cycle(u) != cy.largest {
				c.mergeAt(u)
				cy.strays = append(cy.strays, u)
			}
		}
	}
	return cy.count
}

func (c *Cover) findCycles() {
	cy := &c.cycles
	if cy.label == nil {
		cy.label = make([]int32, c.Len())
	}
	for u := range cy.label {
		cy.label[u] = none
	}
	cy.sets, cy.sizes, cy.largest = cy.sets[:0], cy.sizes[:0], 0
	for start := range c.Len() {
		if c.isDropped(start) {
			cy.label[start] = 0
		}
		if cy.label[start] != none {
			continue
		}
		label, size := int32(len(cy.sets)), int32(0)
		for previous, u := c.nodes[start].mates[1], start; cy.label[u] == none; size++ {
			cy.label[u] = label
			previous, u = u, c.nodes[u].after(previous)
		}
		cy.sets, cy.sizes = append(cy.sets, label), append(cy.sizes, size)
		if size > cy.sizes[cy.largest] {
			cy.largest = label
		}
	}
	cy.count = len(cy.sets)
}

// mergeAt joins a's cycle to others: moves a–b and x–y on two cycles give way to a–x and b–y.
func (c *Cover) mergeAt(a int32) {
	own := c.Cycle(a)
	for _, x := range c.Free(a) {
		if other := c.Cycle(x); other != own && c.swap(a, x) {
			own = c.cycles.unite(own, other)
		}
	}
}

func (c *Cover) swap(a, x int32) bool {
	for _, b := range c.loose(a) {
		for _, y := range c.loose(x) {
			if c.IsFree(b, y) {
				c.nodes[a].replace(b, x)
				c.nodes[x].replace(y, a)
				c.nodes[b].replace(a, y)
				c.nodes[y].replace(x, b)
				return true
			}
		}
	}
	return false
}

func (cy *cycles) unite(root, other int32) int32 {
	if cy.sizes[root] < cy.sizes[other] {
		root, other = other, root
	}
	cy.sets[other] = root
	cy.sizes[root] += cy.sizes[other]
	cy.count--
	if cy.sizes[root] > cy.sizes[cy.largest] {
		cy.largest = root
	}
	return root
}
