package repair

import (
	"math"
	"slices"
)

const (
	// The temperature falls in a line. It is in changes.
	hottest, coldest = 0.35, 0.1
	// polishing is the share of the work that goes to the look of the result, once its changes are as few as they will be.
	polishing = 0.1
	// mends is how many joins in a row may fail before a trial is given up.
	mends = 6
	// leastReach is the work that a search may take, at least.
	leastReach = 600
)

// A score orders layouts: the fewest changes first, and then the least blemish.
type score struct{ changes, blemish int }

func (s *search) score() score {
	if s.closes() {
		// Removing an end would open it, as a rule.
		return score{len(s.changed) + 2, s.blemish}
	}
	return score{len(s.changed), s.blemish}
}

func (a score) less(b score) bool {
	return a.changes < b.changes || a.changes == b.changes && a.blemish < b.blemish
}

// improve anneals a layout of one cycle, and returns the best tour that it came to, or nil.
func (s *search) improve(least int) []int32 {
	best, first := score{changes: math.MaxInt}, s.work
	var cycle []int32
	keepIfBest := func() {
		if now := s.score(); now.less(best) && !s.closes() {
			best, cycle = now, s.onlyCycle()
		}
	}
	keepIfBest()
	for done := 0.0; done < 1 && best.changes > least && s.ctx.Err() == nil; done = float64(s.work-first) / float64(s.budget+1) {
		temperature := hottest + done*(coldest-hottest)
		s.step(score{s.score().changes + int(temperature*s.random.ExpFloat64()), math.MaxInt})
		keepIfBest()
	}
	if cycle == nil {
		return nil
	}
	if best.less(s.score()) {
		s.restore(cycle)
	}
	for end := s.work + int64(polishing*float64(s.budget)); s.work < end && best.blemish > 0 && s.ctx.Err() == nil; {
		s.step(best)
		keepIfBest()
	}
	return s.tourOf(cycle)
}

// step makes one trial, and keeps it unless it comes out worse than the given score.
func (s *search) step(worst score) {
	if !s.try(worst.changes) || worst.less(s.score()) {
		s.undo(0)
	}
	s.commit()
}

// restore makes the layout that of an earlier cycle.
func (s *search) restore(cycle []int32) {
	s.layout = newLayout(s.Task)
	visited := make([]bool, len(s.cells))
	for _, v := range cycle {
		visited[v] = true
	}
	for v := range s.Graph.Len() {
		if s.cells[v].on != visited[v] {
			s.toggle(v)
		}
	}
	for i, v := range cycle {
		if next := cycle[(i+1)%len(cycle)]; s.mayLink(v, next) {
			s.link(v, next)
		}
	}
	s.commit()
}

func (s *search) onlyCycle() []int32 {
	s.work += int64(len(s.cells)) / 4
	return s.cycleAt(nil, int32(slices.IndexFunc(s.cells, func(c cell) bool { return c.on })))
}

// try disturbs the layout near one of its changes, and reports whether it came out as one cycle again.
func (s *search) try(most int) bool {
	s.trial++
	s.work += editWork
	within := s.randomScope(most)
	v := s.troubleSpot()
	switch dice := s.random.Float64(); {
	case dice < 0.5 && s.maySwitch(v):
		s.toggle(v)
		if !s.heal(within) {
			return false
		}
	case dice < 0.65:
		if v = s.near(v); !s.maySwitch(v) {
			return false
		}
		if s.toggle(v); !s.heal(within) {
			return false
		}
	default:
		v = s.near(v)
		if !s.cells[v].on || !s.force([]int32{v, s.pick(s.movesFrom(v))}, within) {
			return false
		}
	}
	return s.mend(0, 1, most)
}

// mend joins the cycles into which a trial has split the tour.
func (s *search) mend(mark, cycles, most int) bool {
	tries := mends
	if len(s.changed) < most {
		tries *= 4
	}
	edits := len(s.journal) - mark
	s.work += editWork * int64(edits) / 2
	for left := tries; left > 0 && s.cycles() > cycles; left-- {
		within := s.randomScope(most)
		if left > tries/2 {
			within.most = min(most, len(s.changed))
		}
		if s.join(s.along(s.journal[mark+s.dice(len(s.journal)-mark)].u), within) {
			left = tries + 1
		}
	}
	return s.cycles() == cycles
}

// along returns a cell some way along v's cycle: often v itself, and seldom far.
func (s *search) along(v int32) int32 {
	if !s.cells[v].on {
		return v
	}
	steps := min(int(1/(1-s.random.Float64()))-1, len(s.cells))
	s.work += int64(steps)
	for previous := s.cells[v].mates[s.dice(2)]; steps > 0; steps-- {
		previous, v = v, s.cells[v].mates.other(previous)
	}
	return v
}

// randomScope is mostly near at hand. Each doubling of the reach is half as likely, so every scale has the same share of the work.
func (s *search) randomScope(most int) scope {
	within := scope{most: most, reach: int64(min(leastReach/(1-s.random.Float64()), 1<<40))}
	if within.toll = 1 << (2 * s.dice(4)); within.toll == 64 {
		within.toll = noToll
	}
	within.wary = uint32(s.dice(8))
	if s.random.Float64() < 0.3 {
		within.slack = 1
	}
	return within
}

// troubleSpot returns a cell that has been changed, or now and then an end.
func (s *search) troubleSpot() int32 {
	if s.hub != none && s.dice(len(s.changed)+1) == 0 {
		return s.cells[s.hub].mates[s.dice(2)]
	}
	return s.pick(s.changed)
}

// near returns a cell a few moves from v.
func (s *search) near(v int32) int32 {
	for steps := s.dice(4); steps > 0 && s.Graph.Degree(v) > 0; steps-- {
		v = s.pick(s.Graph.Neighbours(v))
	}
	return v
}
