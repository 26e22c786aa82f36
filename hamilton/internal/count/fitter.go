package count

import (
	"context"
	"math/bits"
)

// A fitter counts the pairs of wirings, one from each of two groups, that make
// a single cycle. Rather than try each pair, it sweeps on: it adds the right
// wirings' paths to all the left wirings at once, one path at a time. Right
// wirings that start alike share that work, and left ones that become equal merge.
type fitter struct {
	*meeting
	memory *memory
	total  []uint64
	watch  watch

	// Of the pair of groups in hand:
	rows   []uint64 // on the right
	next   []int32  // threads those rows, numbered from 1, into lists
	times  int      // how often a fit counts
	merged shape    // holds the sum of all the left counts
	levels [MaxWidth / 2]tally
}

func (f *fitter) reset(m *memory, meet *meeting) {
	f.meeting, f.memory = meet, m
	// There are fewer than 2^128 pairs of rows.
	f.total = make([]uint64, meet.left.layer.shape.limbs+meet.right.layer.shape.limbs+2)
}

func (f *fitter) fitGroups(ctx context.Context, left, right group, times int) (err error) {
	f.rows, f.times = f.right.layer.rows(right), times
	last := len(f.rows) / f.right.layer.shape.stride()
	if f.next, err = resized(f.memory, f.next, last+1); err != nil {
		return err
	}
	for r := range f.next {
		f.next[r] = int32(r - 1)
	}
	l := f.left.layer
	f.merged = l.shape.holding(l.bits + bits.Len32(left.end-left.start))
	return f.fit(ctx, l.rows(left), l.shape, int32(last), right.ends)
}

// fit takes left rows to which the same paths of each right row on the list have been added, leaving the given ends.
func (f *fitter) fit(ctx context.Context, left []uint64, s shape, list int32, ends slots) error {
	if ends.len() <= 2 {
		f.shut(left, s, list)
		return nil
	}
	x := ends.first()
	var lists [MaxWidth]int32
	merged := &f.levels[ends.len()/2-1]
	for rest := f.splitByMate(list, x, &lists); rest != 0; rest &= rest - 1 {
		y := rest.first()
		if err := f.watch.after(ctx, len(left)); err != nil {
			return err
		}
		if err := merged.reset(f.memory, f.merged, len(left)/s.stride()); err != nil {
			return err
		}
		merged.add(left, s, link{f.toLeft[x], f.toLeft[y]})
		if rows := merged.result(); len(rows) > 0 {
			if err := f.fit(ctx, rows, f.merged, lists[y], ends&^(1<<x|1<<y)); err != nil {
				return err
			}
		}
	}
	return nil
}

// splitByMate moves each row of the list to the list for its mate of x, and returns those mates.
func (f *fitter) splitByMate(list int32, x uint8, lists *[MaxWidth]int32) (mates slots) {
	for r := list; r != 0; {
		y := f.right.layer.shape.mate(f.row(r), x)
		mates |= 1 << y
		r, f.next[r], lists[y] = f.next[r], lists[y], r
	}
	return mates
}

// shut counts rows that have at most one path left on each side, and so cannot but fit.
func (f *fitter) shut(left []uint64, s shape, list int32) {
	for r := list; r != 0; r = f.next[r] {
		for l := left; len(l) > 0; l = l[s.stride():] {
			for range f.times {
				addProduct(f.total, l[s.words:s.stride()], f.row(r)[s.words:])
			}
		}
	}
}

func (f *fitter) row(r int32) []uint64 {
	stride := f.right.layer.shape.stride()
	return f.rows[int(r-1)*stride : int(r)*stride]
}
