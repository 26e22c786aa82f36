package count

import "math/bits"

// A patternIndex numbers patterns in the order in which they are added.
type patternIndex struct {
	patterns []pattern
	table    []int32 // numbers from 1
	shift    uint8
}

// reset empties the index, and makes room for n patterns.
func (x *patternIndex) reset(m *memory, n int) error {
	x.patterns, x.table = x.patterns[:0], x.table[:0]
	return x.makeRoom(m, max(n, 1))
}

// makeRoom makes sure that n more patterns can be added.
func (x *patternIndex) makeRoom(m *memory, n int) (err error) {
	if x.patterns, err = withRoom(m, x.patterns, n); err != nil || 2*(len(x.patterns)+n) <= len(x.table) {
		return err
	}
	return x.rebuild(m, len(x.patterns)+n)
}

func (x *patternIndex) rebuild(m *memory, expected int) (err error) {
	order := bits.Len(uint(expected)) + 2
	if x.table, err = resized(m, x.table[:0], 1<<order); err != nil {
		return err
	}
	clear(x.table)
	x.shift = uint8(64 - order)
	for i, p := range x.patterns {
		*x.entry(p) = int32(i + 1)
	}
	return nil
}

func (x *patternIndex) entry(p pattern) *int32 {
	for probe := p.hash() >> (x.shift & 63); ; probe = (probe + 1) & uint64(len(x.table)-1) {
		if n := x.table[probe]; n == 0 || x.patterns[n-1] == p {
			return &x.table[probe]
		}
	}
}

// add returns the pattern's number. There must be room for one more.
func (x *patternIndex) add(p pattern) int {
	entry := x.entry(p)
	if *entry == 0 {
		x.patterns = append(x.patterns, p)
		*entry = int32(len(x.patterns))
	}
	return int(*entry) - 1
}

// find returns the pattern's number, or -1.
func (x *patternIndex) find(p pattern) int { return int(*x.entry(p)) - 1 }
