package repair

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/knight/hamilton/internal/cover"
	"example.com/knight/hamilton/internal/question"
)

// Work is counted in moves looked at, and not in seconds, so that the answer is repeatable.
const (
	editWork = 20
	// A search has workPerCell for each cell of the host, up to mostWork, before the effort multiplies that.
	workPerCell = 40_000
	mostWork    = 30_000_000
	// noToll makes a search try every free way before it pays for one.
	noToll = 1 << 12
)

// BytesPerCell is about the most memory that a search takes for each cell of the host.
const BytesPerCell = 250

// Settings bound and vary a search.
type Settings struct {
	Seed   int64
	Effort float64 // multiplies the work
	Least  int     // no repair has fewer changes
}

type search struct {
	*layout
	ctx    context.Context
	random *rand.Rand
	pcg    *rand.PCG
	work   int64
	budget int64

	frontier   frontier
	expansions int32
	moves, way []int32
}

// Search returns the tour of the best repair that it comes to, or nil. If the context ends, it returns the best
// so far, which may leave out fixed cells. The question must not contradict itself (refute.Stated).
func Search(ctx context.Context, t *Task, settings Settings) []int32 {
	if !t.Constraints().Within(Knows) {
		return nil
	}
	pcg := rand.NewPCG(uint64(settings.Seed), 0)
	s := &search{ctx: ctx, random: rand.New(pcg), pcg: pcg}
	s.budget = int64(min(settings.Effort*float64(min(workPerCell*int64(t.Graph.Len()), mostWork)), math.MaxInt64/4))
	s.frontier.marks = make([]mark, t.Graph.Len()+1)
	// A start can fail by bad luck, where many cells are fixed or must change together.
	for tries := 0; ctx.Err() == nil && (tries == 0 || s.work < s.budget/2); tries++ {
		s.work += editWork * int64(t.Graph.Len())
		if s.layout = newLayout(t); !s.complete() {
			continue
		}
		if s.joinAll() {
			return s.improve(settings.Least)
		}
		if cycles := s.allCycles(); ctx.Err() != nil && len(cycles) > 0 {
			return s.tourOf(cycles[len(cycles)-1])
		}
	}
	return nil
}

// dice returns a number below n, or 0.
func (s *search) dice(n int) int { return int(s.pcg.Uint64() >> 32 * uint64(n) >> 32) }

func (s *search) pick(nodes []int32) int32 { return nodes[s.dice(len(nodes))] }

// complete gives every cell two moves, with as few changes as it can.
func (s *search) complete() bool {
	needy := s.chooseMoves()
	s.random.Shuffle(len(needy), func(i, j int) { needy[i], needy[j] = needy[j], needy[i] })
	// What a failed search reached is of no use to the next, until some search succeeds.
	failed := false
	for _, v := range needy {
		for tries := 0; tries < 4 && s.cells[v].isShort() && s.ctx.Err() == nil; tries++ {
			s.frontier.start(v, 0, !failed)
			last := s.route(scope{}, math.MaxInt64)
			if failed = last == none; failed {
				break
			}
			s.follow(last)
		}
	}
	s.short = append(needy, s.short...)
	return s.payForMoves()
}

// chooseMoves takes over the first choice of a cycle cover, and returns the cells that it leaves short.
func (s *search) chooseMoves() (needy []int32) {
	var squares, holes []int32
	for v, drawn := range s.Drawn {
		if drawn {
			squares = append(squares, int32(v))
		} else {
			holes = append(holes, int32(v))
		}
	}
	q := &question.Question{Graph: s.Graph, Kind: question.Closed, Start: none, End: none}
	if len(holes) > 0 {
		q = q.Without(holes)
	}
	c := cover.New(s.ctx, q, q.Graph.TwoColour(), s.random.Int64())
	c.Start()
	for i, u := range squares {
		for _, mate := range c.Mates(int32(i)) {
			if mate != none && s.mayLink(u, squares[mate]) {
				s.link(u, squares[mate])
			}
		}
		if i%(1<<12) == 0 && s.ctx.Err() == nil {
			s.commit()
		}
	}
	return slices.DeleteFunc(squares, func(v int32) bool { return !s.cells[v].isShort() })
}

// payForMoves meets the needs that are left, by switching cells.
func (s *search) payForMoves() bool {
	const mostThaws = 8
	thaws, patience := 0, 8*len(s.cells)
	for root := s.nextShort(); root != none; root = s.nextShort() {
		toll := int32(noToll)
		if s.work > s.budget {
			toll = 8
		}
		s.frontier.start(root, toll, true)
		if last := s.route(scope{most: len(s.cells)}, math.MaxInt64); last != none {
			s.follow(last)
		} else {
			// The cells that have been switched may now be switched back.
			s.trial++
			thaws++
		}
		if patience--; patience < 0 || thaws > mostThaws+len(s.cells)/16 || s.ctx.Err() != nil {
			return false
		}
	}
	s.commit()
	return true
}
