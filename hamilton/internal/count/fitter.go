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
	meeting     *meeting
	left, right *layer
	total       []uint64
	watch       watch

	// Of the pair of groups in hand:
	rows   []uint64 // on the right
	next   []int32  // threads those rows, numbered from 1, into lists
	fits   []uint64 // for each of them, the sum of the left counts that fit it
	merged shape    // holds the sum of all the left counts
	levels [MaxWidth / 2]tally
	dense  dense
}

func (f *fitter) reset(m *meeting, left, right *layer) {
	f.meeting, f.left, f.right = m, left, right
	// There are fewer than 2^128 pairs of rows.
	f.total = make([]uint64, left.shape.limbs+right.shape.limbs+2)
}

// fitGroups finds the fits of each row of a right group, which has the given ends.
func (f *fitter) fitGroups(ctx context.Context, left, right []uint64, ends slots) error {
	f.rows = right
	last := f.right.shape.rowsIn(len(right))
	f.next = resized(f.next, last+1)
	for r := range f.next {
		f.next[r] = int32(r - 1)
	}
	f.merged = f.left.shape.holding(f.left.bits + bits.Len(uint(len(left))))
	f.fits = resized(f.fits, last*f.merged.limbs)
	clear(f.fits)
	return f.fit(ctx, left, f.left.shape, int32(last), ends)
}

// fit takes left rows to which the same paths of each right row on the list have been added, leaving the given ends.
func (f *fitter) fit(ctx context.Context, left []uint64, s shape, list int32, ends slots) error {
	if ends.len() <= 2 {
		f.shut(left, s, list)
		return nil
	}
	if f.suitsDense(s.rowsIn(len(left)), ends) {
		f.fitDense(left, s, list, ends)
		return f.watch.after(ctx, len(left))
	}
	x := ends.first()
	var lists [MaxWidth]int32
	merged := &f.levels[ends.len()/2-1]
	for rest := f.splitByMate(list, x, &lists); rest != 0; rest &= rest - 1 {
		y := rest.first()
		if err := f.watch.after(ctx, len(left)); err != nil {
			return err
		}
		merged.reset(f.merged, s.rowsIn(len(left)))
		merged.add(left, s, link{f.meeting.toLeft[x], f.meeting.toLeft[y]})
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
		y := f.right.shape.mate(f.row(r), x)
		mates |= 1 << y
		r, f.next[r], lists[y] = f.next[r], lists[y], r
	}
	return mates
}

// shut counts rows that have at most one path left on each side, and so cannot but fit.
func (f *fitter) shut(left []uint64, s shape, list int32) {
	for r := list; r != 0; r = f.next[r] {
		for l := left; len(l) > 0; l = l[s.stride():] {
			f.credit(r, l[s.words:s.stride()])
		}
	}
}

func (f *fitter) credit(r int32, count []uint64) { addTo(f.fitsOf(r), count) }

func (f *fitter) fitsOf(r int32) []uint64 { return f.fits[int(r-1)*f.merged.limbs:][:f.merged.limbs] }

// addUp adds the cycles of the groups in hand to the total, once or twice.
func (f *fitter) addUp(times int) {
	if s := f.right.shape; s.limbs > 1 || f.merged.limbs > 1 {
		for r := int32(1); int(r) < len(f.next); r++ {
			for range times {
				addProduct(f.total, f.fitsOf(r), f.row(r)[s.words:])
			}
		}
		return
	}
	var sum [3]uint64
	for r, fits := range f.fits {
		high, low := bits.Mul64(fits, f.rows[(r+1)*f.right.shape.stride()-1])
		var carry uint64
		sum[0], carry = bits.Add64(sum[0], low, 0)
		sum[1], carry = bits.Add64(sum[1], high, carry)
		sum[2] += carry
	}
	for range times {
		addTo(f.total, sum[:])
	}
}

func (f *fitter) row(r int32) []uint64 {
	stride := f.right.shape.stride()
	return f.rows[int(r-1)*stride : int(r)*stride]
}
