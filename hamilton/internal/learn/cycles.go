package learn

// cycleThrough returns the nodes of the cycle of used edges that an edge has closed.
func (s *search) cycleThrough(edge int32) []int32 {
	cycle := s.cycle[:0]
	first := s.ring.Edges[edge][0]
	for u := first; len(cycle) == 0 || u != first; {
		cycle = append(cycle, u)
		u = s.ring.Other(edge, u)
		edge ^= s.nodes[u].mates[0] ^ s.nodes[u].mates[1]
	}
	s.cycle = cycle
	return cycle
}

// waysOut returns a claim for each edge out of the region, but for those that are barred for good.
func (s *search) waysOut(region []int32) []claim {
	for _, u := range region {
		s.inside[u] = true
	}
	var ways []claim
	for _, u := range region {
		s.effort++
		for _, edge := range s.ring.At(u) {
			if !s.inside[s.ring.Other(edge, u)] && s.assigned[edge].level > 0 {
				ways = append(ways, using(edge))
			}
		}
	}
	for _, u := range region {
		s.inside[u] = false
	}
	return ways
}

// forbid learns that a tour has two edges out of a cycle that closed too soon: of several, the one with fewest ways
// out. It jumps back to where that lemma is a conflict, and returns it, unless the lemma settles its edges outright.
func (s *search) forbid() (conflict cause) {
	var ways []claim
	var around int32
	for i, closer := range s.closers {
		cycle := s.cycleThrough(closer)
		if out := s.waysOut(cycle); i == 0 || len(out) < len(ways) {
			ways, around = out, s.ring.Edges[closer][0]
		}
	}
	number := s.record.add(ways, nil, around)
	if len(ways) <= 2 {
		s.backjump(0)
		s.refuted = len(ways) < 2
		for _, c := range ways {
			s.assign(c, cause{})
		}
		return cause{}
	}
	for i := range 3 {
		s.bringLatestForward(ways[i:])
	}
	conflict = cause{byLemma, s.keep(ways, 2, s.glue(ways), number)}
	s.backjump(s.assigned[ways[1].edge()].level)
	return conflict
}
