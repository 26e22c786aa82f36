package hamilton

import (
	"cmp"
	"errors"
	"fmt"
	"iter"

	"example.com/knight/hamilton/internal/check"
	"example.com/knight/hamilton/internal/question"
)

// Every answer leaves the package through admit, so that a fault in an engine becomes an error, and never a wrong answer.

var errInternal = errors.New("internal error, please report it")

// A constructed tour is never held in memory, and may have more steps than could
// ever be walked. If it is longer than mostWalked, only its first steps are checked.
const mostWalked, firstSteps = 1 << 18, 1 << 14

// admit returns the engine's result once the checker has confirmed it. If the context ends first, the error is the context's.
func (r *run) admit(result Result) (Result, error) {
	var fault *check.Fault
	var err error
	switch {
	case result.Status == Found:
		fault = r.tourFault(result.Tour)
	case result.Status != Impossible:
	case result.Proof != nil:
		result.Proof, fault, err = r.checkedProof(result.Proof)
	case !r.mayLackProof():
		fault = &check.Fault{Reason: "it has no proof"}
	}
	if fault != nil {
		err = fmt.Errorf("%w: the answer %q failed its check at step %d: %s", errInternal, result.Status, fault.Step, fault.Reason)
	}
	if err != nil {
		return Result{}, err
	}
	return result, nil
}

// mayLackProof reports whether a "no" may rest on something that proofs cannot state.
func (r *run) mayLackProof() bool {
	return r.constraints.Has(question.GivenSteps|question.Symmetric) || r.options.Algorithm != Auto
}

func (r *run) tourFault(tour Tour) *check.Fault {
	if tour.constructed && tour.Len() > mostWalked {
		return check.Beginning(r.rules(), firstOf(tour.All(), firstSteps))
	}
	closed, fault := check.Tour(r.rules(), tour.All())
	if fault == nil && (closed != tour.Closed() || tour.Len() != r.source.Len()) {
		return &check.Fault{Reason: "it is wrong about its own length, or about whether it closes"}
	}
	return fault
}

func firstOf(ids iter.Seq[int64], n int) iter.Seq[int64] {
	return func(yield func(int64) bool) {
		for id := range ids {
			if n--; n < 0 || !yield(id) {
				return
			}
		}
	}
}

// checkedProof returns the proof if it stands by itself. It returns nil, and no fault, if it holds only once the
// clues on the first and last step are taken as ends: the answer is then right, but [CheckProof] would not accept the proof.
func (r *run) checkedProof(proof *Proof) (*Proof, *check.Fault, error) {
	rules := r.rules()
	fault, err := check.Proof(r.ctx, rules, proof.data.Steps)
	if fault == nil || !r.constraints.Has(question.GivenSteps) {
		return proof, fault, err
	}
	cluedAt := func(step int) *int64 {
		if len(rules.Clues[step]) == 0 {
			return nil
		}
		return &rules.Clues[step][0]
	}
	rules.Start, rules.End = cmp.Or(rules.Start, cluedAt(1)), cmp.Or(rules.End, cluedAt(r.source.Len()))
	fault, err = check.Proof(r.ctx, rules, proof.data.Steps)
	return nil, fault, err
}
