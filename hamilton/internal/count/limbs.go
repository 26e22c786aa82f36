package count

import (
	"math/big"
	"math/bits"
)

// A count lies in its row as 64-bit limbs, lowest first. A big.Int for each
// would cost a pointer, an allocation and several times the memory.

// addTo adds a number to a sum that has room for the result.
func addTo(sum, number []uint64) {
	var carry uint64
	n := min(len(sum), len(number))
	for i, limb := range number[:n] {
		sum[i], carry = bits.Add64(sum[i], limb, carry)
	}
	for i := n; carry != 0; i++ {
		sum[i], carry = bits.Add64(sum[i], 0, carry)
	}
}

// addProduct adds a times b to a sum that has room for the result.
func addProduct(sum, a, b []uint64) {
	for i, x := range a {
		for j, y := range b {
			high, low := bits.Mul64(x, y)
			addTo(sum[i+j:], []uint64{low, high})
		}
	}
}

func bigInt(limbs []uint64) *big.Int {
	n := new(big.Int)
	for i := len(limbs) - 1; i >= 0; i-- {
		n.Or(n.Lsh(n, 64), new(big.Int).SetUint64(limbs[i]))
	}
	return n
}
