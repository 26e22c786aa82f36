package count

import "math/bits"

// A patternIndex numbers patterns in the order in which they are added.
type patternIndex struct {
	patterns []pattern
	table    []int32 // numbers from 1
	shift    uint8
}

// reset empties the index, which should expect about n patterns.
func (x *patternIndex) reset(n int) {
	x.patterns = x.patterns[:0]
	x.rebuild(n)
}

func (x *patternIndex) rebuild(expected int) {
	order := bits.Len(uint(expected)) + 2
	x.table, x.shift = resized(x.table, 1<<order), uint8(64-order)
	clear(x.table)
	for i, p := range x.patterns {
		*x.entry(p) = int32(i + 1)
	}
}

// entry uses a hash of its own, since the patterns of a bucket agree in the top bits of their key.
func (x *patternIndex) entry(p pattern) *int32 {
	hash := (uint64(p.ends)*firstMultiplier + uint64(p.full)) * secondMultiplier
	for probe := hash >> (x.shift & 63); ; probe = (probe + 1) & uint64(len(x.table)-1) {
		if n := x.table[probe]; n == 0 || x.patterns[n-1] == p {
			return &x.table[probe]
		}
	}
}

// add returns the pattern's number.
func (x *patternIndex) add(p pattern) int {
	entry := x.entry(p)
	if *entry != 0 {
		return int(*entry) - 1
	}
	x.patterns = append(x.patterns, p)
	*entry = int32(len(x.patterns))
	if 2*len(x.patterns) > len(x.table) {
		x.rebuild(len(x.patterns))
	}
	return len(x.patterns) - 1
}

// find returns the pattern's number, or -1.
func (x *patternIndex) find(p pattern) int { return int(*x.entry(p)) - 1 }

// of makes it the index of a bucket's groups.
func (x *patternIndex) of(b *bucket) {
	x.reset(len(b.groups))
	for _, g := range b.groups {
		x.add(g.pattern)
	}
}
