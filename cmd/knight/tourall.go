package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"time"

	"example.com/knight/hamilton"
)

// flushInterval is how often a list of tours is passed on, when they come slowly.
const flushInterval = 20 * time.Millisecond

// listAll streams every tour, or the first --limit of them.
func (j *tourJob) listAll(ctx context.Context) error {
	tours, err := hamilton.All(ctx, j.problem, j.options)
	if err != nil {
		return err
	}
	// The solver refutes at once many a board that listing would search for ever.
	result, err := hamilton.Solve(ctx, j.problem, j.options)
	if err != nil {
		return err
	}
	if result.Status == hamilton.Impossible {
		remark("No tour: %s.", result.Reason)
		return j.nothingWritten(errNo)
	}
	var listed int64
	var unfinished error
	err = j.output.write(func(w io.Writer) (err error) {
		switch listed, err = j.writeTours(w, tours); {
		case err == nil && listed == 0:
			return errNo
		case !errors.Is(err, hamilton.ErrUnfinished):
			return err
		}
		if unfinished = err; listed == 0 || j.output.wouldReplace() {
			return errUndecided
		}
		return nil
	})
	if unfinished != nil {
		remark("Undecided: %v; tours so far: %d.", unfinished, listed)
	}
	switch {
	case errors.Is(err, errNo):
		remark("No tour: the search has tried every way.")
		return j.nothingWritten(err)
	case errors.Is(err, errUndecided):
		return j.nothingWritten(err)
	case err == nil && unfinished != nil:
		return errUndecided
	}
	return err
}

func (j *tourJob) writeTours(w io.Writer, tours iter.Seq2[hamilton.Tour, error]) (listed int64, err error) {
	var flushed time.Time
	for tour, err := range tours {
		if err != nil {
			return listed, err
		}
		if listed > 0 && j.output.format == "grid" {
			fmt.Fprintln(w)
		}
		if j.output.format == "json" {
			err = j.encoder.WriteResult(w, hamilton.Result{Status: hamilton.Found, Tour: tour})
		} else {
			err = j.encoder.WriteTour(w, tour.All())
		}
		if buffer, ok := w.(interface{ Flush() error }); ok && err == nil && time.Since(flushed) > flushInterval {
			err, flushed = buffer.Flush(), time.Now()
		}
		if listed++; err != nil || listed == j.limit {
			return listed, err
		}
	}
	return listed, nil
}
