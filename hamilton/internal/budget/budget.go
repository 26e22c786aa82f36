// Package budget says how much memory an engine's tables may take.
package budget

import "github.com/pbnjay/memory"

// Memory returns the limit in bytes: the one asked for, or if that is zero, half of the machine's memory.
func Memory(asked int64) int64 {
	const least = 256 << 20 // also serves a system that does not tell its memory
	if asked > 0 {
		return asked
	}
	return max(int64(memory.TotalMemory()/2), least)
}
