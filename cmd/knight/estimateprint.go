package main

import (
	"fmt"
	"io"
	"math/big"

	"example.com/knight/analysis"
	"example.com/knight/hamilton"
)

// printEstimate prints nothing for a board that was declined.
func printEstimate(w io.Writer, e analysis.BoardEstimate) {
	if e.Any == nil {
		return
	}
	share := "none, since there is no tour"
	if e.ClosedShare != nil {
		share = describeInterval(inPerCent(e.ClosedShare), "%")
	}
	fmt.Fprintf(w, "%s\n  All paths     %s\n  Closed tours  %s\n  Closed share  %s\n", fileLabel(e.Board), describeInterval(e.Any, ""), describeInterval(e.Closed, ""), share)
}

func describeInterval(i *hamilton.Interval, unit string) string {
	value, low, high := i.Text()
	if !i.Exact() {
		return fmt.Sprintf("%-10s (95%% interval: %s to %s)", value+unit, low+unit, high+unit)
	}
	if !i.Value.IsInt() {
		value = i.Value.Text('g', 5)
	}
	return fmt.Sprintf("%-10s (exact)", value+unit)
}

func inPerCent(share *hamilton.Interval) *hamilton.Interval {
	scaled := func(x *big.Float) *big.Float { return new(big.Float).Mul(x, big.NewFloat(100)) }
	return &hamilton.Interval{Value: scaled(share.Value), Low: scaled(share.Low), High: scaled(share.High)}
}
