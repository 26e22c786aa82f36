package count

import (
	"slices"

	"example.com/knight/hamilton/internal/question"
	"example.com/knight/internal/adjacency"
)

// A circuit is a graph whose Hamiltonian cycles are to be counted. It has at least three nodes.
type circuit struct {
	adjacency.Graph
	required []bool // of each entry of Targets
	// The nodes from real on are terminals, which stand for the ends of a path.
	// They have edges everywhere, so they stay on the frontier throughout.
	real    int32
	squares *adjacency.Graph // the question's own graph, which knows where the real nodes lie
	ways    Ways             // nil if there are no parallel edges
	odd     bool             // only cycles with an odd number of odd edges count
	// If the one terminal must have a neighbour of each colour, the colours of the real nodes.
	colour []uint8
}

// cycleCircuit returns the circuit for closed tours, or nil if there are plainly none.
func cycleCircuit(q *question.Question) *circuit {
	c := newCircuit(q, nil)
	if q.End != adjacency.None {
		c.require(q.Start, q.End)
	}
	return c.balanced()
}

// balanced is reduced for a circuit whose colours have not been looked at.
func (c *circuit) balanced() *circuit {
	if surplus, bipartite := colourSurplus(c.TwoColour()); bipartite && surplus != 0 {
		return nil
	}
	return c.reduced()
}

// pathCircuit returns the circuit whose cycles are the paths, through one terminal, or nil if
// there are plainly none. An end may be fixed only if the start is. Ends go only where
// the colours allow, which saves the sweep from carrying states that are doomed.
func pathCircuit(q *question.Question) *circuit {
	colours := q.Graph.TwoColour()
	surplus, bipartite := colourSurplus(colours)
	mayPair := func(u, v int32) bool {
		return !bipartite || surplus == 1-int(colours.Colour[u])-int(colours.Colour[v])
	}
	nodes := func(keep func(v int32) bool) []int32 {
		return slices.DeleteFunc(allNodes(q.Graph.Len()), func(v int32) bool { return !keep(v) })
	}
	terminal := q.Graph.Len()
	switch {
	case q.Start != adjacency.None:
		c := newCircuit(q, nodes(func(v int32) bool {
			return v == q.Start || mayPair(q.Start, v) && (q.End == adjacency.None || v == q.End)
		}))
		c.require(q.Start, terminal)
		return c.reduced()
	case bipartite && surplus == 0:
		c := newCircuit(q, allNodes(terminal))
		c.colour = colours.Colour
		return c.reduced()
	}
	return newCircuit(q, nodes(func(v int32) bool { return mayPair(v, v) })).reduced()
}

// colourSurplus returns how many more nodes have colour 0 than colour 1.
func colourSurplus(c adjacency.Colouring) (surplus int, bipartite bool) {
	for _, colour := range c.Colour {
		surplus += 1 - 2*int(colour)
	}
	return surplus, c.Bipartite
}

// newCircuit adds to q's graph a terminal with the given neighbours, which are in order, unless they are nil.
func newCircuit(q *question.Question, ends []int32) *circuit {
	g := q.Graph
	c := &circuit{real: g.Len(), squares: g}
	c.Offsets = make([]int32, 1, g.Len()+2)
	c.Targets = make([]int32, 0, len(g.Targets)+2*len(ends))
	for v := range g.Len() {
		c.Targets = append(c.Targets, g.Neighbours(v)...)
		if _, found := slices.BinarySearch(ends, v); found {
			c.Targets = append(c.Targets, c.real)
		}
		c.Offsets = append(c.Offsets, int32(len(c.Targets)))
	}
	if ends != nil {
		c.Targets = append(c.Targets, ends...)
		c.Offsets = append(c.Offsets, int32(len(c.Targets)))
	}
	c.IDs = make([]int64, len(c.Offsets)-1) // only their number is used
	c.required = make([]bool, len(c.Targets))
	for _, edge := range q.Required {
		c.require(edge[0], edge[1])
	}
	return c
}

// arc returns the place of v among u's entries of Targets, or None.
func (c *circuit) arc(u, v int32) int32 {
	i, found := slices.BinarySearch(c.Neighbours(u), v)
	if !found {
		return adjacency.None
	}
	return c.Offsets[u] + int32(i)
}

func (c *circuit) require(u, v int32) { c.required[c.arc(u, v)], c.required[c.arc(v, u)] = true, true }

// degrees returns the number of edges at each node, and of required edges.
func (c *circuit) degrees() (edges, required []int32) {
	edges, required = make([]int32, c.Len()), make([]int32, c.Len())
	for v := range c.Len() {
		edges[v] = c.Degree(v)
		for _, must := range c.required[c.Offsets[v]:c.Offsets[v+1]] {
			if must {
				required[v]++
			}
		}
	}
	return edges, required
}

// reduced requires both edges of a node that has only two, and drops the other
// edges of a node that has two required, until nothing changes. On a sparse
// board that narrows the frontier. It returns nil if that shows there is no cycle.
func (c *circuit) reduced() *circuit {
	edges, required := c.degrees()
	dropped := make([]bool, len(c.Targets))
	pending := allNodes(c.Len())
	for len(pending) > 0 {
		u := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if edges[u] < 2 || required[u] > 2 {
			return nil
		}
		if (edges[u] == 2) == (required[u] == 2) {
			continue
		}
		keep := edges[u] == 2
		for arc := c.Offsets[u]; arc < c.Offsets[u+1]; arc++ {
			if dropped[arc] || c.required[arc] {
				continue
			}
			v := c.Targets[arc]
			if pending = append(pending, v); keep {
				c.require(u, v)
				required[u], required[v] = required[u]+1, required[v]+1
			} else {
				dropped[arc], dropped[c.arc(v, u)] = true, true
				edges[u], edges[v] = edges[u]-1, edges[v]-1
			}
		}
	}
	c.drop(dropped)
	if _, sizes := c.Components(allNodes(c.Len())[c.real:]...); len(sizes) > 1 {
		return nil
	}
	return c
}

func (c *circuit) drop(dropped []bool) {
	var arc, kept int32
	for v := range c.Len() {
		for ; arc < c.Offsets[v+1]; arc++ {
			if !dropped[arc] {
				c.Targets[kept], c.required[kept] = c.Targets[arc], c.required[arc]
				kept++
			}
		}
		c.Offsets[v+1] = kept
	}
	c.Targets, c.required = c.Targets[:kept], c.required[:kept]
}

func allNodes(n int32) []int32 {
	nodes := make([]int32, n)
	for v := range n {
		nodes[v] = v
	}
	return nodes
}
