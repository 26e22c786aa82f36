// Package gvcache keeps go-graphviz away from a cache that it cannot use.
//
// As it is initialised, go-graphviz compiles its WebAssembly into a cache under
// the temporary folder. It panics if it cannot write there, because the disk is
// full or another user ran it first, or if it finds a damaged file. This package
// points the temporary folder at a sound cache of the user's own for that moment.
//
// It is initialised first because its import path sorts earlier, and it imports
// nothing that go-graphviz does not.
package gvcache

import (
	"os"
	"path/filepath"
	"runtime"

	// With go-graphviz's own imports out of the way, no other package's
	// initialisation comes in between and sees the wrong temporary folder.
	_ "github.com/disintegration/imaging"
	_ "github.com/flopp/go-findfont"
	_ "github.com/fogleman/gg"
	_ "github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"
	_ "golang.org/x/image/font/gofont/goregular"
	_ "golang.org/x/image/font/opentype"
)

var (
	original, wasSet = os.LookupEnv(variable())
	inUse            *cache // nil if there is none
)

func init() {
	folder := filepath.Join(os.DevNull, "none") // it cannot be made, which turns the cache off
	if caches, err := os.UserCacheDir(); err == nil {
		own := filepath.Join(caches, "knight")
		if c := (&cache{folder: filepath.Join(own, "go-graphviz")}); c.open() {
			folder, inUse = own, c
		}
	}
	_ = os.Setenv(variable(), folder) // the name is valid
}

// Restore gives the temporary folder back. Call it once go-graphviz is initialised.
func Restore() {
	if wasSet {
		_ = os.Setenv(variable(), original)
	} else {
		_ = os.Unsetenv(variable())
	}
	if inUse != nil {
		inUse.close()
	}
}

// variable is the one that [os.TempDir] reads.
func variable() string {
	if runtime.GOOS == "windows" {
		return "TMP"
	}
	return "TMPDIR"
}
