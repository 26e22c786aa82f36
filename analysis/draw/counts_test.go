package draw

import (
	"math/big"
	"testing"
)

func TestShortCount(t *testing.T) {
	for digits, want := range map[string]string{
		"0": "0", "9862": "9862", "524486": "524,486", "999999999": "999,999,999",
		"9996000000": "1.00e10", "13267364410532": "1.33e13",
	} {
		n, _ := new(big.Int).SetString(digits, 10)
		if got := shortCount(n, tileDigits); got != want || n.String() != digits {
			t.Errorf("%s is written %q, want %q, and is left as %v", digits, got, want, n)
		}
	}
}

func TestCountScaleSpansCountsPastAFloat(t *testing.T) {
	huge := func(factor int64) *big.Int { return new(big.Int).Lsh(big.NewInt(factor), 2000) }
	var scale countScale
	for _, factor := range []int64{3, 0, 1, 5} {
		scale.include(huge(factor))
	}
	for factor, want := range map[int64]colour{0: impossibleFill, 1: heat(0), 3: heat(0.5), 5: heat(1)} {
		if got := scale.tile(huge(factor)).fill; got != want {
			t.Errorf("%d×2^2000 is filled %v, want %v", factor, got, want)
		}
	}
}
