package count

import (
	"context"
	"math/big"

	"example.com/knight/hamilton/internal/question"
)

// Ways gives the number of parallel edges between two neighbours: the even ones and the odd ones. At most 4 in all.
type Ways func(u, v int32) [2]int

// parity is the bit of a pattern's full slots that says an odd number of odd edges has been chosen.
// No node has that slot while it is in use.
const parity slots = 1 << (MaxWidth - 1)

// Lifted counts the Hamiltonian cycles of q in which each edge is one of its parallel ones. If odd, it
// counts only those with an odd number of odd edges. The question must be Closed, with no ends, and have
// at least three nodes. Its last nodes may be hubs, which can have edges everywhere: one, or two with a
// required edge between them.
func Lifted(ctx context.Context, q *question.Question, hubs int, ways Ways, odd bool, s Settings) (*big.Int, error) {
	circuit := newCircuit(q, nil)
	circuit.real -= int32(hubs)
	circuit.ways, circuit.odd = ways, odd
	circuit = circuit.balanced()
	return Run(s, func(s Settings) (*big.Int, error) { return s.counter.cycles(ctx, circuit) })
}

// flips returns, for each parallel edge from u to v, what it does to a pattern's parity.
func (c *circuit) flips(u, v int32) []slots {
	if c.ways == nil {
		return single
	}
	ways := c.ways(u, v)
	flips := make([]slots, ways[0]+ways[1])
	for i := range ways[1] {
		flips[i] = c.parity()
	}
	return flips
}

var single = []slots{0}

// parity returns the parity bit if the circuit uses it.
func (c *circuit) parity() slots {
	if c.odd {
		return parity
	}
	return 0
}

// maxWidth returns how many slots are left for nodes.
func (c *circuit) maxWidth() int { return MaxWidth - c.parity().len() }
