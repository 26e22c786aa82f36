package adjacency

// Cuts says where a graph breaks when one node or edge is taken away.
type Cuts struct {
	// Pieces[v] is the number of pieces that v's component falls into without v:
	// 2 or more for a cut node, 0 for a node on its own.
	Pieces     []int32
	Bridges    [][2]int32 // each with its smaller node first, in no set order
	Components int32
}

// Cuts finds the cut nodes and bridges, as if the nodes in without were gone.
// It is Hopcroft and Tarjan's depth-first search, on an explicit stack.
func (g *Graph) Cuts(without ...int32) Cuts {
	const gone = 1<<31 - 1 // an order so late that it lowers nothing
	type frame struct{ node, arc, low int32 }
	cuts := Cuts{Pieces: make([]int32, g.Len())}
	order := make([]int32, g.Len())
	for _, v := range without {
		order[v] = gone
	}
	stack := make([]frame, 0, g.Len())
	var visited int32
	enter := func(v int32) {
		visited++
		order[v] = visited
		stack = append(stack, frame{v, g.Offsets[v], visited})
	}
	for root := range g.Len() {
		if order[root] != 0 {
			continue
		}
		cuts.Components++
		for enter(root); len(stack) > 0; {
			top := &stack[len(stack)-1]
			if top.arc < g.Offsets[top.node+1] {
				v := g.Targets[top.arc]
				top.arc++
				if order[v] == 0 {
					cuts.Pieces[v] = 1 // the piece that holds its parent
					enter(v)
				} else if len(stack) == 1 || v != stack[len(stack)-2].node {
					top.low = min(top.low, order[v])
				}
				continue
			}
			child := *top
			if stack = stack[:len(stack)-1]; len(stack) == 0 {
				break
			}
			parent := &stack[len(stack)-1]
			parent.low = min(parent.low, child.low)
			if child.low >= order[parent.node] {
				cuts.Pieces[parent.node]++
			}
			if child.low > order[parent.node] {
				cuts.Bridges = append(cuts.Bridges, [2]int32{min(parent.node, child.node), max(parent.node, child.node)})
			}
		}
	}
	return cuts
}
