package main

import (
	"os"
	"os/signal"
	"sync"
	"syscall"
)

// unfinished is the temporary file being written, if there is one. Its lock is
// held while that file is created, renamed or removed.
var unfinished struct {
	sync.Mutex
	path string
}

// exitOnInterrupt makes Ctrl-C end the process at once, leaving no temporary
// file. Cancelling a context would not do: neither Graphviz nor a blocked read heeds one.
func exitOnInterrupt() {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		number, _ := (<-signals).(syscall.Signal)
		unfinished.Lock()
		if unfinished.path != "" {
			_ = os.Remove(unfinished.path) // nothing more can be done about a failure
		}
		os.Exit(exitSignal + int(number))
	}()
}
