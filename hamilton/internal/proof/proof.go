// Package proof is the data of a proof that there is no tour, as docs/proofs.md describes it.
package proof

// Version is the version of the format that is written.
const Version = 1

// The rules that a step may use.
const (
	Case    = "case"
	Weights = "weights"
	Cut     = "cut"
	Colour  = "colour"
	Pockets = "pockets"
	Loop    = "loop"
	OpenEnd = "open-end"
	Stated  = "stated"
)

// A Proof is a tree of cases, written in order as a flat list of steps.
type Proof struct {
	Version int    `json:"version"`
	Steps   []Step `json:"steps"`
	Focus   Focus  `json:"focus,omitzero"`
}

// A Step applies one rule. Nodes are IDs. For Case and Loop they name a move:
// two nodes, or one for the move between that node and the outside.
type Step struct {
	Rule    string  `json:"rule"`
	Nodes   []int64 `json:"nodes,omitempty"`
	Weights []int64 `json:"weights,omitempty"` // one for each of Nodes
	Outside int64   `json:"outside,omitempty"` // the weight of the outside
}

// Focus is what a picture should mark. The checker ignores it.
type Focus struct {
	Nodes   []int64    `json:"nodes,omitempty"`
	Nearby  []int64    `json:"nearby,omitempty"`
	Moves   [][2]int64 `json:"moves,omitempty"`
	Pieces  bool       `json:"pieces,omitempty"`
	Colours bool       `json:"colours,omitempty"`
}

// A Refutation is a proof, with the reason that it gives people.
type Refutation struct {
	Reason string
	Proof  Proof
}

// New returns the refutation made of the given steps.
func New(reason string, focus Focus, steps ...Step) *Refutation {
	return &Refutation{reason, Proof{Version: Version, Steps: steps, Focus: focus}}
}
