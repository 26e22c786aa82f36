package hamilton

import (
	"math"
	"math/big"
	"strings"

	"example.com/knight/hamilton/internal/estimate"
)

// An Interval is a number as far as it is known: with 95% confidence, the truth lies from Low to High.
// The numbers are big, since a large board has more tours than a float64 can hold.
type Interval struct {
	_ [0]func()

	Value, Low, High *big.Float
}

// Exact reports whether the number was counted or proved. A count then has all its digits.
func (i *Interval) Exact() bool { return i.Low.Cmp(i.High) == 0 }

// Text returns the three numbers in decimal, as in "1.07e26" or "0.0732", with as many digits as the interval's width
// calls for. An exact count is written in full.
func (i *Interval) Text() (value, low, high string) {
	text := func(x *big.Float) string { return x.Text('g', -1) }
	if !i.Exact() {
		ratio, _ := new(big.Float).Quo(i.Low, i.High).Float64()
		digits := 2 + int(math.Ceil(-math.Log10(1-ratio)))
		text = func(x *big.Float) string { return plainExponent.Replace(x.Text('g', digits)) }
	} else if i.Value.IsInt() {
		text = func(x *big.Float) string { return x.Text('f', 0) }
	}
	return text(i.Value), text(i.Low), text(i.High)
}

var plainExponent = strings.NewReplacer("e+0", "e", "e+", "e")

func certainly(x *big.Float) *Interval {
	return &Interval{Value: x, Low: new(big.Float).Copy(x), High: new(big.Float).Copy(x)}
}

func exactly(n *big.Int) *Interval { return certainly(new(big.Float).SetInt(n)) }

func exactShare(part, whole *big.Int) *Interval {
	const asFloat64 = 53
	return certainly(new(big.Float).SetPrec(asFloat64).SetRat(new(big.Rat).SetFrac(part, whole)))
}

func around(f estimate.Finding) *Interval {
	return &Interval{Value: exponential(f.Log), Low: exponential(f.Log - f.Margin), High: exponential(f.Log + f.Margin)}
}

func (i *Interval) upToOne() *Interval {
	for _, x := range []*big.Float{i.Value, i.Low, i.High} {
		if x.Cmp(big.NewFloat(1)) > 0 {
			x.SetInt64(1)
		}
	}
	return i
}

func exponential(x float64) *big.Float {
	whole, fraction := math.Modf(x / math.Ln2)
	return new(big.Float).SetMantExp(big.NewFloat(math.Exp2(fraction)), int(whole))
}

func logarithm(n *big.Int) float64 {
	mantissa := new(big.Float)
	exponent := new(big.Float).SetInt(n).MantExp(mantissa)
	m, _ := mantissa.Float64()
	return math.Log(m) + float64(exponent)*math.Ln2
}
