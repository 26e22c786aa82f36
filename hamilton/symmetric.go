package hamilton

import (
	"math/big"
	"slices"

	"example.com/knight/hamilton/internal/check"
	"example.com/knight/hamilton/internal/count"
	"example.com/knight/hamilton/internal/orbit"
	"example.com/knight/hamilton/internal/question"
	"example.com/knight/hamilton/internal/refute"
	"example.com/knight/internal/adjacency"
)

// The engines know nothing of symmetry. They are given the circuits of package orbit, whose cycles are the symmetric tours.

const everySymmetricWayFails = "a complete search finds none that has the symmetry"

// symmetric finds a tour that has the question's symmetry.
func (r *run) symmetric(q *question.Question) (Result, error) {
	if refutation := refuteQuickly(q); refutation != nil {
		return refutedBy(refutation), nil
	}
	orbits, reason := orbit.Of(q)
	var result Result
	var err error
	switch {
	case orbits == nil:
		result = unprovedNo(reason)
	case orbits.Order == 1:
		return r.plain(withoutSymmetry(q)), nil
	case q.Graph.Len() < orbit.LeastSquares:
		result = unprovedNo(everySymmetricWayFails)
		if reached := r.eachTiny(q, func(tour []int32) bool {
			result = resultOf(q, question.Found, tour, "symmetry")
			return false
		}); reached != "" {
			result = Result{Reason: reached}
		}
	default:
		result, err = r.searchCircuits(orbits)
	}
	if err != nil || result.Status != Impossible {
		return result, err
	}
	// A reason that does not rest on the symmetry comes with a proof.
	if proved := r.exact(withoutSymmetry(q), int64(q.Graph.Len())+fewCases); proved.Status == Impossible {
		return proved, nil
	}
	return result, nil
}

func unprovedNo(reason string) Result {
	return Result{Status: Impossible, Reason: reason, Stats: Stats{Engine: "symmetry"}}
}

func withoutSymmetry(q *question.Question) *question.Question {
	rest := *q
	rest.Symmetry = ""
	return &rest
}

// eachTiny serves boards too small to have circuits: it lists every tour, and lets the checker pick the symmetric ones.
func (r *run) eachTiny(q *question.Question, yield func([]int32) bool) (limit string) {
	drawn := q.Kind == question.Closed
	return listByWalking(r.ctx, withoutSymmetry(q), r.settings(), func(tour []int32) bool {
		return check.NewDrawing(q.Graph.Board, q.Graph.IDsOf(tour), drawn).Asymmetry(q.Symmetry) != nil || yield(tour)
	})
}

// bothWays reports whether each drawing is numbered in two directions: a closed tour is, from one fixed end.
func bothWays(q *question.Question) bool { return q.Kind == question.Closed && len(q.Ends()) == 1 }

// eachSymmetric yields the tours of a question whose board has its symmetry, and that no plain argument refutes.
func (r *run) eachSymmetric(q *question.Question, yield func([]int32) bool) error {
	orbits, _ := orbit.Of(q)
	settings := r.settings()
	switch {
	case orbits.Order == 1:
		return limitOf(listByWalking(r.ctx, withoutSymmetry(q), settings, yield))
	case q.Graph.Len() < orbit.LeastSquares:
		return limitOf(r.eachTiny(q, yield))
	}
	// Backtracking needs a cycle to start from, and a circuit that has none is best refuted by the search.
	circuits, _ := orbits.Circuits()
	settings.Steps = nil
	for _, c := range circuits {
		s, err := r.firstToFind(c)
		if err != nil {
			return err
		} else if s == nil {
			continue
		}
		more := true
		settings.Known = s.nodes
		reached := listByWalking(r.ctx, c.Question(), settings, func(nodes []int32) bool {
			for cycle := range c.Cycles(nodes) {
				tour := c.Lift(cycle)
				if more = yield(tour); more && bothWays(q) {
					more = yield(turnedRound(tour, q))
				}
				if !more {
					break
				}
			}
			return more
		})
		if !more || reached != "" {
			return limitOf(reached)
		}
	}
	return nil
}

// turnedRound numbers a closed tour the other way from its one fixed end.
func turnedRound(tour []int32, q *question.Question) []int32 {
	if tour[0] == q.Start {
		slices.Reverse(tour[1:])
	} else {
		slices.Reverse(tour[:len(tour)-1])
	}
	return tour
}

// countSymmetric counts the tours of a question that no plain argument refutes.
func (r *run) countSymmetric(q *question.Question, settings count.Settings) (*big.Int, error) {
	total := new(big.Int)
	orbits, _ := orbit.Of(q)
	switch {
	case orbits == nil:
		return total, nil
	case orbits.Order == 1:
		return count.Tours(r.ctx, withoutSymmetry(q), settings)
	case q.Graph.Len() < orbit.LeastSquares:
		return total, limitOf(r.eachTiny(q, func([]int32) bool {
			total.Add(total, big.NewInt(1))
			return true
		}))
	}
	circuits, _ := orbits.Circuits()
	for _, c := range circuits {
		n, err := countCircuit(r, c, settings)
		if err != nil {
			return nil, err
		}
		total.Add(total, n)
	}
	if bothWays(q) {
		total.Lsh(total, 1)
	}
	return total, nil
}

// countSymmetricByStart is countSymmetric from each square.
func (r *run) countSymmetricByStart(q *question.Question, settings count.Settings) ([]*big.Int, error) {
	counts := zeros(q.Graph.Len())
	for v := range q.Graph.Len() {
		from := *q
		from.Start = v
		mayStart := (q.Start == adjacency.None || q.Start == v) && (q.End != v || q.Graph.Len() == 1)
		switch {
		case q.Kind == question.Closed && len(q.Ends()) == 0 && v > 0:
			counts[v].Set(counts[0])
		case mayStart && refute.Stated(&from) == nil:
			n, err := r.countSymmetric(&from, settings)
			if err != nil {
				return nil, err
			}
			counts[v] = n
		}
	}
	return counts, nil
}
