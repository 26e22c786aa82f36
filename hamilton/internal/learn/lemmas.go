package learn

import (
	"cmp"
	"slices"
)

// Lemmas lie one after another in search.store, each as a header and then its claims.
// A lemma says that at least `need` of its claims hold, and the first need+1 are watched.
const (
	sizeField   = iota
	needField   // 1, or 2 for the ways out of a region
	glueField   // how many levels its claims lay on when it was learned: the fewer, the better
	usedField   // the number of conflicts when it last took part in one
	numberField // its place in the record
	headerSize
)

// A watcher is a lemma to visit when a claim fails.
type watcher struct {
	lemma   int32
	blocker claim // if this holds, the lemma does
}

func (s *search) claimsOf(lemma int32) []claim {
	return s.store[lemma+headerSize:][:s.store[lemma+sizeField]]
}

// keep stores a lemma that has more claims than it needs.
func (s *search) keep(claims []claim, need, glue, number int32) (lemma int32) {
	lemma = int32(len(s.store))
	s.store = append(s.store, claim(len(claims)), claim(need), claim(glue), claim(s.conflicts), claim(number))
	s.store = append(s.store, claims...)
	s.watch(lemma)
	return lemma
}

func (s *search) watch(lemma int32) {
	claims, need := s.claimsOf(lemma), s.store[lemma+needField]
	for i, c := range claims[:need+1] {
		blocker := c // which has failed whenever it is looked at
		if need == 1 {
			blocker = claims[1-i]
		}
		s.watchers[c] = append(s.watchers[c], watcher{lemma, blocker})
	}
}

// visitWatchers finds another claim to watch in each lemma that watches the failed one, or else applies the lemma.
func (s *search) visitWatchers(failed claim) (conflict cause) {
	watchers, truth := s.watchers[failed], s.truth
	kept := 0
	s.effort += int64(len(watchers) / 4)
next:
	for _, w := range watchers {
		watchers[kept] = w
		if kept++; truth[w.blocker] == holds || conflict.rule != noRule {
			continue
		}
		s.effort++
		claims, need := s.claimsOf(w.lemma), int(s.store[w.lemma+needField])
		for i := range need {
			if claims[i] == failed {
				claims[i], claims[need] = claims[need], failed
			}
		}
		if need == 1 {
			if watchers[kept-1].blocker = claims[0]; truth[claims[0]] == holds {
				continue
			}
		}
		for i := need + 1; i < len(claims); i++ {
			if c := claims[i]; truth[c] != fails {
				claims[need], claims[i] = c, failed
				if w.blocker = c; need == 1 {
					w.blocker = claims[0]
				}
				s.watchers[c] = append(s.watchers[c], w)
				kept--
				continue next
			}
		}
		conflict = s.apply(claims[:need], cause{byLemma, w.lemma})
	}
	s.watchers[failed] = watchers[:kept]
	return conflict
}

// apply makes the last claims of a lemma hold, unless one has failed, which is a conflict.
func (s *search) apply(claims []claim, why cause) (conflict cause) {
	if slices.ContainsFunc(claims, func(c claim) bool { return s.truth[c] == fails }) {
		return why
	}
	for _, c := range claims {
		if s.truth[c] == unknown {
			s.assign(c, why)
			if s.level() == 0 {
				s.record.add([]claim{c}, []int32{s.numberOf(why.at)}, none)
			}
		}
	}
	return cause{}
}

// forget drops the half of the lemmas that has been idle longest, but for the best. No decision may be open.
func (s *search) forget() {
	const bestGlue = 3
	var lemmas, idle []int32
	for lemma := int32(0); int(lemma) < len(s.store); lemma += headerSize + int32(s.store[lemma+sizeField]) {
		switch {
		case s.isMet(lemma):
		case s.store[lemma+glueField] <= bestGlue:
			lemmas = append(lemmas, lemma)
		default:
			idle = append(idle, lemma)
		}
	}
	slices.SortStableFunc(idle, func(a, b int32) int { return cmp.Compare(s.store[a+usedField], s.store[b+usedField]) })
	lemmas = append(lemmas, idle[len(idle)/2:]...)
	slices.Sort(lemmas)
	for c := range s.watchers {
		s.watchers[c] = s.watchers[c][:0]
	}
	end := int32(0)
	for _, lemma := range lemmas {
		size := copy(s.store[end:], s.store[lemma:][:headerSize+s.store[lemma+sizeField]])
		s.watch(end)
		end += int32(size)
	}
	s.store = s.store[:end]
}

func (s *search) isMet(lemma int32) bool {
	need := s.store[lemma+needField]
	for _, c := range s.claimsOf(lemma) {
		if s.truth[c] == holds {
			need--
		}
	}
	return need <= 0
}
