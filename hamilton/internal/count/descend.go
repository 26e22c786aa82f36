package count

import (
	"context"
	"math/big"
	"slices"
)

// A descent counts parts depth first, so that it holds little more than one of them at a time.
type descent struct {
	*counter
	*division
	meeting *meeting
	done    func(part, *big.Int) error
}

// countParts counts some parts, which are in order, and tells done of each.
func (c *counter) countParts(ctx context.Context, circuit *circuit, d *division, parts []part, snapshots [2]*snapshot, done func(part, *big.Int) error) error {
	m := newMeeting(circuit, d.plan)
	m.right.snapshot = snapshots[1]
	m.left.snapshot = snapshots[0]
	left, err := c.start(ctx, m.left, d.width())
	right := left
	if err == nil && d.mirror == nil {
		right, err = c.start(ctx, m.right, d.width())
	}
	if err != nil {
		return err
	}
	return (&descent{c, d, m, done}).descend(ctx, trunk, left, right, parts)
}

// start returns the layer that the sweep begins or resumes with.
func (c *counter) start(ctx context.Context, s *sweep, width int) (*layer, error) {
	if s.snapshot.first() == 0 {
		return c.origin(width)
	}
	return s.snapshot.restore(ctx, c, wiringWords(width), s.keyBefore(s.snapshot.first()))
}

// descend takes a branch's layers, which may be one and the same, through the next stage and on to its parts.
func (d *descent) descend(ctx context.Context, b branch, left, right *layer, parts []part) error {
	if left.empty() || right.empty() {
		return d.abandon(b, left, right, parts)
	}
	lefts, rights, err := d.advanceBoth(ctx, b, left, right, parts)
	if err != nil {
		return err
	}
	if b.level == len(d.splits) {
		return d.finish(ctx, b, lefts.layers[0], rights.layers[0], parts[0])
	}
	var waiting []*layer
	var words int64
	for digit := range d.byDigit(parts, b.level) {
		waiting = append(waiting, lefts.layers[digit], rights.layers[d.partner(b.level, digit)])
	}
	for _, l := range slices.Compact(slices.Clone(waiting)) {
		words += l.stored()
	}
	for digit, some := range d.byDigit(parts, b.level) {
		// A branch grows to about the size of the whole brood, and has more need of the memory than those that wait.
		if err := d.makeRoom(words, waiting[2:]...); err != nil {
			return err
		}
		if err := d.descend(ctx, d.child(b, digit), waiting[0], waiting[1], some); err != nil {
			return err
		}
		waiting = waiting[2:]
	}
	return nil
}

func (d *descent) advanceBoth(ctx context.Context, b branch, left, right *layer, parts []part) (lefts, rights *brood, err error) {
	onLeft, onRight := digits(1), digits(1)
	if b.level < len(d.splits) {
		onLeft, onRight = 0, 0
		for digit := range d.byDigit(parts, b.level) {
			onLeft, onRight = onLeft|1<<digit, onRight|1<<d.partner(b.level, digit)
		}
	}
	if left == right {
		lefts, err = d.advance(ctx, d.meeting.left, b.level, b.left, left, onLeft|onRight)
		return lefts, lefts, err
	}
	if lefts, err = d.advance(ctx, d.meeting.left, b.level, b.left, left, onLeft); err != nil {
		return nil, nil, err
	}
	if err := d.makeRoom(2*right.stored(), lefts.layers[:]...); err != nil {
		return nil, nil, err
	}
	rights, err = d.advance(ctx, d.meeting.right, b.level, b.right, right, onRight)
	return lefts, rights, err
}

// advance takes a layer, which is the given share of its half, through one stage.
func (d *descent) advance(ctx context.Context, s *sweep, level int, share float64, from *layer, wanted digits) (*brood, error) {
	into, stage := &brood{layers: [mostDigits]*layer{from}}, s.stage(level)
	for i := max(stage.start, s.snapshot.first()); i < stage.end; i++ {
		step := s.step(i)
		from, into = into.layers[0], &brood{wanted: 1, key: s.keyBefore(i + 1)}
		if i == stage.end-1 && level < len(d.splits) {
			into.wanted = wanted
			for j, v := range d.splits[level] {
				into.by[j] = 1 << s.slotOf(v)
			}
		}
		if err := d.review(from, share*s.before(i).states); err != nil {
			return nil, err
		}
		if level == 0 {
			if err := s.snapshot.save(ctx, d.counter, from, i); err != nil {
				return nil, err
			}
		}
		if err := d.step(ctx, step, from, into); err != nil {
			return nil, err
		}
		d.meter.add(share * d.stepWork(s.guesses[i]))
	}
	return into, nil
}

// abandon finishes a branch that has no tours.
func (d *descent) abandon(b branch, left, right *layer, parts []part) (err error) {
	d.memory.drop(left)
	d.memory.drop(right)
	d.meter.add(d.work(d.sharesOf(b, parts)))
	for i := 0; i < len(parts) && err == nil; i++ {
		err = d.done(parts[i], new(big.Int))
	}
	return err
}

func (d *descent) finish(ctx context.Context, b branch, left, right *layer, p part) error {
	n, err := d.join(ctx, d.meeting, left, right)
	if err != nil {
		return err
	}
	if b.twofold {
		n.Lsh(n, 1)
	}
	d.meter.add(b.joinShare() * d.joinWork())
	return d.done(p, n)
}
