package hamilton

import (
	"cmp"
	"errors"

	"example.com/knight/hamilton/internal/repair"
	"example.com/knight/internal/budget"
)

// A variant is a problem's kind of tour, with the changes that it allows.
type variant struct {
	kind Kind
	only Change
}

// variants returns the one that was asked, and then each stricter one. A repair for one of those serves too, and
// each is searched just as if it had been asked, so dropping a condition never costs a change.
func (m *mender) variants() (variants []variant) {
	kinds, changes := []Kind{m.Kind}, []Change{m.only}
	if m.Kind == Any {
		kinds = append(kinds, Closed)
	}
	if m.only == "" {
		changes = append(changes, Adding, Removing)
	}
	for _, only := range changes {
		for _, kind := range kinds {
			variants = append(variants, variant{kind, only})
		}
	}
	return variants
}

// A front is a variant with its host, and what counting says about it.
type front struct {
	variant
	host   *host
	task   *repair.Task
	census *repair.Census
}

// closeIn works from above and from below until the two meet, or the work is done.
func (m *mender) closeIn() error {
	if err := m.tryAsDrawn(m.Kind, briefly); err != nil || m.isOver() {
		return err
	}
	if err := m.construct(); err != nil || m.isOver() {
		return err
	}
	if err := m.searchAll(); err != nil {
		return err
	}
	return m.eachFront(m.exhaust)
}

// eachFront runs a stage for each variant that may still do better.
func (m *mender) eachFront(stage func(*front) error) error {
	const stages = 2
	variants := m.variants()
	for i := 0; i < len(variants) && !m.isOver(); i++ {
		f, err := m.frontOf(variants[i])
		if f != nil {
			err = stage(f)
		}
		// A variant that only removes squares may fit in memory where the others do not.
		if _, isLimit := errors.AsType[limit](err); isLimit {
			m.reached = cmp.Or(m.reached, err)
		} else if err != nil {
			return err
		}
		if m.stagesDone++; m.options.Progress != nil {
			m.options.Progress(Progress{Done: m.stagesDone, Total: int64(stages * len(variants))})
		}
	}
	return nil
}

// frontOf returns nil if counting shows that the variant has no better repair than the best so far.
func (m *mender) frontOf(v variant) (*front, error) {
	h, err := m.hostFor(v.only)
	if err != nil {
		return nil, err
	}
	f := &front{variant: v, host: h, task: h.taskFor(v)}
	f.census = repair.NewCensus(f.task)
	if m.isAsked(v) {
		if err := m.confirm(f); err != nil {
			return nil, err
		}
	}
	if f.census.Next(m.least) >= m.fewest() {
		return nil, nil
	}
	return f, nil
}

func (m *mender) isAsked(v variant) bool { return v == variant{m.Kind, m.only} }

func (m *mender) hasRoomFor(bytes int64) bool { return budget.Beside(m.options.MaxMemory, bytes) > 0 }

func (m *mender) effort() float64 { return cmp.Or(m.options.Effort, 1) }
