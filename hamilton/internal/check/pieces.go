package check

// This file holds the rules that remove squares and count the pieces left.

type piece struct {
	door      int32 // a removed square to which it has a move that is not barred
	moreDoors bool
	hasEnd    bool
}

// piecesWithout removes the squares and the outside, and follows the moves that are not barred.
func (c *checker) piecesWithout(squares []int32) []piece {
	const unseen, seen, removed = 0, 1, 2
	state := make([]uint8, c.outside)
	for _, u := range squares {
		state[u] = removed
	}
	var pieces []piece
	var current piece
	var stack []int32
	reach := func(v int32, known verdict) {
		switch {
		case known == barred:
		case v == c.outside:
			current.hasEnd = current.hasEnd || known == forced
		case state[v] == removed:
			current.moreDoors = current.moreDoors || current.door >= 0 && current.door != v
			current.door = v
		case state[v] == unseen:
			state[v] = seen
			stack = append(stack, v)
		}
	}
	for first := range c.outside {
		if state[first] != unseen {
			continue
		}
		current = piece{door: -1}
		for reach(first, free); len(stack) > 0; {
			u := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			c.eachMove(u, reach)
		}
		pieces = append(pieces, current)
	}
	return pieces
}

// cut finds more pieces than a cycle has gaps between the removed nodes to put them in.
func (c *checker) cut(squares []int32) (bool, *Fault) {
	removed := make([]bool, c.outside+1)
	gaps := 0
	if c.ends != nil || len(squares) == 0 {
		removed[c.outside] = true
		gaps = 1
	}
	for _, u := range squares {
		gaps++
		c.eachMove(u, func(v int32, known verdict) {
			if removed[v] && known == forced {
				gaps--
			}
		})
		removed[u] = true
	}
	if pieces := len(c.piecesWithout(squares)); pieces <= gaps {
		return false, faultAt(0, "the cut leaves %d pieces, and a tour can join %d", pieces, gaps)
	}
	return true, nil
}

// colour is a cut at every square an even number of moves from the given one.
func (c *checker) colour(nodes []int32) (bool, *Fault) {
	if len(nodes) != 1 {
		return false, faultAt(0, "it does not name one square")
	}
	var squares []int32
	for v, distance := range c.graph.Distances(nodes[0]) {
		if distance >= 0 && distance%2 == 0 {
			squares = append(squares, int32(v))
		}
	}
	return c.cut(squares)
}

// pockets finds that a path needs more than two ends: a piece with one door must hold one.
func (c *checker) pockets(doors []int32) (bool, *Fault) {
	if c.ends == nil {
		return false, faultAt(0, "a closed tour has no ends to count")
	}
	ends := 0
	for _, known := range c.ends {
		if known == forced {
			ends++
		}
	}
	for _, p := range c.piecesWithout(doors) {
		if !p.moreDoors && !p.hasEnd {
			ends++
		}
	}
	if ends <= 2 {
		return false, faultAt(0, "the pockets call for %d ends, and a tour has 2", ends)
	}
	return true, nil
}
