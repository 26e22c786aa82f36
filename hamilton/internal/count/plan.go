package count

import (
	"context"
	"math"
	"sync"
)

const (
	joinFactor = 1.5 // the work of a state in a join, beside that of one in a step
	wideFactor = 1.3 // the work of a state whose wiring takes more than a word
)

// A plan shares a circuit's edges between two sweeps, and divides the count into parts. It depends on the circuit alone.
type plan struct {
	left, right *half
	// If there is a mirror, the right half is its image of the left, and the two fields are the same.
	mirror []int32
	splits []split

	draft   *plan // as it was before it was split
	heading heading
	cost    float64 // of the draft
	wide    bool    // the draft is; a tilt may be wider, but its guesses are too high by about as much as that costs
	shared  bool    // its parts may well be counted by several shards
}

func (p *plan) width() int { return max(p.left.width, p.right.width) }

// image returns the node that the mirror, if any, takes v to.
func (p *plan) image(v int32) int32 {
	if p.mirror == nil {
		return v
	}
	return p.mirror[v]
}

// unmirrored is 1 if the right half needs a sweep of its own, and otherwise 0.
func (p *plan) unmirrored() float64 {
	if p.mirror == nil {
		return 1
	}
	return 0
}

// swept returns the halves that need a sweep.
func (p *plan) swept() []*half {
	if p.mirror != nil {
		return []*half{p.left}
	}
	return []*half{p.left, p.right}
}

func (p *plan) layerBytes(g guess) float64 {
	return 8 * g.states * (float64(wiringWords(p.width())) + g.limbs)
}

func (p *plan) stepWork(g guess) float64 {
	if p.wide {
		return wideFactor * g.work()
	}
	return g.work()
}

func (p *plan) stageWork(h *half, level int) (work float64) {
	for _, g := range h.guesses[h.stage(level).start:h.stage(level).end] {
		work += p.stepWork(g)
	}
	return work
}

func (p *plan) joinWork() float64 {
	return joinFactor * (p.stepWork(p.left.last()) + p.unmirrored()*p.stepWork(p.right.last()))
}

// dividing says whether a plan should have splits.
type dividing int

const (
	inOnePart dividing = iota
	ifLarge
	inParts
)

// bestPlan drafts a plan for each heading, with and without each mirror, and returns the cheapest.
func bestPlan(ctx context.Context, c *circuit, dividing dividing) (*plan, error) {
	var best *plan
	bound, narrowest := math.Inf(1), math.MaxInt
	mirrors := sync.OnceValue(c.mirrors)
	try := func(h heading, mirror []int32) {
		p := newDraft(c, h, mirror).complete(ctx, bound)
		if p == nil {
			return
		}
		p.shared = dividing == inParts
		// A draft must be clearly better to win, or rounding could make two machines differ.
		margin := 0.999
		if splits := p.splitsWanted(); splits > 0 && dividing != inOnePart {
			p, margin = p.withSplits(c, max(splits, leastSplits)), 2 // a dearer draft may split better
		}
		if best == nil || p.repeatedWork() < 0.999*best.repeatedWork() {
			best, bound = p, margin*p.cost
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
	switch {
	case best == nil:
		return nil, tooWide(max(narrowest, MaxWidth+1))
	case dividing == inParts && best.splits == nil:
		return best.withSplits(c, leastSplits), nil
	}
	return best, nil
}
