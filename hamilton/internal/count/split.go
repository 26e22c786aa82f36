package count

import (
	"cmp"
	"math"
	"slices"

	"example.com/knight/internal/adjacency"
)

const (
	// partStates is about the most states that a part should end with: few enough to stay in the processor's cache.
	partStates = 1 << 20
	// partsPerSplit is how many times smaller a split on two nodes makes the largest part.
	partsPerSplit = 5
	// A count that is kept or shared has at least leastSplits, if it can. None has more than mostSplits.
	leastSplits, mostSplits = 2, 6
	// sittingWork, about two minutes, is the work that a shard or a resumed count can afford to repeat.
	sittingWork = 1 << 31
	usualShards = 8
)

// A split divides a count by the degrees that the left half gives to one or two meeting nodes. Once a half
// has decided all its edges at them, the states with different degrees never mix again.
type split []int32

// splitsWanted returns how many splits would make the parts small.
func (p *plan) splitsWanted() int {
	states := max(p.left.last().states, p.right.last().states)
	return min(max(0, int(math.Ceil(math.Log(states/partStates)/math.Log(partsPerSplit)))), mostSplits)
}

// withSplits returns the plan with up to so many splits, and its tasks reordered to bring them early.
// A large sweep tilts its last ranks, so that it finishes one side of the board before the other.
func (p *plan) withSplits(c *circuit, h heading, splits int) *plan {
	best := p
	try := func(tilt func(h heading, tasks []task) []task) {
		tilted := p.split(c, [2][]task{tilt(h, p.left.tasks), tilt(h.reversed(), p.right.tasks)}, splits)
		if tilted.width() <= c.maxWidth() && (len(best.splits) == 0 || tilted.repeatedWork() < 0.999*best.repeatedWork()) {
			best = tilted
		}
	}
	if splits == 0 {
		return p
	}
	try(func(_ heading, tasks []task) []task { return tasks })
	if h.across == nil || p.splitsWanted() == 0 {
		return best
	}
	for depth := int32(1); depth <= 5; depth++ {
		for _, run := range []int32{0, 1, 2, 3, 4, 6, 8, 12} {
			try(func(h heading, tasks []task) []task { return h.tilted(tasks, depth, run) })
		}
	}
	return best
}

// repeatedWork is the plan's work if it is done in several sittings, each of which repeats the stages before its own parts.
func (p *plan) repeatedWork() (work float64) {
	sittings := max(2, p.cost/sittingWork)
	if p.shared {
		sittings = max(sittings, usualShards)
	}
	for level := range len(p.splits) + 1 {
		work += (p.stageWork(p.left, level) + p.unmirrored()*p.stageWork(p.right, level)) * max(1, sittings)
		sittings /= partsPerSplit
	}
	return work + p.joinWork()*max(1, sittings*partsPerSplit)
}

// tilted reorders the whole tasks in the last ranks, so that the sweep lags by a rank for every run places across.
func (h heading) tilted(tasks []task, depth, run int32) []task {
	tasks = slices.Clone(tasks)
	whole := tasks[:countWhole(tasks)]
	var last int32
	for _, t := range whole {
		last = max(last, h.rank[t.node])
	}
	first := slices.IndexFunc(whole, func(t task) bool { return h.rank[t.node] > last-depth })
	slices.SortStableFunc(whole[max(first, 0):], func(a, b task) int {
		behind := h.rank[a.node] - h.rank[b.node]
		return int(cmp.Or(behind*run+h.across[a.node]-h.across[b.node], behind))
	})
	return tasks
}

// countWhole returns how many of the tasks are whole nodes. In a draft they come first.
func countWhole(tasks []task) int {
	if i := slices.IndexFunc(tasks, func(t task) bool { return t.other != adjacency.None }); i >= 0 {
		return i
	}
	return len(tasks)
}

// split returns the plan with the given tasks, split on the meeting nodes that they are done with first.
func (p *plan) split(c *circuit, tasks [2][]task, splits int) *plan {
	sides := []*schedule{newSchedule(c, tasks[0], p.left)}
	if p.mirror == nil {
		sides = append(sides, newSchedule(c, tasks[1], p.right))
	}
	made := &plan{mirror: p.mirror, cost: p.cost, wide: p.wide, shared: p.shared}
	for _, s := range p.possibleSplits(sides) {
		if len(made.splits) == splits || slices.ContainsFunc(sides, (*schedule).exhausted) {
			break
		}
		made.splits = append(made.splits, s)
		for _, side := range sides {
			side.settle(s)
		}
	}
	made.left = sides[0].half(c)
	made.right = made.left
	if p.mirror == nil {
		made.right = sides[1].half(c)
	}
	return made
}

// possibleSplits pairs the meeting nodes, each with its mirror image if there is one, in the order in which they can be settled.
func (p *plan) possibleSplits(sides []*schedule) (splits []split) {
	slack := func(v int32) int { // how many whole tasks can still follow
		least := math.MaxInt
		for _, s := range sides {
			least = min(least, len(s.whole)-max(s.ready[v], s.ready[p.image(v)]))
		}
		return least
	}
	var nodes []int32
	for s := range p.left.taken.all() {
		if v := p.left.nodes[s]; v <= p.image(v) {
			nodes = append(nodes, v)
		}
	}
	slices.SortFunc(nodes, func(u, v int32) int { return cmp.Or(slack(v)-slack(u), int(u-v)) })
	for _, v := range nodes {
		last := len(splits) - 1
		switch {
		case v != p.image(v):
			splits = append(splits, split{v, p.image(v)})
		case last >= 0 && len(splits[last]) == 1:
			splits[last] = append(splits[last], v)
		default:
			splits = append(splits, split{v})
		}
	}
	return splits
}

// A schedule puts one half's tasks in their final order.
type schedule struct {
	whole, edges []task
	ready        map[int32]int // how many whole tasks it takes to be done with each meeting node
	wholeDone    int
	tasks        []task
	stops        []int
}

func newSchedule(c *circuit, tasks []task, h *half) *schedule {
	n := countWhole(tasks)
	s := &schedule{whole: tasks[:n], edges: slices.Clone(tasks[n:]), ready: map[int32]int{}}
	for i, t := range s.whole {
		for _, v := range c.Neighbours(t.node) {
			if h.meetsAt(v) {
				s.ready[v] = i + 1
			}
		}
	}
	return s
}

func (s *schedule) exhausted() bool { return s.wholeDone == len(s.whole) && len(s.edges) == 0 }

// settle takes the tasks that are left at the split's nodes, or else the next one, since it is a step that splits a layer.
func (s *schedule) settle(nodes split) {
	before := len(s.tasks)
	for _, v := range nodes {
		s.takeWhole(s.ready[v])
	}
	s.edges = slices.DeleteFunc(s.edges, func(t task) bool {
		due := slices.Contains(nodes, t.node) || slices.Contains(nodes, t.other)
		if due {
			s.tasks = append(s.tasks, t)
		}
		return due
	})
	if len(s.tasks) == before && s.wholeDone < len(s.whole) {
		s.takeWhole(s.wholeDone + 1)
	} else if len(s.tasks) == before {
		s.tasks, s.edges = append(s.tasks, s.edges[0]), s.edges[1:]
	}
	s.stops = append(s.stops, len(s.tasks))
}

func (s *schedule) takeWhole(upTo int) {
	for ; s.wholeDone < upTo; s.wholeDone++ {
		s.tasks = append(s.tasks, s.whole[s.wholeDone])
	}
}

func (s *schedule) half(c *circuit) *half {
	s.takeWhole(len(s.whole))
	return newHalf(c, append(s.tasks, s.edges...), s.stops)
}
