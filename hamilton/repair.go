package hamilton

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.com/knight/graph"
	"example.com/knight/hamilton/internal/repair"
	"example.com/knight/internal/words"
)

// A Change is a way to alter a board.
type Change string

// The changes.
const (
	Adding   Change = "add"    // a hole becomes a square
	Removing Change = "remove" // a square becomes a hole
)

// RepairOptions say what [Repair] may change, and how hard it tries. The zero value allows any change.
type RepairOptions struct {
	_ [0]func()

	// Only, if set, allows one kind of change. With [Removing], the tour is the longest path or cycle that was found.
	Only Change
	// Keep lists squares that must stay squares, and holes that must stay holes.
	// The ends and the squares of required moves always stay.
	Keep []int64
	// KeepSymmetry keeps each [graph.Symmetry] that the board has. The tour need have none.
	KeepSymmetry bool
	// Seed, Effort and MaxMemory are as in [Options].
	Seed      int64
	Effort    float64
	MaxMemory int64
	// Progress, if set, is told how many stages of the search are over.
	Progress func(Progress)
}

// Repaired is a problem that was changed so that it has a tour, or the reason why it was not.
type Repaired struct {
	_ [0]func()

	// Result is Found, with a tour of the changed problem; or Impossible, if it is certain
	// that no allowed change gives one; or else Undecided. It holds no proof.
	Result Result
	// Problem is the one that was given, on the changed graph. Board is that graph's, if it has one.
	Problem     Problem
	Board       *graph.Board
	Add, Remove []int64 // in order of ID; both empty if the problem had a tour as it was
	Minimal     bool    // it is proved that no fewer of the allowed changes will do
	// Limit, if the repair is only the best so far, says what cut the search short: one sentence with no capital or full stop.
	Limit string
}

// Repair adds and removes as few squares as it can find, within the board's rectangle, so that the problem
// has a tour. From a graph that package graph did not make, it only removes nodes. It refuses clues, whose
// steps would lose their meaning, and a symmetry of the tour.
//
// It does a fixed amount of work, some seconds at most unless the board is very large. If the context ends
// first, it returns the best that it has. Otherwise, asking for [Any] tour never takes more changes than for
// a [Closed] one, and allowing both kinds of change never more than allowing one.
func Repair(ctx context.Context, p Problem, o RepairOptions) (Repaired, error) {
	began := time.Now()
	m, err := newMender(ctx, p, o, "a repair")
	if err != nil {
		return Repaired{}, err
	}
	repaired, err := m.repair()
	repaired.Result.Stats = Stats{Algorithm: Auto, Engine: "repair", Elapsed: time.Since(began)}
	return repaired, err
}

// A mender closes in on the fewest changes from both sides.
type mender struct {
	*run
	only       Change
	keep       []int64
	symmetries []graph.Symmetry
	hosts      map[bool]*host // by whether they may add squares

	best  *Repaired // the fewest changes found so far
	least int       // it is proved that no fewer will do

	reached    error // the first limit that kept a variant from being searched
	stagesDone int64
}

func newMender(ctx context.Context, p Problem, o RepairOptions, job string) (*mender, error) {
	r, err := newRun(ctx, p, Options{Seed: o.Seed, Effort: o.Effort, MaxMemory: o.MaxMemory, Progress: o.Progress})
	if err == nil {
		err = r.within(repair.Knows, job)
	}
	if err == nil {
		err = o.validate(r.description)
	}
	if err != nil {
		return nil, err
	}
	m := &mender{run: r, only: o.Only, keep: slices.Clone(o.Keep), hosts: map[bool]*host{}}
	if r.source.Own() == nil {
		m.only = Removing
	}
	for _, end := range []Endpoint{r.Start, r.End} {
		if end.fixed {
			m.keep = append(m.keep, end.id)
		}
	}
	for _, move := range r.Require {
		m.keep = append(m.keep, move[:]...)
	}
	for _, symmetry := range graph.Symmetries() {
		if o.KeepSymmetry && r.source.Board().HasSymmetry(symmetry) {
			m.symmetries = append(m.symmetries, symmetry)
		}
	}
	return m, nil
}

func (o RepairOptions) validate(d *description) error {
	own := d.source.Own()
	switch {
	case o.Only != "" && o.Only != Adding && o.Only != Removing:
		return fmt.Errorf("unknown change %q: the known ones are %s and %s", o.Only, Adding, Removing)
	case own == nil && o.Only == Adding:
		return errors.New("adding squares needs a board and a piece: other graphs have no holes to fill")
	case own == nil && o.KeepSymmetry:
		return errors.New("keeping a symmetry needs a board and a piece")
	}
	for _, id := range o.Keep {
		isCell := own != nil && id >= 0 && own.Board().InBounds(own.Board().Square(id))
		if !isCell && d.source.Node(id) == nil {
			return fmt.Errorf("%s cannot be kept: it is %s", d.source.Label(id), d.absence(id))
		}
	}
	return nil
}

// fewest returns the size of the best repair so far.
func (m *mender) fewest() int {
	if m.best == nil {
		return repair.Endless
	}
	return len(m.best.Add) + len(m.best.Remove)
}

func (m *mender) isOver() bool { return m.fewest() <= m.least || m.ctx.Err() != nil }

// repair runs the search, and words what it came to.
func (m *mender) repair() (Repaired, error) {
	var stopped Result
	err := m.closeIn()
	if err = cmp.Or(err, m.ctx.Err(), m.reached); err != nil {
		if stopped, err = m.undecided(err); err != nil {
			return Repaired{}, err
		}
	}
	repaired := Repaired{Problem: m.Problem, Board: m.source.Board()}
	switch {
	case m.fewest() < m.least:
		return Repaired{}, fmt.Errorf("%w: a repair was found that had been ruled out", errInternal)
	case m.best != nil:
		repaired = *m.best
		repaired.Result.Reason = repaired.summary()
		if repaired.Minimal = m.fewest() == m.least; !repaired.Minimal {
			repaired.Limit = stopped.Reason
		}
	case m.least == repair.Endless:
		repaired.Result = Result{Status: Impossible, Reason: "none of the changes that are allowed gives one"}
	default:
		repaired.Result.Reason = cmp.Or(stopped.Reason, "no repair was found, though there may be one")
	}
	return repaired, nil
}

func (r Repaired) summary() string {
	var changes []string
	if len(r.Add) > 0 {
		changes = append(changes, words.Count(len(r.Add), "square")+" added")
	}
	if len(r.Remove) > 0 {
		changes = append(changes, words.Count(len(r.Remove), "square")+" removed")
	}
	if changes == nil {
		return r.Result.Tour.found() + " with no change"
	}
	return r.Result.Tour.found() + " with " + words.And(changes)
}
