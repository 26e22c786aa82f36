package learn

// An order ranks the edges by how much they have had to do with recent conflicts. It is a binary heap.
type order struct {
	activity []float64
	heap     []int32
	slot     []int32 // of each edge in the heap, or none
	reward   float64
}

func (o *order) bump(edge int32) {
	const largest = 1e100
	if o.activity[edge] += o.reward; o.activity[edge] > largest {
		for i := range o.activity {
			o.activity[i] /= largest
		}
		o.reward /= largest
	}
	if o.slot[edge] != none {
		o.rise(edge, o.slot[edge])
	}
}

// decay makes all conflicts so far count for less than those to come.
func (o *order) decay() { o.reward /= 0.95 }

func (o *order) restore(edge int32) {
	if o.slot[edge] == none {
		o.heap = append(o.heap, edge)
		o.rise(edge, int32(len(o.heap)-1))
	}
}

func (o *order) put(edge, slot int32) { o.heap[slot], o.slot[edge] = edge, slot }

func (o *order) rise(edge, slot int32) {
	for ; slot > 0 && o.activity[o.heap[(slot-1)/2]] < o.activity[edge]; slot = (slot - 1) / 2 {
		o.put(o.heap[(slot-1)/2], slot)
	}
	o.put(edge, slot)
}

// pop removes the most active edge.
func (o *order) pop() {
	size := int32(len(o.heap) - 1)
	first, last, slot := o.heap[0], o.heap[size], int32(0)
	for child := int32(1); child < size; slot, child = child, 2*child+1 {
		if child+1 < size && o.activity[o.heap[child+1]] > o.activity[o.heap[child]] {
			child++
		}
		if o.activity[o.heap[child]] <= o.activity[last] {
			break
		}
		o.put(o.heap[child], slot)
	}
	o.put(last, slot)
	o.heap, o.slot[first] = o.heap[:size], none
}

// A pace says when to start again: when the latest lemmas are worse than the usual ones.
type pace struct {
	recent, usual float64
	count, since  int
}

func (p *pace) note(glue int32) {
	p.count++
	p.since++
	p.recent += (float64(glue) - p.recent) / float64(min(p.count, 32))
	p.usual += (float64(glue) - p.usual) / float64(min(p.count, 4096))
}

func (p *pace) isStale() bool { return p.since >= 50 && p.recent > 1.1*p.usual }
