package count

import "math/bits"

// narrow is the most slots whose wiring fits one word, at four bits each.
// A wider wiring has five bits a slot, and twelve slots to a word.
const narrow = 16

// A shape is the layout of a row: the words of a wiring, then those of its count, lowest first.
//
// A slot's field in a wiring is its number XOR that of its mate, the other end
// of its path. A slot that is no end has zero, and so is its own mate, which
// lets one rule serve for starting, extending and joining paths.
type shape struct{ words, limbs int }

func wiringWords(width int) int {
	if width <= narrow {
		return 1
	}
	return (width + 11) / 12
}

func (s shape) stride() int { return s.words + s.limbs }

// rowsIn returns how many rows so many words are. It spares the usual shapes a slow division.
func (s shape) rowsIn(words int) int {
	switch s.stride() {
	case 2:
		return words / 2
	case 3:
		return words / 3
	}
	return words / s.stride()
}

// holding returns the shape whose counts can have so many bits.
func (s shape) holding(bits int) shape { return shape{s.words, max(1, (bits+63)/64)} }

func (s shape) mate(row []uint64, x uint8) uint8 {
	if s.words == 1 {
		return x ^ uint8(row[0]>>(x*4&63))&15
	}
	return x ^ uint8(row[x/12]>>(x%12*5))&31
}

// A wiring's hash is the sum of its words, each times a multiplier.
const firstMultiplier, secondMultiplier, thirdMultiplier = 0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9, 0xd6e8feb86659fd93

var multipliers = wiring{firstMultiplier, secondMultiplier, thirdMultiplier}

func mix(word uint64) uint64 {
	high, low := bits.Mul64(word, firstMultiplier)
	return (high ^ low) * thirdMultiplier
}

// A tally adds up the counts of equal wirings.
type tally struct {
	shape shape
	// The first row is a sentinel. An empty entry of the table points to it,
	// and it is given the wiring that is sought, so a probe needs one test.
	rows  []uint64
	table []uint32 // offsets in rows
	shift uint8
	end   int // of the rows in use
}

// reset empties the tally, and makes room for n rows.
func (t *tally) reset(s shape, n int) {
	order := bits.Len(uint(n)) + 2
	t.rows, t.table = resized(t.rows, (n+1)*s.stride()), resized(t.table, 1<<order)
	clear(t.rows)
	clear(t.table)
	t.shape, t.shift, t.end = s, uint8(64-order), s.stride()
}

func (t *tally) result() []uint64 { return t.rows[t.shape.stride():t.end] }

// add takes in rows, with the link added to each. It drops those in which the link shuts a cycle.
func (t *tally) add(rows []uint64, from shape, l link) {
	if from == t.shape && from == (shape{1, 1}) {
		t.addSmall(rows, l)
		return
	}
	if from == t.shape && from == (shape{2, 1}) {
		t.addWide(rows, l)
		return
	}
	words, stride := from.words, from.stride()
	for ; len(rows) > 0; rows = rows[stride:] {
		wiring := t.rows[:words]
		for i := range wiring {
			wiring[i] = rows[i]
		}
		if l.x == l.y || from.connect(wiring, l) {
			addTo(t.countOf(wiring), rows[words:stride])
		}
	}
}

// addSmall is add for a wiring of one word and a count of one word, where nearly all the time goes.
func (t *tally) addSmall(rows []uint64, l link) {
	out, table, shift, end := t.rows, t.table, t.shift&63, uint32(t.end)
	mask := uint64(len(table) - 1)
	x, y := uint64(l.x), uint64(l.y)
	for i := 0; i+1 < len(rows); i += 2 {
		wiring := rows[i]
		if x != y {
			var open bool
			if wiring, open = connectNarrow(wiring, x, y); !open {
				continue
			}
		}
		out[0] = wiring
		probe := wiring * firstMultiplier >> shift
		at := table[probe]
		for out[at] != wiring {
			probe = (probe + 1) & mask
			at = table[probe]
		}
		next := end + 2
		if at == 0 {
			at, end = end, next
		}
		table[probe] = at
		out[at] = wiring
		out[at+1] += rows[i+1]
	}
	t.end = int(end)
}

