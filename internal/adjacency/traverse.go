package adjacency

// Distances returns the fewest moves from source to each node, or None for a node out of reach.
func (g *Graph) Distances(source int32) []int32 {
	distance := Filled(g.Len(), None)
	distance[source] = 0
	queue := append(make([]int32, 0, g.Len()), source)
	for head := 0; head < len(queue); head++ {
		u := queue[head]
		for _, v := range g.Neighbours(u) {
			if distance[v] == None {
				distance[v] = distance[u] + 1
				queue = append(queue, v)
			}
		}
	}
	return distance
}

// Components returns each node's component and each component's size, as if the
// nodes in without were gone; those get None. Components are numbered in order of their first node.
func (g *Graph) Components(without ...int32) (component, sizes []int32) {
	const unseen = None - 1
	component = Filled(g.Len(), unseen)
	for _, v := range without {
		component[v] = None
	}
	queue := make([]int32, 0, g.Len())
	for first := range g.Len() {
		if component[first] != unseen {
			continue
		}
		label := int32(len(sizes))
		component[first] = label
		queue = append(queue[:0], first)
		for head := 0; head < len(queue); head++ {
			for _, v := range g.Neighbours(queue[head]) {
				if component[v] == unseen {
					component[v] = label
					queue = append(queue, v)
				}
			}
		}
		sizes = append(sizes, int32(len(queue)))
	}
	return component, sizes
}

// A Colouring gives neighbours different colours, where that can be done.
type Colouring struct {
	Colour     []uint8 // 0 or 1; each component's first node has 0
	Bipartite  bool    // if not, Colour means nothing
	Components int
}

// TwoColour colours the graph by its own edges, whatever the board's colours are.
func (g *Graph) TwoColour() Colouring {
	const unseen = 2
	c := Colouring{Colour: make([]uint8, g.Len()), Bipartite: true}
	for v := range c.Colour {
		c.Colour[v] = unseen
	}
	queue := make([]int32, 0, g.Len())
	for first := range g.Len() {
		if c.Colour[first] != unseen {
			continue
		}
		c.Components++
		c.Colour[first] = 0
		queue = append(queue[:0], first)
		for head := 0; head < len(queue); head++ {
			u := queue[head]
			for _, v := range g.Neighbours(u) {
				switch c.Colour[v] {
				case unseen:
					c.Colour[v] = 1 - c.Colour[u]
					queue = append(queue, v)
				case c.Colour[u]:
					c.Bipartite = false
				}
			}
		}
	}
	return c
}
