package suggest

import (
	"slices"

	"gonum.org/v1/gonum/stat/combin"

	"example.com/knight/hamilton/internal/question"
	"example.com/knight/internal/adjacency"
)

// A part is a set of squares that no tour of any reduced board can leave.
type part struct {
	squares []int32
	// spare lists the squares that may be removed, by colour. With no 2-colouring, all are in the first list.
	spare     [2][]int32
	surplus   int // of colour 0 over colour 1
	bipartite bool
}

// partsOf returns the parts that hold every square that the question names, largest first.
func partsOf(q *question.Question) []part {
	named := map[int32]bool{}
	for _, v := range q.Ends() {
		named[v] = true
	}
	for _, move := range q.Required {
		named[move[0]], named[move[1]] = true, true
	}
	var useless []int32
	if q.Kind == question.Closed {
		useless = offEveryCycle(q.Graph)
	}
	component, sizes := q.Graph.Components(useless...)
	colouring := q.Graph.TwoColour()
	parts := make([]part, len(sizes))
	for v, label := range component {
		if label == adjacency.None {
			continue
		}
		p, colour := &parts[label], 0
		if p.bipartite = colouring.Bipartite; p.bipartite {
			colour = int(colouring.Colour[v])
		}
		p.squares, p.surplus = append(p.squares, int32(v)), p.surplus+1-2*colour
		if !named[int32(v)] {
			p.spare[colour] = append(p.spare[colour], int32(v))
		}
	}
	parts = slices.DeleteFunc(parts, func(p part) bool { return len(p.squares)-len(p.spare[0])-len(p.spare[1]) < len(named) })
	slices.SortStableFunc(parts, func(a, b part) int { return len(b.squares) - len(a.squares) })
	return parts
}

// offEveryCycle peels away squares with fewer than two moves.
func offEveryCycle(g *adjacency.Graph) []int32 {
	var peeled []int32
	degree := make([]int32, g.Len())
	for v := range g.Len() {
		if degree[v] = g.Degree(v); degree[v] < 2 {
			peeled = append(peeled, v)
		}
	}
	for i := 0; i < len(peeled); i++ {
		for _, v := range g.Neighbours(peeled[i]) {
			if degree[v]--; degree[v] == 1 {
				peeled = append(peeled, v)
			}
		}
	}
	return peeled
}

// splits returns the ways to take count squares from the two colours that leave them even enough for a tour.
func (p *part) splits(count int, kind question.Kind) (splits [][2]int) {
	if !p.bipartite && count <= len(p.spare[0]) {
		return [][2]int{{count, 0}}
	}
	for left := -1; left <= 1 && p.bipartite; left++ {
		twice := count + p.surplus - left
		first, second := twice/2, count-twice/2
		possible := twice%2 == 0 && first >= 0 && second >= 0 && first <= len(p.spare[0]) && second <= len(p.spare[1])
		if possible && (left == 0 || kind != question.Closed) {
			splits = append(splits, [2]int{first, second})
		}
	}
	return splits
}

// exhaust raises the lower bound, one size at a time, while each size can be afforded.
func (f *finder) exhaust(effort float64) {
	for f.least < f.fewest() && f.rulesOut(f.least, effort) {
		f.least++
	}
}

// rulesOut reports whether every removal of this size has been tried, and leaves no tour.
func (f *finder) rulesOut(size int, effort float64) bool {
	n := int(f.q.Graph.Len())
	ruledOut := true
	for _, p := range f.parts {
		count := size - (n - len(p.squares))
		if count < 0 {
			break
		}
		for _, split := range p.splits(count, f.q.Kind) {
			ways := func(colour int) float64 {
				return combin.GeneralizedBinomial(float64(len(p.spare[colour])), float64(split[colour]))
			}
			if effort -= ways(0) * ways(1) * float64(n); effort < 0 && count > 0 {
				return false
			}
			eachSubset(p.spare[0], split[0], f.others(p.squares), func(some []int32) bool {
				return eachSubset(p.spare[1], split[1], some, func(removed []int32) bool {
					ruledOut = f.try(removed) == question.Impossible && ruledOut
					return size < f.fewest() && f.ctx.Err() == nil
				})
			})
		}
		if size == f.fewest() {
			return false
		}
	}
	return ruledOut && f.ctx.Err() == nil
}

// eachSubset visits prefix extended by each choice of count squares, until visit returns false.
func eachSubset(squares []int32, count int, prefix []int32, visit func([]int32) bool) bool {
	chosen := make([]int, count)
	for sets := combin.NewCombinationGenerator(len(squares), count); sets.Next(); {
		extended := slices.Clip(prefix)
		for _, i := range sets.Combination(chosen) {
			extended = append(extended, squares[i])
		}
		if !visit(extended) {
			return false
		}
	}
	return true
}
