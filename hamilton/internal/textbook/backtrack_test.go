package textbook_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/knight/hamilton"
)

// recursive is the backtracking search as the textbooks print it, with counters.
type recursive struct {
	side       int
	rows, cols [8]int
	board      [8][8]int // step numbers from 1
	work       [3]int64  // attempts, placements and backtracks
}

func runRecursive(side int, order []int) *recursive {
	r := &recursive{side: side, work: [3]int64{1, 1, 0}}
	for i, position := range order {
		r.rows[i] = []int{2, 1, -1, -2, -2, -1, 1, 2}[position]
		r.cols[i] = []int{1, 2, 2, 1, -1, -2, -2, -1}[position]
	}
	r.board[0][0] = 1
	r.extend(0, 0, 2)
	return r
}

func (r *recursive) extend(row, col, step int) bool {
	if step > r.side*r.side {
		return true
	}
	for i := range 8 {
		r.work[0]++
		if y, x := row+r.rows[i], col+r.cols[i]; y >= 0 && y < r.side && x >= 0 && x < r.side && r.board[y][x] == 0 {
			r.board[y][x] = step
			r.work[1]++
			if r.extend(y, x, step+1) {
				return true
			}
			r.board[y][x] = 0
			r.work[2]++
		}
	}
	return false
}

var classicOrder = []int{0, 1, 2, 3, 4, 5, 6, 7}

func backtrackFromCorner(tb testing.TB, side int, order []int) (tour []int64, work [3]int64) {
	p := hamilton.Problem{Graph: rectangle(side, side), Start: hamilton.At(0)}
	got := solve(tb, p, hamilton.Options{Algorithm: hamilton.Backtrack, MoveOrder: order})
	return slices.Collect(got.Tour.All()), [3]int64{got.Stats.Attempts, got.Stats.Placements, got.Stats.Backtracks}
}

func TestBacktrackDoesTheKnownWork(t *testing.T) {
	for side, want := range map[int][3]int64{
		5: {70625, 8840, 8815},
		6: {1985213, 248169, 248133},
		7: {57209234, 7151179, 7151130},
		8: {66005602, 8250733, 8250669},
	} {
		if _, got := backtrackFromCorner(t, side, nil); got != want {
			t.Errorf("%d×%[1]d: attempts, placements and backtracks are %v, want %v", side, got, want)
		}
	}
}

func TestBacktrackIsTheRecursiveSearchInAnyMoveOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 30 {
		order := random.Perm(8)
		want := runRecursive(5, order)
		tour, work := backtrackFromCorner(t, 5, order)
		if work != want.work || len(tour) != 25 {
			t.Fatalf("order %v: the work is %v, want %v", order, work, want.work)
		}
		for i, id := range tour {
			if step := want.board[id/5][id%5]; step != i+1 {
				t.Fatalf("order %v: square %d is step %d, want %d", order, id, i+1, step)
			}
		}
	}
}

func BenchmarkBacktrack8x8(b *testing.B) {
	b.Run("backtrack", func(b *testing.B) {
		for b.Loop() {
			backtrackFromCorner(b, 8, nil)
		}
	})
	b.Run("recursive", func(b *testing.B) {
		for b.Loop() {
			runRecursive(8, classicOrder)
		}
	})
}
