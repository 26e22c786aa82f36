// Package exact settles a question: it finds a tour, or proves that there is none.
//
// It first lets the cycle cover try alone. Then it searches over cases, in which
// a move is forced or else barred, drawing what follows at each node of the
// search (propagate.go) and writing each deduction down as a step of a proof
// (record.go). Runs of the search, ever longer, take turns with the cover, and with any rival.
package exact

import (
	"context"

	"example.com/knight/hamilton/internal/cover"
	"example.com/knight/hamilton/internal/proof"
	"example.com/knight/hamilton/internal/question"
	"example.com/knight/hamilton/internal/refute"
	"example.com/knight/internal/adjacency"
)

const none = adjacency.None

// Knows is the constraints that a question may have.
const Knows = question.FixedEnds | question.RequiredMoves

// Options bound and vary a search. Zero means no bound.
type Options struct {
	Seed       int64
	Placements int64
	Memory     int64 // bounds the search over cases, and its proof
	// Terse skips the search for a shorter proof, for callers that want only the status.
	Terse bool
	// Rival, if set, takes a turn between runs, and reports whether it has settled the question. It is told how many
	// arcs the last runs passed over, and adds its own work to the search's. From its first turn, half of Memory is its own.
	Rival func(arcs int64, work *question.Work) (settled bool)
}

// An Outcome is what a search found out.
type Outcome struct {
	Status      question.Status
	Tour        []int32
	Refutation  *proof.Refutation
	Work        question.Work
	Branched    bool // the cover alone was not enough
	OutOfMemory bool
}

type move [2]int32

type openCase struct {
	move           move
	decided, steps int // the cover's and the record's marks from before it
}

type search struct {
	ctx     context.Context
	q       *question.Question
	options Options
	cover   *cover.Cover
	record  record
	cases   []openCase
	scratch scratch
	full    bool // the cover is complete
	checked int  // the cover's decisions up to here have been followed up by degree
	sharing bool // the rival has had a turn
	outcome Outcome
}

// Solve answers a question. It leaves undecided one with a constraint that it does not know.
func Solve(ctx context.Context, q *question.Question, options Options) Outcome {
	if !q.Constraints().Within(Knows) {
		return Outcome{}
	}
	colouring := q.Graph.TwoColour()
	if r := refute.ByCounting(q, colouring); r != nil {
		return Outcome{Status: question.Impossible, Refutation: r}
	}
	if q.Graph.Len() == 1 {
		return Outcome{Status: question.Found, Tour: []int32{0}}
	}
	s := &search{ctx: ctx, q: q, options: options}
	// A cover places every square.
	if s.place(int64(q.Graph.Len())) {
		s.cover = cover.New(ctx, q, colouring, options.Seed)
		s.record = record{q: q, cover: s.cover}
		s.run()
		s.outcome.Work.Attempts += s.cover.Shakes
	}
	return s.outcome
}

func (s *search) run() {
	c := s.cover
	if s.openEnds() && s.firstCover() && c.Join(4) {
		s.found()
		return
	}
	if s.ctx.Err() != nil || s.refuted(refute.ByShape(s.q)) || s.outOfMemory() {
		return
	}
	s.outcome.Branched = true
	const firstRun = 100
	learned := branching{weights: map[move]float64{}}
	for nodes := firstRun; !s.dive(nodes, learned); nodes += nodes / 2 {
		if nodes == firstRun && s.refuted(refute.SmallCut(s.ctx, s.q)) {
			return
		}
		// What has been learned suits a proof, but can lead away from every tour.
		if s.dive(nodes, branching{weights: map[move]float64{}, atEnds: true}) || s.yield(2*nodes) {
			return
		}
	}
}

// yield gives the rival its turn after so many nodes, and reports whether the search is over.
func (s *search) yield(nodes int) bool {
	if s.options.Rival == nil {
		return false
	}
	s.sharing = true
	return s.options.Rival(int64(nodes)*int64(len(s.q.Graph.Targets)), &s.outcome.Work)
}

func (s *search) firstCover() bool {
	s.cover.Start()
	full := s.cover.Complete()
	if full && s.options.Seed != 0 {
		s.cover.Scramble()
	}
	return full
}

// dive searches up to the given number of nodes, and reports whether the search is over.
func (s *search) dive(nodes int, b branching) bool {
	c := s.cover
	patience := nodes / 10
	for range nodes {
		consistent := s.propagate()
		switch {
		case s.ctx.Err() != nil || s.outOfMemory():
			return true
		case !consistent && len(s.cases) == 0:
			return s.refuted(s.explain())
		case !consistent:
			s.outcome.Work.Backtracks++
			last := s.leave(len(s.cases) - 1)
			c.Bar(last.move[0], last.move[1])
			continue
		case s.full && c.Join(patience):
			s.found()
			return true
		case s.ctx.Err() != nil || !s.place(1):
			return true
		}
		patience = 0
		m := s.choose(b)
		s.cases = append(s.cases, openCase{m, c.Decided(), len(s.record.steps)})
		s.record.move(proof.Case, m[0], m[1])
		c.Force(m[0], m[1])
	}
	// What was settled outside every case still holds in the next run.
	if len(s.cases) > 0 {
		s.record.truncate(s.leave(0).steps)
	}
	// From the same cover, the next run would often get lost in the same way.
	if c.Complete() {
		c.Scramble()
	}
	return false
}

// leave undoes the open case at the given depth, and those inside it.
func (s *search) leave(depth int) openCase {
	left := s.cases[depth]
	s.cases = s.cases[:depth]
	s.cover.Undo(left.decided)
	s.checked = left.decided
	return left
}

// outOfMemory counts the search's own copy of the moves, its arrays and its proof.
func (s *search) outOfMemory() bool {
	const perArc, perNode, allowance = 4, 48, 1 << 20
	arrays := perArc*int64(len(s.q.Graph.Targets)) + perNode*int64(s.q.Graph.Len())
	bytes := max(0, arrays-allowance) + s.record.bytes
	if s.sharing {
		bytes *= 2
	}
	s.outcome.OutOfMemory = s.options.Memory > 0 && bytes > s.options.Memory
	return s.outcome.OutOfMemory
}

// place counts placements, unless they would pass the bound.
func (s *search) place(n int64) bool {
	work := &s.outcome.Work
	if s.options.Placements > 0 && work.Placements+n > s.options.Placements {
		return false
	}
	work.Placements += n
	work.Attempts += n
	return true
}

func (s *search) found() {
	s.outcome.Status, s.outcome.Tour = question.Found, s.cover.Tour()
}

func (s *search) refuted(r *proof.Refutation) bool {
	if r != nil {
		s.outcome.Status, s.outcome.Refutation = question.Impossible, r
	}
	return r != nil
}
