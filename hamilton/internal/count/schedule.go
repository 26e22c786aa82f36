package count

import "slices"

// A schedule puts one half's tasks in their final order.
type schedule struct {
	whole, edges []task
	ready        map[int32]int // how many whole tasks it takes to be done with each meeting node
	wholeDone    int
	tasks        []task
	stops        []int
}

func newSchedule(c *circuit, tasks []task, h *half) *schedule {
	n := countWhole(tasks)
	s := &schedule{whole: withoutIdle(c, tasks[:n]), edges: slices.Clone(tasks[n:]), ready: map[int32]int{}}
	for i, t := range s.whole {
		for _, v := range c.Neighbours(t.node) {
			if h.meetsAt(v) {
				s.ready[v] = i + 1
			}
		}
	}
	return s
}

// withoutIdle drops each whole task that comes after those of all its node's neighbours, as it can in a tilted order.
// The node has left the frontier by then.
func withoutIdle(c *circuit, whole []task) (kept []task) {
	taken := make([]bool, c.Len())
	for _, t := range whole {
		if slices.ContainsFunc(c.Neighbours(t.node), func(v int32) bool { return !taken[v] }) {
			taken[t.node], kept = true, append(kept, t)
		}
	}
	return kept
}

func (s *schedule) exhausted() bool { return s.wholeDone == len(s.whole) && len(s.edges) == 0 }

// settle takes the tasks that are left at the split's nodes, or else the next one, since it is a step that splits a layer.
func (s *schedule) settle(nodes split) {
	before := len(s.tasks)
	for _, v := range nodes {
		s.takeWhole(s.ready[v])
	}
	s.edges = slices.DeleteFunc(s.edges, func(t task) bool {
		due := slices.Contains(nodes, t.node) || slices.Contains(nodes, t.other)
		if due {
			s.tasks = append(s.tasks, t)
		}
		return due
	})
	if len(s.tasks) == before && s.wholeDone < len(s.whole) {
		s.takeWhole(s.wholeDone + 1)
	} else if len(s.tasks) == before {
		s.tasks, s.edges = append(s.tasks, s.edges[0]), s.edges[1:]
	}
	s.stops = append(s.stops, len(s.tasks))
}

func (s *schedule) takeWhole(upTo int) {
	for ; s.wholeDone < upTo; s.wholeDone++ {
		s.tasks = append(s.tasks, s.whole[s.wholeDone])
	}
}

func (s *schedule) half(c *circuit) *half {
	s.takeWhole(len(s.whole))
	return newHalf(c, append(s.tasks, s.edges...), s.stops)
}
