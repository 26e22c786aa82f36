package repair

// A step is how a search came to a node from the one before it, the head.
type step uint8

const (
	begin  step = iota
	swap        // the head takes a move to via, which gives up its move to the node
	enter       // the head takes a move to the node, which is switched on
	leave       // the head is switched off, and its last mate was the node, if it had one
	finish      // the head takes a move to the node, which was short too
)

type label struct {
	node, via, parent int32
	distance          int32 // steps, and a toll for each change
	cost              int32 // changes
	step              step
}

// A frontier is Dijkstra's search where a step is either free or pays a toll. A queue for each kind keeps both in order.
type frontier struct {
	labels     []label
	free, paid queue
	marks      []mark
	epoch      int32
	toll       int32
}

type queue struct {
	items []int32
	head  int
}

type mark struct {
	epoch, distance int32
	behind          int32 // the last label to have had the node just behind it, as a count of expansions
}

// start begins a search. Unless afresh, it passes over the nodes that earlier ones reached.
func (f *frontier) start(root, toll int32, afresh bool) {
	if afresh {
		f.epoch++
	}
	f.labels, f.toll = f.labels[:0], toll
	f.free, f.paid = queue{items: f.free.items[:0]}, queue{items: f.paid.items[:0]}
	f.labels, f.free.items = append(f.labels, label{node: root, via: none, parent: none}), append(f.free.items, 0)
	f.marks[root].epoch, f.marks[root].distance = f.epoch, 0
}

// add returns a new label, which it does not queue.
func (f *frontier) add(parent int32, how step, via, node, price int32) int32 {
	from := &f.labels[parent]
	f.labels = append(f.labels, label{node, via, parent, from.distance + 1 + price*f.toll, from.cost + price, how})
	return int32(len(f.labels) - 1)
}

// push queues a step, unless the node has been reached as quickly.
func (f *frontier) push(parent int32, how step, via, node, price int32) {
	if node != none {
		m, distance := &f.marks[node], f.labels[parent].distance+1+price*f.toll
		// A way that is shorter only by its steps is not worth a second visit.
		if m.epoch == f.epoch && m.distance <= distance+f.toll/2 {
			return
		}
		m.epoch, m.distance = f.epoch, distance
	}
	q := &f.free
	if price > 0 {
		q = &f.paid
	}
	q.items = append(q.items, f.add(parent, how, via, node, price))
}

// pop returns the nearest label that is still the best for its node, or none.
func (f *frontier) pop() int32 {
	for {
		q := &f.free
		if q.head == len(q.items) || f.paid.head < len(f.paid.items) && f.distanceAt(&f.paid) < f.distanceAt(q) {
			q = &f.paid
		}
		if q.head == len(q.items) {
			return none
		}
		i := q.items[q.head]
		q.head++
		if at := &f.labels[i]; at.node == none || f.marks[at.node].distance == at.distance {
			return i
		}
	}
}

func (f *frontier) distanceAt(q *queue) int32 { return f.labels[q.items[q.head]].distance }
