package count

import (
	"fmt"
	"math"
	"sync"
	"unsafe"

	"github.com/dustin/go-humanize"
)

// A Limit says that a sweep was too wide to start, or ran out of memory.
type Limit struct {
	Width  int   // of the frontier, in nodes
	Memory int64 // the limit that was reached, or zero
}

func (l *Limit) Error() string {
	if l.Memory == 0 {
		return fmt.Sprintf("this is too wide to count: its frontier width is %d, and the most that can be swept is %d", l.Width, MaxWidth)
	}
	return fmt.Sprintf("the count needs more than %s of memory: its frontier width is %d", humanize.Bytes(uint64(l.Memory)), l.Width)
}

// slabWords is the usual size of the blocks that hold a layer's rows. The first few are smaller.
const slabWords = 1 << 16

// A memory keeps the tables within a limit. Nothing that is allocated is ever
// taken off the bill, since the collector may be slow to free it. Slabs are
// used again instead, and other tables last as long as the count.
type memory struct {
	sync.Mutex
	limit, used int64
	width       int // for the message
	spare       [][]uint64
}

func (m *memory) charge(bytes int64) error {
	m.Lock()
	defer m.Unlock()
	if m.used+bytes > m.limit {
		return &Limit{Width: m.width, Memory: m.limit}
	}
	m.used += bytes
	return nil
}

// resized returns a table of length n that starts as s does.
func resized[T any](m *memory, s []T, n int) ([]T, error) {
	if n <= cap(s) {
		return s[:n], nil
	}
	if int64(n) > math.MaxInt32 { // tables are indexed by 32 bits
		return nil, &Limit{Width: m.width, Memory: m.used}
	}
	room := max(n, 2*cap(s), 16)
	if err := m.charge(int64(room) * int64(unsafe.Sizeof(s[0]))); err != nil {
		return nil, err
	}
	grown := make([]T, n, room)
	copy(grown, s)
	return grown, nil
}

// withRoom returns s, with room to append n more.
func withRoom[T any](m *memory, s []T, n int) ([]T, error) {
	if len(s)+n <= cap(s) {
		return s, nil
	}
	grown, err := resized(m, s, len(s)+n)
	if err != nil {
		return s, err
	}
	return grown[:len(s)], nil
}

// slab returns an empty block with room for at least so many words.
func (m *memory) slab(words int) ([]uint64, error) {
	m.Lock()
	for i := len(m.spare) - 1; i >= 0; i-- {
		if slab := m.spare[i]; cap(slab) >= words {
			m.spare[i] = m.spare[len(m.spare)-1]
			m.spare = m.spare[:len(m.spare)-1]
			m.Unlock()
			return slab[:0], nil
		}
	}
	room := max(2*words, int(min(m.used/16, slabWords)))
	m.Unlock()
	if err := m.charge(8 * int64(room)); err != nil {
		return nil, err
	}
	return make([]uint64, 0, room), nil
}

// release takes back the slabs of layers that will not be read again.
func (m *memory) release(layers ...*layer) {
	for _, l := range layers {
		m.spare = append(m.spare, l.slabs...)
		l.slabs = nil
	}
}
