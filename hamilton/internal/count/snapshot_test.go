package count

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"example.com/knight/hamilton/internal/question"
)

func TestALongSweepResumesFromItsSnapshot(t *testing.T) {
	defer func(work float64, interval time.Duration) { snapshotWork, snapshotInterval = work, interval }(snapshotWork, snapshotInterval)
	snapshotWork, snapshotInterval = 0, 0
	plain := rectQuestion(t, 3, 60, question.Any)
	lopsided := *plain
	lopsided.Start = 0
	for i, q := range []*question.Question{plain, &lopsided, plain} {
		folder, damaged := t.TempDir(), i == 2
		// run counts until so much is done, and returns the steps that it took.
		run := func(until float64, memory int64) (count string, steps int) {
			ctx, stop := context.WithCancel(t.Context())
			defer stop()
			n, _ := Tours(ctx, q, Settings{MaxMemory: memory, Ledger: &Ledger{Snapshots: filepath.Join(folder, "work")}, Progress: func(share float64, _ time.Duration) {
				if steps++; share > until {
					stop()
				}
			}})
			return n.String(), steps
		}
		want, whole := run(2, 1<<30)
		_, before := run(0.7, 1<<30)
		if path := filepath.Join(folder, "work.table1"); damaged {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			text[len(text)/2]++
			before, _ = 0, os.WriteFile(path, text, 0o600)
		}
		got, after := run(2, leastMemory)
		const repeated = 2 // the last step of each sweep
		if left, _ := os.ReadDir(folder); got != want || before+after < whole || before+after > whole+repeated || len(left) > 0 {
			t.Errorf("case %d: counted %s in %d+%d steps, and left %v; want %s in %d", i, got, before, after, left, want, whole)
		}
	}
}
