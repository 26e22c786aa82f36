package hamilton_test

import (
	"flag"
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/knight/hamilton"
)

var (
	coverageBoards = flag.Int("coverage-boards", 0, "how many random boards TestIntervalsHoldTheTruth takes")
	coverageEffort = flag.Float64("coverage-effort", 1, "the effort of its estimates")
)

// countableBoard returns a strip, a board with holes, or rooms joined by narrow doors.
func countableBoard(r *rand.Rand, family string) []string {
	rows, cols, holes := 5+r.IntN(2), 6+r.IntN(5), 0.04+0.14*r.Float64()
	switch family {
	case "strip":
		rows, holes = 3+r.IntN(3), 0.04*float64(r.IntN(2))
		cols = 7 + r.IntN(100/rows-6)
	case "rooms":
		rows, cols, holes = 4+r.IntN(2), 10+r.IntN(9), 0
	}
	cells := make([][]byte, rows)
	for row := range cells {
		cells[row] = []byte(strings.Repeat(".", cols))
		for col := range cols {
			if r.Float64() < holes {
				cells[row][col] = '#'
			}
		}
	}
	for wall := 4 + r.IntN(3); family == "rooms" && wall < cols-5; wall += 6 + r.IntN(2) {
		door, height := r.IntN(rows), 1+r.IntN(2)
		for row := range cells {
			if row < door || row >= door+height {
				cells[row][wall], cells[row][wall+1] = '#', '#' // a knight leaps a thinner wall
			}
		}
	}
	var board []string
	for _, row := range cells {
		board = append(board, string(row))
	}
	return board
}

func holds(i *hamilton.Interval, truth *big.Rat) bool {
	x := new(big.Float).SetRat(truth)
	return i.Low.Cmp(x) <= 0 && x.Cmp(i.High) <= 0
}

// The walk is on its own here, though each of these boards would be counted exactly.
func TestIntervalsHoldTheTruth(t *testing.T) {
	if *coverageBoards == 0 {
		t.Skip("this takes minutes: give -coverage-boards")
	}
	hamilton.LeaveToTheWalk(t, hamilton.Any, hamilton.Closed)
	r, tally := rand.New(rand.NewPCG(1, 1)), map[string]int{}
	var intervals, held, declined int
	for done := 0; done < *coverageBoards; {
		family := []string{"strip", "holes", "rooms"}[done%3]
		board := countableBoard(r, family)
		p := hamilton.Problem{Graph: maskOf(board...)}
		if first, err := hamilton.Solve(t.Context(), p, hamilton.Options{}); err != nil || first.Status != hamilton.Found {
			continue
		}
		done++
		e := mustEstimate(t, p, hamilton.Options{Seed: int64(done), Effort: *coverageEffort})
		if e.Any == nil {
			t.Logf("%s: %s", strings.Join(board, "/"), e.Reason)
			declined++
			tally[family+" declined"]++
			continue
		}
		paths, closed := mustCount(t, p), mustCount(t, hamilton.Problem{Graph: p.Graph, Kind: hamilton.Closed})
		closing := new(big.Int).Mul(closed, big.NewInt(int64(p.Graph.Nodes().Len())))
		truths := []*big.Rat{new(big.Rat).SetInt(paths), new(big.Rat).SetInt(closed), new(big.Rat).SetFrac(closing, paths)}
		for i, interval := range []*hamilton.Interval{e.Any, e.Closed, e.ClosedShare} {
			name, right := []string{"paths", "closed", "share"}[i], holds(interval, truths[i])
			if !right {
				t.Logf("%s: %s from %.5g to %.5g misses %.5g", strings.Join(board, "/"), name, interval.Low, interval.High, new(big.Float).SetRat(truths[i]))
			} else if interval.Exact() {
				continue // a proved 0 says nothing of the walk
			} else {
				held++
			}
			intervals++
			tally[fmt.Sprint(name, " held ", right)]++
		}
	}
	t.Logf("%d of %d intervals hold the truth, and %d boards are declined: %v", held, intervals, declined, tally)
	if 10*held < 9*intervals || 10*declined > *coverageBoards {
		t.Error("at least 90% should hold it, and at most a tenth be declined")
	}
}
