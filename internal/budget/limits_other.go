//go:build !linux

package budget

func addressSpaceLeft() int64 { return unlimited }
