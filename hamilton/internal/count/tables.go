package count

import (
	"context"
	"errors"
)

// tables are all the layers of a sweep in one part. To be read backwards, they must be kept.
type tables struct {
	*counter
	circuit     *circuit
	plan        *plan
	meeting     *meeting
	left, right *history // the same, if the halves are mirror images
	bytes       float64
	guessed     float64 // for those same layers
}

// A history is the layer before each of a half's steps, and the last.
type history struct {
	*sweep
	layers []*layer
}

func (h *history) last() *layer { return h.layers[len(h.layers)-1] }

// ErrTooLarge says that a question cannot be sampled exactly.
var ErrTooLarge = errors.New("the tables would be too large")

// tabulate runs a plan that has no splits. It gives up with [ErrTooLarge] once the tables pass, or plainly will pass, so many bytes.
func (c *counter) tabulate(ctx context.Context, circuit *circuit, p *plan, mostBytes float64) (t *tables, err error) {
	t = &tables{counter: c, circuit: circuit, plan: p, meeting: newMeeting(circuit, p)}
	if t.left, err = t.record(ctx, t.meeting.left, mostBytes); err != nil {
		return nil, err
	}
	if t.right = t.left; p.mirror == nil {
		t.right, err = t.record(ctx, t.meeting.right, mostBytes)
	}
	return t, err
}

func (t *tables) record(ctx context.Context, s *sweep, mostBytes float64) (*history, error) {
	origin, err := t.origin(t.plan.width())
	if err != nil {
		return nil, err
	}
	s.repeated, origin.kept = 0, true
	h, guessed := &history{s, []*layer{origin}}, t.plan.tableBytes()
	for i := range s.tasks {
		step := s.step(i)
		into := &brood{wanted: 1, key: s.keyBefore(i + 1)}
		if err := t.step(ctx, step, h.last(), into); err != nil {
			return nil, err
		}
		h.layers = append(h.layers, into.layers[0])
		h.last().kept = true
		words, _ := h.last().size()
		t.bytes += float64(8*words + stepBytes)
		t.guessed += t.plan.layerBytes(s.guesses[i]) + stepBytes
		if hopeless := t.bytes > mostBytes/32 && guessed*t.bytes/t.guessed > 3*mostBytes; hopeless || t.bytes > mostBytes {
			return nil, ErrTooLarge
		}
		t.meter.add(t.plan.stepWork(s.guesses[i]))
	}
	return h, nil
}

// stepBytes is about what it takes to keep a step, and a layer however small.
const stepBytes = 5000

// tableBytes guesses the size of all the plan's layers.
func (p *plan) tableBytes() (bytes float64) {
	for _, h := range p.swept() {
		for _, g := range h.guesses {
			bytes += p.layerBytes(g) + stepBytes
		}
	}
	return bytes
}

// eachFit visits each group of the right layer that has a partner, once the worker's fitter has fitted it.
func (w *worker) eachFit(ctx context.Context, m *memory, job, jobs int, visit func(left []uint64, right group) error) error {
	return w.eachPair(m, job, jobs, func(l, r int, lefts *bucket) error {
		left, right := lefts.rows(lefts.groups[l]), w.from.groups[r]
		if err := w.fitter.fitGroups(ctx, left, w.from.rows(right), right.ends); err != nil {
			return err
		}
		return visit(left, right)
	})
}

// A wiring is a row's, in a form that can be compared.
type wiring [(MaxWidth + 11) / 12]uint64

// after returns the row's wiring with the link added, unless that shuts a cycle.
func (s shape) after(row []uint64, l link) (w wiring, open bool) {
	for i := range s.words {
		w[i] = row[i]
	}
	return w, l.x == l.y || s.connect(w[:s.words], l)
}
