package count

import "slices"

// A half is the tasks of one sweep, and what can be known of them without running it.
type half struct {
	tasks   []task
	guesses []guess // of the layer after each task
	width   int

	// The frontier at the end:
	nodes [MaxWidth]int32 // in each slot
	taken slots
	edges [MaxWidth]int32 // that this half decides at each

	stops []int // how many tasks are done before each split
}

func newHalf(c *circuit, tasks []task, stops []int) *half {
	f, h := newFrontier(c), &half{tasks: tasks, stops: stops, guesses: make([]guess, len(tasks))}
	for i, t := range tasks {
		if f.open(t); f.width > c.maxWidth() {
			break
		}
		f.close()
		h.guesses[i] = f.guess()
	}
	h.width, h.nodes, h.taken = f.width, f.nodes, f.taken
	for s := range h.taken.all() {
		h.edges[s] = f.Degree(f.nodes[s]) - f.undecided[f.nodes[s]]
	}
	return h
}

// slotOf returns the slot of a node that is on the frontier at the end.
func (h *half) slotOf(v int32) uint8 {
	for s := range h.taken.all() {
		if h.nodes[s] == v {
			return s
		}
	}
	return MaxWidth
}

func (h *half) meetsAt(v int32) bool { return h.slotOf(v) < MaxWidth }

// before returns the guess for the layer that task i reads.
func (h *half) before(i int) guess {
	if i == 0 {
		return guess{1, 1}
	}
	return h.guesses[i-1]
}

func (h *half) last() guess { return h.before(len(h.tasks)) }

// A stage is the tasks between one split and the next.
type stage struct{ start, end int }

func (h *half) stage(level int) stage {
	bounds := slices.Concat([]int{0}, h.stops, []int{len(h.tasks)})
	return stage{bounds[level], bounds[level+1]}
}
