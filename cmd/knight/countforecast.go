package main

import (
	"math"
	"time"

	"github.com/spf13/cobra"

	"example.com/knight/hamilton"
	"example.com/knight/internal/words"
)

// A forecaster says how long a count will take, and says so again if it turns out to be well off.
type forecaster struct {
	cmd     *cobra.Command
	bar     *progressBar
	started time.Time
	next    time.Duration // it keeps quiet until then
	total   time.Duration // as last forecast
}

func newForecaster(cmd *cobra.Command, bar *progressBar) *forecaster {
	return &forecaster{cmd: cmd, bar: bar, started: time.Now(), next: 3 * time.Second}
}

// update suits [hamilton.Options.Progress].
func (f *forecaster) update(progress hamilton.Progress) {
	if f.isNews(time.Since(f.started), progress.Left) {
		f.bar.clear()
		note(f.cmd, "Forecast: about %s more.", roughly(progress.Left))
	}
	f.bar.update(progress)
}

func (f *forecaster) isNews(elapsed, left time.Duration) bool {
	const worthSaying, wellOff = 5 * time.Second, 1.5
	change := float64(elapsed+left) / float64(f.total)
	if elapsed < f.next || left < worthSaying || change < wellOff && change > 1/wellOff {
		return false
	}
	f.next, f.total = 3*elapsed, elapsed+left
	return true
}

func roughly(d time.Duration) string {
	const day = 24 * time.Hour
	in := func(unit time.Duration, name string) string {
		return words.Count(int64(math.Round(float64(d)/float64(unit))), name)
	}
	switch {
	case d < 90*time.Second:
		d = d.Round(5 * time.Second)
		return in(time.Second, "second")
	case d < 90*time.Minute:
		return in(time.Minute, "minute")
	case d < 2*day:
		return in(time.Hour, "hour")
	}
	return in(day, "day")
}
