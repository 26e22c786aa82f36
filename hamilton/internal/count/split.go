package count

import (
	"cmp"
	"iter"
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

// withSplits returns the draft with up to so many splits, and its tasks reordered to bring them early.
func (p *plan) withSplits(c *circuit, splits int) *plan {
	if splits == 0 {
		return p
	}
	best := p
	for sides := range p.orders(c) {
		possible := p.possibleSplits(sides)
		made := p.split(c, sides, possible[:min(splits, len(possible))])
		if made.width() <= c.maxWidth() && (len(best.splits) == 0 || made.repeatedWork() < 0.999*best.repeatedWork()) {
			best = made
		}
	}
	return best
}

// orderedFor returns the plan in the order that is least work for some of its parts. The parts stay the same.
// A steep tilt is more work in all, but less for a small shard.
func (p *plan) orderedFor(c *circuit, some shares) *plan {
	best := p
	if len(p.splits) == 0 {
		return p
	}
	for sides := range p.draft.orders(c) {
		made := p.draft.split(c, sides, p.splits)
		if made.width() <= c.maxWidth() && len(made.splits) == len(p.splits) && made.work(some) < 0.999*best.work(some) {
			best = made
		}
	}
	return best
}

// orders yields the orders worth trying for a draft's tasks, as a schedule for each half that is swept.
// A large sweep may tilt its last ranks, so that it finishes one side of the board before the other.
func (p *plan) orders(c *circuit) iter.Seq[[]*schedule] {
	return func(yield func([]*schedule) bool) {
		headings := [2]heading{p.heading, p.heading.reversed()}
		try := func(depth, run int32) bool {
			var sides []*schedule
			for i, h := range p.swept() {
				sides = append(sides, newSchedule(c, headings[i].tilted(h.tasks, depth, run), h))
			}
			return yield(sides)
		}
		if !try(0, 0) || p.heading.across == nil || p.splitsWanted() == 0 {
			return
		}
		for depth := int32(1); depth <= 5; depth++ {
			for _, run := range []int32{0, 1, 2, 3, 4, 6, 8, 12} {
				if !try(depth, run) {
					return
				}
			}
		}
	}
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
	if depth == 0 {
		return tasks
	}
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

// split returns the draft as it is scheduled, with as many of the splits as its tasks allow.
func (p *plan) split(c *circuit, sides []*schedule, splits []split) *plan {
	made := new(*p)
	made.draft = p
	for _, s := range splits {
		if slices.ContainsFunc(sides, (*schedule).exhausted) {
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
