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
		var carry, more uint64
		for j, y := range b {
			high, low := bits.Mul64(x, y)
			low, more = bits.Add64(low, carry, 0)
			high += more
			sum[i+j], more = bits.Add64(sum[i+j], low, 0)
			carry = high + more
		}
		for j := i + len(b); carry != 0; j++ {
			sum[j], carry = bits.Add64(sum[j], carry, 0)
		}
	}
}

func bigInt(limbs []uint64) *big.Int {
	words := make([]big.Word, 0, len(limbs)*64/bits.UintSize)
	for _, limb := range limbs {
		for shift := 0; shift < 64; shift += bits.UintSize {
			words = append(words, big.Word(limb>>shift))
		}
	}
	return new(big.Int).SetBits(words)
}
