package count

import "sync"

// A meter turns the work of one or more sweeps into a share of the whole.
type meter struct {
	sync.Mutex
	report      func(share float64) // may be nil
	from, span  float64             // the part of the whole that the present sweep is
	done, total float64             // within that part
}

// enter narrows the meter to one of n equal parts, until leave is called.
func (m *meter) enter(part, n int) (leave func()) { return m.enterRange(part, part+1, n) }

func (m *meter) enterRange(first, end, n int) (leave func()) {
	from, span := m.from, m.span
	m.from, m.span = from+span*float64(first)/float64(n), span*float64(end-first)/float64(n)
	return func() { m.from, m.span = from, span }
}

func (m *meter) expect(work float64) { m.done, m.total = 0, work }

func (m *meter) add(work float64) {
	if m.report == nil {
		return
	}
	m.Lock()
	defer m.Unlock()
	m.done += work
	m.report(m.from + m.span*min(1, m.done/m.total))
}
