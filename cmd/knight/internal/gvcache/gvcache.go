// Package gvcache keeps go-graphviz away from a cache folder that it cannot use.
//
// As it is initialised, go-graphviz compiles its WebAssembly into a cache under
// the temporary folder, and panics if it cannot write there: for instance,
// because another user ran it first. This package points the temporary folder
// at the user's own cache for that moment. It is initialised earlier because its
// import path sorts first, and it imports nothing that go-graphviz does not.
package gvcache

import (
	"os"
	"path/filepath"
	"runtime"
)

var original, wasSet = os.LookupEnv(variable())

func init() { _ = os.Setenv(variable(), folder()) } // the name is valid

// Restore gives the temporary folder back. Call it once go-graphviz is initialised.
func Restore() {
	if wasSet {
		_ = os.Setenv(variable(), original)
	} else {
		_ = os.Unsetenv(variable())
	}
}

// variable is the one that [os.TempDir] reads.
func variable() string {
	if runtime.GOOS == "windows" {
		return "TMP"
	}
	return "TMPDIR"
}

// folder returns the user's cache folder if it can be written. Otherwise it
// returns a path that cannot be made, which turns the cache off.
func folder() string {
	if cache, err := os.UserCacheDir(); err == nil {
		own := filepath.Join(cache, "knight")
		if used := filepath.Join(own, "go-graphviz"); os.MkdirAll(used, 0o700) == nil && writable(used) {
			return own
		}
	}
	return filepath.Join(os.DevNull, "none")
}

// writable reports whether a file can be written in the folder, and in each folder below it.
func writable(folder string) bool {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return false
	}
	for _, entry := range entries {
		if entry.IsDir() && !writable(filepath.Join(folder, entry.Name())) {
			return false
		}
	}
	probe, err := os.CreateTemp(folder, "probe")
	if err != nil {
		return false
	}
	_, err = probe.WriteString("probe")
	closed, removed := probe.Close(), os.Remove(probe.Name())
	return err == nil && closed == nil && removed == nil
}
