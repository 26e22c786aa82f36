package main

import (
	"context"
	"errors"
	"math"
	"runtime/debug"
	"strconv"
	"time"

	"github.com/dustin/go-humanize"

	"example.com/knight/internal/words"
)

// A timeLimit is the value of a --timeout flag. Zero means no limit.
type timeLimit time.Duration

// Set reads a duration such as 90s or 5m. A bare number is of seconds.
func (t *timeLimit) Set(text string) error {
	limit, err := time.ParseDuration(text)
	if err != nil && text != "" && text[len(text)-1] <= '9' {
		limit, err = time.ParseDuration(text + "s")
	}
	if err != nil || limit < 0 {
		return errors.New("give a time such as 500ms, 10s or 5m, or 0 for no limit")
	}
	*t = timeLimit(limit)
	return nil
}

func (t *timeLimit) String() string {
	if *t == 0 {
		return "0"
	}
	return time.Duration(*t).String()
}

func (t *timeLimit) Type() string { return "TIME" }

// start returns a context that ends when the time is up. Call it before reading, which counts as well.
func (t *timeLimit) start(ctx context.Context) (context.Context, context.CancelFunc) {
	if *t == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, time.Duration(*t))
}

// errSlowInput is what readWithin returns when the time is up.
var errSlowInput = errors.New("the time limit was reached while the input was being read")

// shortestRead is given to reading however short the limit is. An ordinary
// file is then always read, and a fault in it is reported as one.
const shortestRead = 250 * time.Millisecond

// readWithin keeps a time limit on reading the input. Neither a blocked read nor
// a parser heeds a context, so read is left running when the time is up.
func readWithin[T any](limit timeLimit, read func() (T, error)) (T, error) {
	if limit == 0 {
		return read()
	}
	var input, none T
	done := make(chan error, 1)
	go func() {
		var err error
		input, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return input, err
	case <-time.After(max(time.Duration(limit), shortestRead)):
		return none, errSlowInput
	}
}

// A memoryLimit is the value of a --max-memory flag, in bytes. Zero means that none was given.
type memoryLimit int64

// Set reads a size such as 500MB or 8GiB.
func (m *memoryLimit) Set(text string) error {
	size, err := humanize.ParseBytes(text)
	if err != nil || size == 0 || size > math.MaxInt64 {
		return errors.New("give a size such as 500MB or 8GiB")
	}
	*m = memoryLimit(size)
	return nil
}

// holdCollector has Go collect garbage before it takes the process far past the limit. The engines count only what they use.
func (m *memoryLimit) holdCollector() {
	const program = 24 << 20
	if *m > 0 && *m < math.MaxInt64-program {
		debug.SetMemoryLimit(int64(*m) + program)
	}
}

func (m *memoryLimit) String() string {
	if *m == 0 {
		return ""
	}
	return words.Bytes(int64(*m))
}

func (m *memoryLimit) Type() string { return "SIZE" }

// An effort is the value of an --effort flag, which multiplies a fixed amount of work. Zero means that none was given.
type effort float64

func (e *effort) Set(text string) error {
	factor, err := strconv.ParseFloat(text, 64)
	if err != nil || !(factor > 0) {
		return errors.New("give a positive number, such as 10 or 0.1")
	}
	*e = effort(factor)
	return nil
}

func (e *effort) String() string {
	if *e == 0 {
		return ""
	}
	return strconv.FormatFloat(float64(*e), 'g', -1, 64)
}

func (e *effort) Type() string { return "N" }
