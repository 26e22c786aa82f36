package main

import (
	"testing"
	"time"
)

func TestAForecastIsRepeatedOnlyIfItWasWellOff(t *testing.T) {
	f := newForecaster(nil, nil)
	for _, c := range []struct {
		elapsed, left time.Duration
		want          string
	}{
		{time.Second, time.Hour, ""},
		{3 * time.Second, 2 * time.Second, ""},
		{4 * time.Second, 10 * time.Minute, "10 minutes"},
		{5 * time.Second, 5 * time.Hour, ""},
		{time.Minute, 11 * time.Minute, ""},
		{2 * time.Minute, 42 * time.Second, "40 seconds"},
		{time.Hour, 70 * time.Hour, "3 days"},
	} {
		got := ""
		if f.isNews(c.elapsed, c.left) {
			got = roughly(c.left)
		}
		if got != c.want {
			t.Errorf("after %v, with %v left: got %q, want %q", c.elapsed, c.left, got, c.want)
		}
	}
}
