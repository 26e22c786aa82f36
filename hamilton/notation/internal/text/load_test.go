package text

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func oneMiB(string) int { return 1 << 20 }

func TestLoadRefusesALargeFileAtOnce(t *testing.T) {
	path := filepath.Join(t.TempDir(), "large.txt")
	if err := os.WriteFile(path, make([]byte, 1<<20+1), 0o600); err != nil {
		t.Fatal(err)
	}
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	_, err = Load(file, oneMiB)
	if offset, _ := file.Seek(0, io.SeekCurrent); err == nil || err.Error() != "the file is past the limit of 1 MiB" || offset > 64<<10 {
		t.Errorf("got %v after %d bytes", err, offset)
	}
}

type endlessDots struct{}

func (endlessDots) Read(p []byte) (int, error) { return copy(p, strings.Repeat(".", len(p))), nil }

func TestLoadStopsAnEndlessStream(t *testing.T) {
	if _, err := Load(endlessDots{}, oneMiB); err == nil || !strings.Contains(err.Error(), "past the limit") {
		t.Errorf("got %v", err)
	}
}
