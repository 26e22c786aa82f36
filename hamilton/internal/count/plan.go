package count

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"

	"example.com/knight/internal/adjacency"
)

// joinCost guesses the cost of joining layers of the given sizes, where a step costs the size of its layer.
func joinCost(left, right float64) float64 { return 5 * (left + right) }

// A plan shares a circuit's edges between two sweeps.
type plan struct {
	left, right []task
	// If there is a mirror, the right tasks are its image of the first left ones.
	mirror []int32
	width  int
	cost   float64
}

// bestPlan drafts a plan for each heading, with and without each mirror, and returns the cheapest.
func bestPlan(ctx context.Context, c *circuit) (*plan, error) {
	best := &plan{cost: math.Inf(1)}
	narrowest := math.MaxInt
	mirrors := sync.OnceValue(c.mirrors)
	try := func(h heading, mirror []int32) {
		if p := newDraft(c, h, mirror).complete(ctx, best.cost); p != nil {
			best = p
		}
	}
	for h := range c.headings() {
		width := h.plainWidth(c)
		narrowest = min(narrowest, width)
		hopeful := width <= 2*MaxWidth
		if hopeful {
			for _, mirror := range mirrors() {
				if h.reversedBy(mirror) {
					try(h, mirror)
				}
			}
		}
		if hopeful || !h.strict {
			try(h, nil)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	if best.left == nil {
		return nil, &Limit{Width: max(narrowest, MaxWidth+1)}
	}
	return best, nil
}

// A draft is a plan being made. Its two sides take whole nodes in turn until
// they meet, and then share the edges that run within the frontier.
type draft struct {
	left, right *side
	mirror      []int32
}

type side struct {
	*frontier
	heading heading
	next    int // the nodes before this in the heading's order are spoken for
	tasks   []task
	cost    float64
	scratch []int32
}

func newDraft(c *circuit, h heading, mirror []int32) *draft {
	return &draft{
		left:   &side{frontier: newFrontier(c), heading: h},
		right:  &side{frontier: newFrontier(c), heading: h.reversed()},
		mirror: mirror,
	}
}

// complete returns the plan, or nil if it is too wide or costs as much as the bound.
func (d *draft) complete(ctx context.Context, bound float64) *plan {
	viable := func() bool { return d.width() <= d.left.maxWidth() && d.cost() < bound && ctx.Err() == nil }
	for viable() && d.takeNode() {
	}
	if !viable() {
		return nil
	}
	edges := d.edgesLeft()
	if d.mirror != nil {
		edges = d.takeMirroredEdges(edges)
	}
	for len(edges) > 0 && viable() {
		if d.mirror != nil || d.left.size() <= d.right.size() {
			d.left.take(edges[0])
			edges = edges[1:]
		} else {
			d.right.take(edges[len(edges)-1])
			edges = edges[:len(edges)-1]
		}
	}
	d.left.cost += joinCost(d.left.size(), d.right.size())
	if !viable() {
		return nil
	}
	return &plan{left: d.left.tasks, right: d.right.tasks, mirror: d.mirror, width: d.width(), cost: d.cost()}
}

func (d *draft) width() int { return max(d.left.width, d.right.width) }

func (d *draft) cost() float64 {
	cost := d.left.cost
	if d.mirror == nil {
		cost += d.right.cost
	}
	return cost
}

// takeNode gives a whole node to the side that has done less, or one to each
// if they are mirrored. It reports whether there was one to give.
func (d *draft) takeNode() bool {
	if d.mirror != nil {
		v := d.left.choose(func(v int32) bool {
			return !d.right.touched(v) && d.mirror[v] != v && !d.left.HasEdge(v, d.mirror[v])
		})
		if v != adjacency.None {
			d.left.take(task{v, adjacency.None})
			d.right.take(task{d.mirror[v], adjacency.None})
		}
		return v != adjacency.None
	}
	behind, ahead := d.left, d.right
	if ahead.cost < behind.cost {
		behind, ahead = ahead, behind
	}
	return behind.takeNodeClearOf(ahead) || ahead.takeNodeClearOf(behind)
}

// edgesLeft lists the edges that no whole task has decided, in the left side's order.
func (d *draft) edgesLeft() (edges []task) {
	c := d.left.circuit
	listed := make([]bool, c.Len())
	for _, t := range slices.Concat(d.left.tasks, d.right.tasks) {
		listed[t.node] = true
	}
	for _, u := range append(slices.Clone(d.left.heading.order), allNodes(c.Len())[c.real:]...) {
		for _, v := range c.Neighbours(u) {
			if !listed[u] && !listed[v] {
				edges = append(edges, task{u, v})
			}
		}
		listed[u] = true
	}
	return edges
}

// takeMirroredEdges gives each edge to the left and its image to the right. It returns those that are their own images.
func (d *draft) takeMirroredEdges(edges []task) (own []task) {
	given := map[task]bool{}
	for _, edge := range edges {
		image := task{d.mirror[edge.node], d.mirror[edge.other]}
		switch {
		case d.width() > MaxWidth || given[edge]:
		case image == edge || image == task{edge.other, edge.node}:
			own = append(own, edge)
		default:
			d.left.take(edge)
			d.right.take(image)
			given[image], given[task{image.other, image.node}] = true, true
		}
	}
	return own
}

func (s *side) takeNodeClearOf(other *side) bool {
	v := s.choose(func(v int32) bool { return !other.touched(v) })
	if v != adjacency.None {
		s.take(task{v, adjacency.None})
	}
	return v != adjacency.None
}

// choose returns the free node that comes next, or None. Among those of the
// lowest rank, it takes the one that keeps the frontier narrowest.
func (s *side) choose(free func(v int32) bool) int32 {
	order, rank := s.heading.order, s.heading.rank
	for s.next < len(order) && (s.finished(order[s.next]) || !free(order[s.next])) {
		s.next++
	}
	if s.next == len(order) {
		return adjacency.None
	}
	best := order[s.next]
	least := s.growth(best)
	s.scratch = s.nearby(s.scratch[:0])
	for _, v := range s.scratch {
		if s.heading.strict && rank[v] != rank[best] || s.finished(v) || !free(v) {
			continue
		}
		growth := s.growth(v)
		if cmp.Or(growth-least, int(rank[v]-rank[best]), int(v-best)) < 0 {
			best, least = v, growth
		}
	}
	return best
}

func (s *side) take(t task) {
	s.open(t)
	s.close()
	s.tasks = append(s.tasks, t)
	s.cost += s.size()
}
