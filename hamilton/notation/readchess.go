package notation

// readChessList reads chess squares, whatever stands between them.
func readChessList(t *tourText) Answer {
	a := Answer{First: 1, Walk: make([]int64, 0, t.total.squares)}
	count := 0
	for l := range t.lines() {
		for token := range tokensOf(l.text) {
			if token.isSquare(l.text, t.board) {
				a.add(t.board, token.square(t.board), func() string { return token.letters + token.digits })
				count++
			} else if n, ok := wholeNumber(token.digits); ok && count == 0 && token.letters == "" {
				a.First = min(n, 1)
			}
		}
	}
	a.Reading = "a list of " + counted(count, "chess square")
	if walk, ok := joinMoves(a.Walk); ok && a.flaw == "" {
		a.Walk, a.Reading = walk, "a list of "+counted(count/2, "move")+" between chess squares"
	}
	return a
}

// joinMoves turns "a1-b3 b3-c5" into a1 b3 c5. It fails unless most moves start where the last one ended.
func joinMoves(ends []int64) (walk []int64, ok bool) {
	joined := 0
	for i := 2; i < len(ends); i += 2 {
		if ends[i] == ends[i-1] {
			joined++
		}
	}
	if len(ends)%2 != 0 || joined*4 < len(ends) {
		return nil, false
	}
	for i, id := range ends {
		if i == 0 || i%2 == 1 || id != ends[i-1] {
			walk = append(walk, id)
		}
	}
	return walk, true
}
