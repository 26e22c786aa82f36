package count

import "time"

// A meter turns work into a share of the whole, and into a forecast.
type meter struct {
	progress    func(share float64, left time.Duration) // may be nil
	done, total float64
	started     time.Time
}

func (m *meter) add(work float64) {
	const longest = 200 * 365 * 24 * time.Hour
	m.done += work
	if m.progress != nil {
		left := float64(time.Since(m.started)) * max(0, m.total-m.done) / m.done
		m.progress(min(1, m.done/m.total), time.Duration(min(left, float64(longest))))
	}
}
