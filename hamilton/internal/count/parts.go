package count

import (
	"iter"
	"math/big"
	"math/bits"
)

// A digit is the degrees that one half gives to a split's nodes: three times the first, plus the second.
const mostDigits = 9

// A digits value is a set of them.
type digits uint16

func (d digits) has(digit int) bool { return d>>digit&1 != 0 }

func (d digits) len() int { return bits.OnesCount16(uint16(d)) }

// A part is the tours that have one left digit at each split. Its number is those digits in base 9.
type part int

func (p *plan) digit(of part, level int) int {
	for range len(p.splits) - 1 - level {
		of /= mostDigits
	}
	return int(of % mostDigits)
}

// partner returns the right half's digit that goes with one of the left's.
func (p *plan) partner(level, digit int) int {
	s, first, second := p.splits[level], 2-digit/3, 2-digit%3
	switch {
	case len(s) == 1:
		return 3*first + digit%3
	case p.image(s[0]) != s[0]:
		return 3*second + first
	}
	return 3*first + second
}

// weights says roughly how a half's states are shared among the digits of a split. It is 0 for a
// digit that cannot occur. They are whole numbers, so that every machine deals the shards alike.
func (p *plan) weights(c *circuit, h *half, level int) (weights [mostDigits]int64) {
	byDegree := [2][3]int64{{1}, {1}}
	for i, v := range p.splits[level] {
		edges := h.edges[h.slotOf(v)]
		byDegree[i] = [][3]int64{1: {4, 7, 0}, 2: {3, 8, 2}, 3: {3, 8, 3}, 4: {2, 8, 4}}[min(edges, 4)]
		if c.Degree(v)-edges < 2 {
			byDegree[i][0] = 0
		}
	}
	for d := range weights {
		weights[d] = byDegree[0][d/3] * byDegree[1][d%3]
	}
	return weights
}

// A division is a plan's parts, and the share of the work that each digit has.
type division struct {
	*plan
	left, right [][mostDigits]int64 // the weights at each level, both by the left digit
}

func (p *plan) divide(c *circuit) *division {
	d := &division{plan: p}
	for level := range p.splits {
		var right [mostDigits]int64
		own := p.weights(c, p.right, level)
		for digit := range right {
			right[digit] = own[p.partner(level, digit)]
		}
		d.left, d.right = append(d.left, p.weights(c, p.left, level)), append(d.right, right)
	}
	return d
}

// A branch is the parts that agree in their first digits.
type branch struct {
	level       int
	left, right float64 // the share of each half's states
	twofold     bool    // it stands also for its mirror image, which is not run
}

var trunk = branch{left: 1, right: 1}

func (d *division) child(b branch, digit int) branch {
	share := func(weights [mostDigits]int64) float64 {
		var sum int64
		for _, w := range weights {
			sum += w
		}
		return float64(weights[digit]) / float64(sum)
	}
	twofold := b.twofold || d.mirror != nil && d.partner(b.level, digit) != digit
	return branch{b.level + 1, b.left * share(d.left[b.level]), b.right * share(d.right[b.level]), twofold}
}

// sweepsBoth reports whether the branch's right half needs a sweep of its own.
func (d *division) sweepsBoth(b branch) bool { return d.mirror == nil || b.twofold }

// parts yields every part in order, with its weight.
func (d *division) parts() iter.Seq2[part, int64] {
	return func(yield func(part, int64) bool) {
		var visit func(b branch, prefix part, left, right int64) bool
		visit = func(b branch, prefix part, left, right int64) bool {
			if b.level == len(d.splits) {
				if d.sweepsBoth(b) {
					left += right
				}
				return yield(prefix, left)
			}
			for digit := range mostDigits {
				l, r := left*d.left[b.level][digit], right*d.right[b.level][digit]
				isImage := !d.sweepsBoth(b) && d.partner(b.level, digit) < digit
				if l > 0 && r > 0 && !isImage && !visit(d.child(b, digit), prefix*mostDigits+part(digit), l, r) {
					return false
				}
			}
			return true
		}
		visit(trunk, 0, 1, 1)
	}
}

// shard returns the parts in one of n runs of about equal weight, counted from 0. Neighbouring parts share their early stages.
func (d *division) shard(k, n int) (parts []part) {
	var total, before int64
	for _, weight := range d.parts() {
		total += weight
	}
	var at big.Int
	runs, length := big.NewInt(int64(n)), big.NewInt(2*total)
	for p, weight := range d.parts() {
		if at.Div(at.Mul(at.SetInt64(2*before+weight), runs), length).Int64() == int64(k) {
			parts = append(parts, p)
		}
		before += weight
	}
	return parts
}

// byDigit yields the runs of sorted parts that have the same digit at a level.
func (p *plan) byDigit(parts []part, level int) iter.Seq2[int, []part] {
	return func(yield func(int, []part) bool) {
		for rest := parts; len(rest) > 0; {
			digit, n := p.digit(rest[0], level), 1
			for n < len(rest) && p.digit(rest[n], level) == digit {
				n++
			}
			if !yield(digit, rest[:n]) {
				return
			}
			rest = rest[n:]
		}
	}
}

// shares holds, for each stage, how much of each half some parts need swept; and how much of the join.
type shares struct {
	left, right [mostSplits + 1]float64
	join        float64
}

func (d *division) sharesOf(from branch, parts []part) (s shares) {
	var visit func(b branch, parts []part)
	visit = func(b branch, parts []part) {
		if s.left[b.level] += b.left; d.sweepsBoth(b) {
			s.right[b.level] += b.right
		}
		if b.level == len(d.splits) {
			s.join += b.joinShare()
			return
		}
		for digit, some := range d.byDigit(parts, b.level) {
			visit(d.child(b, digit), some)
		}
	}
	visit(from, parts)
	return s
}

func (p *plan) work(s shares) float64 {
	work := s.join * p.joinWork()
	for level := range len(p.splits) + 1 {
		work += s.left[level]*p.stageWork(p.left, level) + s.right[level]*p.stageWork(p.right, level)
	}
	return work
}

func (b branch) joinShare() float64 {
	if b.twofold {
		return b.left + b.right
	}
	return (b.left + b.right) / 2
}
