// Package budget says how much memory an engine's tables may take.
package budget

import (
	"sync"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/pbnjay/memory"
)

// Memory returns the limit in bytes: the one asked for, or if that is zero,
// half of the machine's memory, or of the container's if that has less.
func Memory(asked int64) int64 {
	if asked > 0 {
		return asked
	}
	return safeShare()
}

// safeShare is worked out once, since that takes longer than touring a small board.
var safeShare = sync.OnceValue(func() int64 {
	const least = 256 << 20 // also serves a system that does not tell its memory
	share := max(memory.TotalMemory()/2, least)
	if contained, err := memlimit.FromCgroup(); err == nil {
		share = min(share, contained/2)
	}
	return int64(share)
})
