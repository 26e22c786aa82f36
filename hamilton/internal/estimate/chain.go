package estimate

import (
	"context"

	"example.com/knight/hamilton/internal/rotation"
)

// A chain is a walk that is looked at now and then, always on a tour.
type chain struct {
	walk        *rotation.Walk
	wanted      rotation.Wanted
	isCycle     bool
	now, before []int32
	steps       int64
}

// advance has each chain meet so many tours.
func advance(ctx context.Context, chains []*chain, meetings int64) error {
	inParallel(chains, func(c *chain) {
		if meetings > 0 {
			c.steps += c.walk.Roam(c.wanted, meetings, func() bool { return ctx.Err() != nil })
			c.now, c.before = c.walk.Nodes(), c.now
		}
	})
	return ctx.Err()
}

// spacingOf finds how many meetings must lie between two samples of one chain. It doubles
// the number until they have hardly more moves in common than the samples of two chains have.
func spacingOf(ctx context.Context, chains []*chain) (meetings int64, err error) {
	const (
		enoughMoves = 4000 // of each chain, to measure a memory of that size
		faintMemory = 0.03
		caution     = 4 // a memory that fades steadily is then below one in a million
		mostSteps   = 5e7
	)
	n := len(chains[0].now)
	for meetings = 16; ; meetings *= 2 {
		var ownNovelty, otherNovelty int
		for range 1 + enoughMoves/n {
			if err := advance(ctx, chains, meetings); err != nil {
				return 0, err
			}
			for i, c := range chains {
				ownNovelty += c.newMoves(c.before)
				otherNovelty += c.newMoves(chains[(i+1)%len(chains)].before)
			}
		}
		if float64(ownNovelty) > (1-faintMemory)*float64(otherNovelty) {
			return caution * meetings, nil
		}
		if chains[0].steps > mostSteps {
			return 0, ErrStuck
		}
	}
}

// newMoves returns how many of another tour's moves the chain's present one lacks.
func (c *chain) newMoves(other []int32) (moves int) {
	n := len(other)
	for i, v := range other {
		if i+1 == n && !c.isCycle {
			break
		}
		apart := c.walk.Steps(uint16(v)) - c.walk.Steps(uint16(other[(i+1)%n]))
		if apart = max(apart, -apart); apart != 1 && (apart != n-1 || !c.isCycle) {
			moves++
		}
	}
	return moves
}
