//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestInterruptLeavesTheFileAndNothingElse(t *testing.T) {
	folder := t.TempDir()
	old := filepath.Join(folder, "tours.txt")
	if err := os.WriteFile(old, []byte("precious"), 0o600); err != nil {
		t.Fatal(err)
	}
	knight := exec.CommandContext(t.Context(), "knight", "tour", "8", "--all", "-o", old)
	if err := knight.Start(); err != nil {
		t.Fatal(err)
	}
	isWriting := func(entry os.DirEntry) bool {
		info, err := entry.Info()
		return err == nil && entry.Name() != "tours.txt" && info.Size() > 0
	}
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(5 * time.Millisecond) {
		if entries, _ := os.ReadDir(folder); slices.ContainsFunc(entries, isWriting) {
			break
		} else if time.Now().After(deadline) {
			t.Fatal("no temporary file appeared")
		}
	}
	if err := knight.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if err := knight.Wait(); knight.ProcessState.ExitCode() != 130 {
		t.Errorf("got %v, want exit code 130", err)
	}
	entries, _ := os.ReadDir(folder)
	if contents, _ := os.ReadFile(old); len(entries) != 1 || string(contents) != "precious" {
		t.Errorf("the folder holds %v, and the file %.20q", entries, contents)
	}
}

// runWith runs knight with some variables changed, and returns all that it prints.
func runWith(t *testing.T, variables []string, args ...string) string {
	t.Helper()
	knight := exec.CommandContext(t.Context(), "knight", args...)
	knight.Env = append(os.Environ(), variables...)
	output, err := knight.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %.500s", err, output)
	}
	return string(output)
}

func TestGraphvizCacheGuardIsInitialisedFirst(t *testing.T) {
	trace := runWith(t, []string{"GODEBUG=inittrace=1"}, "--version")
	guard, graphviz := strings.Index(trace, "/internal/gvcache @"), strings.Index(trace, "go-graphviz/internal/wasm @")
	if guard < 0 || graphviz < guard {
		t.Errorf("the order is wrong:\n%s", trace)
	}
}

// The shared cache holds a truncated file, on which go-graphviz panics, and the user's own cache cannot be made.
func TestUnusableGraphvizCachesDoNotStopAPicture(t *testing.T) {
	home, shared := t.TempDir(), t.TempDir()
	runWith(t, []string{"HOME=" + home, "XDG_CACHE_HOME=" + filepath.Join(home, "Library", "Caches")}, "--version")
	if err := os.Rename(filepath.Join(home, "Library", "Caches", "knight", "go-graphviz"), filepath.Join(shared, "go-graphviz")); err != nil {
		t.Fatal(err)
	}
	cached, _ := filepath.Glob(filepath.Join(shared, "go-graphviz", "*", "*"))
	if len(cached) == 0 {
		t.Skip("WebAssembly is interpreted on this processor, so nothing is cached")
	}
	for _, file := range cached {
		if err := os.Truncate(file, 100); err != nil {
			t.Fatal(err)
		}
	}
	if picture := runWith(t, []string{"TMPDIR=" + shared, "HOME=" + os.DevNull, "XDG_CACHE_HOME="}, "draw", "3"); !strings.Contains(picture, "<svg") {
		t.Errorf("got %.200s", picture)
	}
}

func TestTemporaryFolderIsGivenBack(t *testing.T) {
	if folder := os.TempDir(); filepath.Base(folder) == "knight" || strings.HasPrefix(folder, os.DevNull) {
		t.Errorf("the temporary folder is still %s", folder)
	}
}