// units holds, for each slot of a wiring of two words, the lowest bit of its field.
var units = func() (units [32][2]uint64) {
	for slot := range 24 {
		units[slot][slot/12] = 1 << (slot % 12 * 5)
	}
	return units
}()

// addWide is addSmall for a wiring of two words.
func (t *tally) addWide(rows []uint64, l link) {
	out, table, shift, end := t.rows, t.table, t.shift&63, uint32(t.end)
	mask := uint64(len(table) - 1)
	x, y := uint64(l.x), uint64(l.y)
	xWord, xShift, yWord, yShift := x/12&1, x%12*5&63, y/12&1, y%12*5&63
	keep := [2]uint64{^(31 * (units[x&31][0] | units[y&31][0])), ^(31 * (units[x&31][1] | units[y&31][1]))}
	for ; len(rows) >= 3; rows = rows[3:] {
		low, high := rows[0], rows[1]
		if x != y {
			mx, my := (x^rows[xWord]>>xShift)&31, (y^rows[yWord]>>yShift)&31
			if mx == y {
				continue
			}
			low = low&keep[0] ^ (x^my)*units[mx][0] ^ (y^mx)*units[my][0]
			high = high&keep[1] ^ (x^my)*units[mx][1] ^ (y^mx)*units[my][1]
		}
		out[0], out[1] = low, high
		probe := (low*firstMultiplier + high*secondMultiplier) >> shift
		at := table[probe]
		for (out[at]^low)|(out[at+1]^high) != 0 {
			probe = (probe + 1) & mask
			at = table[probe]
		}
		next := end + 3
		if at == 0 {
			at, end = end, next
		}
		table[probe] = at
		row := out[at : at+3]
		row[0], row[1] = low, high
		row[2] += rows[2]
	}
	t.end = int(end)
}

// connectNarrow adds a path from x to y, which makes their mates each other's.
func connectNarrow(wiring, x, y uint64) (_ uint64, open bool) {
	dx, dy := wiring>>(x*4&63)&15, wiring>>(y*4&63)&15
	mx, my := x^dx, y^dy
	return wiring ^ dx<<(x*4&63) ^ dy<<(y*4&63) ^ (x^my)<<(mx*4&63) ^ (y^mx)<<(my*4&63), mx != y
}

// connect is connectNarrow for a wiring of any width, in place.
func (s shape) connect(wiring []uint64, l link) (open bool) {
	if s.words == 1 {
		wiring[0], open = connectNarrow(wiring[0], uint64(l.x), uint64(l.y))
		return open
	}
	flip := func(slot, by uint8) { wiring[slot/12] ^= uint64(by) << (slot % 12 * 5) }
	mx, my := s.mate(wiring, l.x), s.mate(wiring, l.y)
	flip(l.x, l.x^mx)
	flip(l.y, l.y^my)
	flip(mx, l.x^my)
	flip(my, l.y^mx)
	return mx != l.y
}

// seek returns the place in the table for the sentinel's wiring.
func (t *tally) seek(wiring []uint64) uint64 {
	hash := wiring[0] * multipliers[0]
	for i := 1; i < len(wiring); i++ {
		hash += wiring[i] * multipliers[i]
	}
	probe := hash >> t.shift
	for !startsWith(t.rows[t.table[probe]:], wiring) {
		probe = (probe + 1) & uint64(len(t.table)-1)
	}
	return probe
}

// find returns the count for a wiring, or nil.
func (t *tally) find(wiring []uint64) []uint64 {
	copy(t.rows, wiring)
	if at := int(t.table[t.seek(wiring)]); at > 0 {
		return t.rows[at+len(wiring) : at+t.shape.stride()]
	}
	return nil
}

// countOf returns the count in the row for the sentinel's wiring, adding the row if need be.
func (t *tally) countOf(wiring []uint64) []uint64 {
	probe := t.seek(wiring)
	at := int(t.table[probe])
	if at == 0 {
		at, t.table[probe] = t.end, uint32(t.end)
		t.end += t.shape.stride()
		for i, word := range wiring {
			t.rows[at+i] = word
		}
	}
	return t.rows[at+len(wiring) : at+t.shape.stride()]
}

func startsWith(row, wiring []uint64) bool {
	var differences uint64
	for i, word := range wiring {
		differences |= row[i] ^ word
	}
	return differences == 0
}
