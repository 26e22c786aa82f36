package budget

import (
	"fmt"
	"os"
	"syscall"
)

// addressSpaceLeft returns how much more the process may map under ulimit -v and ulimit -d.
// Go has reserved hundreds of megabytes by the time that it starts, and crashes if it is refused more.
func addressSpaceLeft() int64 {
	const arena = 64 << 20 // Go maps its heap in blocks of this size
	var mapped, data, other int64
	statm, _ := os.ReadFile("/proc/self/statm")
	_, _ = fmt.Sscan(string(statm), &mapped, &other, &other, &other, &other, &data) // without /proc they stay 0
	left := int64(unlimited)
	for resource, pages := range map[int]int64{syscall.RLIMIT_AS: mapped, syscall.RLIMIT_DATA: data} {
		var limit syscall.Rlimit
		if syscall.Getrlimit(resource, &limit) == nil && limit.Cur < unlimited {
			left = min(left, max(int64(limit.Cur)-pages*int64(os.Getpagesize())-arena, 2*allowance))
		}
	}
	return left
}
