package gvcache

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math/rand"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A cache is go-graphviz's folder. It holds a folder for each version of the
// compiler, with the compiled files. Beside each of those stands its seal: an
// empty file whose name has the checksum that the file had when it worked.
type cache struct {
	folder string
	sound  []string // the compiled files that match their seals
}

// roomNeeded is a compiled file's size, with some to spare.
const roomNeeded = 8 << 20

// startMark exists from open to close. One that is left over tells of a start that failed.
func (c *cache) startMark() string { return filepath.Join(c.folder, "starting") }

// open removes what is damaged, and reports whether go-graphviz can use the cache without a panic.
func (c *cache) open() bool {
	if os.MkdirAll(c.folder, 0o700) != nil {
		return false
	}
	failed := exists(c.startMark())
	for _, file := range c.files("") {
		if !failed && c.isUntouched(file) {
			c.sound = append(c.sound, file)
		} else if seal, err := sealOf(file); err == nil && exists(seal) {
			c.sound = append(c.sound, file)
		} else if os.RemoveAll(file) != nil {
			return false
		}
	}
	// A sound file may be for another version or processor, which only a failed start reveals.
	if mayWrite := len(c.sound) == 0 || failed; mayWrite && !c.hasRoom() {
		return false
	}
	return os.WriteFile(c.startMark(), nil, 0o600) == nil
}

// isUntouched reports whether the file has not been written since it was sealed, which spares most starts the checksum.
func (c *cache) isUntouched(file string) bool {
	written, err := os.Stat(file)
	return err == nil && slices.ContainsFunc(c.files(".seal"), func(seal string) bool {
		sealed, err := os.Stat(seal)
		return err == nil && strings.HasPrefix(seal, file+".") && sealed.ModTime().After(written.ModTime())
	})
}

// close seals the files that go-graphviz has written. A failure only makes the next start slower.
func (c *cache) close() {
	for _, file := range c.files("") {
		if slices.Contains(c.sound, file) {
			continue
		}
		if seal, err := sealOf(file); err == nil {
			_ = os.WriteFile(seal, nil, 0o600)
		}
	}
	_ = os.Remove(c.startMark())
}

func (c *cache) versionFolders() (folders []string) {
	entries, _ := os.ReadDir(c.folder) // what cannot be listed cannot be read by go-graphviz either
	for _, entry := range entries {
		if entry.IsDir() {
			folders = append(folders, filepath.Join(c.folder, entry.Name()))
		}
	}
	return folders
}

// files lists those with the extension. Compiled files have none.
func (c *cache) files(extension string) (files []string) {
	for _, folder := range c.versionFolders() {
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			if filepath.Ext(entry.Name()) == extension {
				files = append(files, filepath.Join(folder, entry.Name()))
			}
		}
	}
	return files
}

// hasRoom reports whether a compiled file can be written, in whichever folder it may go.
func (c *cache) hasRoom() bool {
	for _, file := range c.files(".tmp") {
		// A process that was killed left it, unless it is so new that one may still be writing it.
		if info, err := os.Stat(file); err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(file)
		}
	}
	folders := c.versionFolders()
	if len(folders) == 0 {
		return canHold(c.folder)
	}
	return !slices.ContainsFunc(folders, func(folder string) bool { return !canHold(folder) })
}

// canHold finds out by trying, since a quota is in no figure for free space. It
// writes noise, which a disk cannot compress.
func canHold(folder string) bool {
	probe, err := os.CreateTemp(folder, "probe.*.tmp")
	if err != nil {
		return false
	}
	_, err = io.CopyN(probe, rand.New(rand.NewSource(1)), roomNeeded)
	return errors.Join(err, probe.Close(), os.Remove(probe.Name())) == nil
}

// sealOf returns the name of the seal that fits what the file now holds.
func sealOf(name string) (string, error) {
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	sum := crc32.NewIEEE()
	_, err = io.Copy(sum, file)
	return fmt.Sprintf("%s.%08x.seal", name, sum.Sum32()), errors.Join(err, file.Close())
}

func exists(name string) bool {
	_, err := os.Stat(name)
	return err == nil
}
