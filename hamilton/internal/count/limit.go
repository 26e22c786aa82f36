package count

import (
	"fmt"
	"math"

	"example.com/knight/internal/words"
)

const (
	// MaxWork is the most states that one run will set out to make: about a day on one core.
	MaxWork = 1e12
	// trialStates is how many states are made, to correct the guess, before a count is refused as too much work.
	trialStates = 4e6
)

// A Limit says why a count cannot be made.
type Limit struct {
	Memory int64   // if the memory is too little, the least that would do
	Work   float64 // if the work is too much, how many states it would take
	reason string  // otherwise
	ofDisk bool
}

func (l *Limit) Error() string {
	switch {
	case l.Memory > 0:
		return "the count needs at least " + words.Bytes(l.Memory) + " of memory"
	case l.Work > 0:
		return fmt.Sprintf("this is too much work for one run: about %.0e states, where the most is %.0e", l.Work, MaxWork)
	}
	return l.reason
}

func tooWide(width int) *Limit {
	return &Limit{reason: fmt.Sprintf("this is too wide to count: its frontier width is %d, and the most that can be swept is %d", width, MaxWidth)}
}

func diskLimit(err error) *Limit {
	return &Limit{ofDisk: true, reason: "the tables do not fit in memory, and the temporary folder cannot take the rest: " + err.Error()}
}

// review looks at a layer beside the guess at its size, and stops a count that is plainly too large.
// A guess alone refuses nothing, since on a sparse graph it can be far too high.
func (c *counter) review(l *layer, guessed float64) error {
	size, states := l.size()
	crowded := 8*size > c.memory.limit/4 && c.memory.limit < c.leastMemory
	if c.made < trialStates {
		c.made += float64(states)
		work := c.meter.total * min(1, float64(states)/guessed)
		if work > c.maxWork && (c.made >= trialStates || crowded) {
			return &Limit{Work: work}
		}
	}
	if crowded {
		return &Limit{Memory: c.leastMemory}
	}
	return nil
}

// peakBytes guesses the most that the plan's layers take at once.
func (p *plan) peakBytes() (bytes float64) {
	share := 1.0
	for level := range len(p.splits) + 1 {
		for _, h := range []*half{p.left, p.right} {
			var most float64
			for _, g := range h.guesses[h.stage(level).start:h.stage(level).end] {
				most = max(most, p.layerBytes(g))
			}
			if bytes += share * most; level == 0 && p.mirror != nil {
				break
			}
		}
		share /= partsPerSplit
	}
	return bytes
}

// leastMemoryFor returns the limit below which layers of so many bytes would be too much for the disk.
func leastMemoryFor(bytes float64) int64 {
	return int64(min(max(leastMemory, bytes/mostSpill), math.MaxInt64/4))
}
