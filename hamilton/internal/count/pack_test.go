package count

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func randomGroup(r *rand.Rand, s shape, width int) (p pattern, rows []uint64) {
	ends := r.Perm(width)[:2*r.IntN(width/2+1)]
	for _, x := range ends {
		p.ends |= 1 << x
	}
	p.full = slots(r.Uint32()) &^ p.ends
	countBits := r.IntN(64*s.limbs + 1)
	for range 1 + r.IntN(9) {
		row := make([]uint64, s.stride())
		r.Shuffle(len(ends), func(i, j int) { ends[i], ends[j] = ends[j], ends[i] })
		for path := range slices.Chunk(ends, 2) {
			s.connect(row[:s.words], link{uint8(path[0]), uint8(path[1])})
		}
		if len(ends) == 0 {
			row[0] = r.Uint64() // a cycle that has been shut keeps the wiring that it had
		}
		for limb := range s.limbs {
			row[s.words+limb] = r.Uint64() >> (64 - min(max(countBits-64*limb, 0), 64))
		}
		rows = append(rows, row...)
	}
	return p, rows
}

func TestAPackedLayerLoadsAsItWasStored(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	for width := 2; width <= MaxWidth; width++ {
		for limbs := 1; limbs <= 3; limbs++ {
			m, w := newMemory(leastMemory), &worker{}
			l := &layer{shape: shape{wiringWords(width), limbs}, packed: true, chains: make([]chain, 1)}
			var patterns []pattern
			var groups [][]uint64
			for range 600 {
				p, rows := randomGroup(r, l.shape, width)
				if err := w.store(m, l, 0, p, rows); err != nil {
					t.Fatal(err)
				}
				patterns, groups = append(patterns, p), append(groups, rows)
			}
			if words, _ := l.size(); l.stored() >= words {
				t.Errorf("width %d, %d limbs: %d words are packed into %d", width, limbs, words, l.stored())
			}
			if err := l.load(m, 0, &w.from); err != nil || len(w.from.groups) != len(groups) {
				t.Fatalf("width %d, %d limbs: loaded %d groups, %v", width, limbs, len(w.from.groups), err)
			}
			for i, g := range w.from.groups {
				if g.pattern != patterns[i] || !slices.Equal(w.from.rows(g), groups[i]) {
					t.Fatalf("width %d, %d limbs: %x %x is loaded as %x %x", width, limbs, patterns[i], groups[i], g.pattern, w.from.rows(g))
				}
			}
			m.close()
		}
	}
}
