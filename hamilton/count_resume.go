package hamilton

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/knight/hamilton/internal/count"
	"example.com/knight/hamilton/internal/question"
	"example.com/knight/internal/words"
)

// maxResumeBytes is far more than the parts of any count take.
const maxResumeBytes = 500_000_000

// newLedger ties a ledger to everything that decides the count.
func (r *run) newLedger(q *question.Question, byStart bool) *count.Ledger {
	var size []int64
	if board := q.Graph.Board; board != nil {
		size = []int64{int64(board.Rows()), int64(board.Cols())}
	}
	asked := count.Fingerprint(size, q.Graph.IDs, q.Graph.Offsets, q.Graph.Targets, int32(q.Kind), q.Start, q.End, q.Required, q.Clues,
		[]byte(q.Symmetry), byStart, r.options.ByMove, r.options.Distinct)
	return &count.Ledger{Question: asked, Shard: r.options.Shard, Shards: r.options.Shards, Name: r.options.Resume}
}

// A resumeFile keeps a ledger. It is not written to until all that it holds is known to belong, and there is work to add.
type resumeFile struct {
	path   string
	stored []byte // as it was read
	lines  []byte // as it should be before more are added: UTF-8, and ending in a newline
	file   *os.File
}

// openResumeFile reads the file into the ledger, or starts it if there is none.
func openResumeFile(path string, ledger *count.Ledger) (*resumeFile, error) {
	f := &resumeFile{path: path}
	ledger.Open, ledger.Snapshots = f.openToAdd, path
	if err := f.read(); errors.Is(err, fs.ErrNotExist) {
		f.lines = ledger.Header()
		_, err = f.openToAdd()
		return f, err
	} else if err != nil {
		return nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), f.stored)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, err)
	}
	whole, err := ledger.Read(text)
	if f.lines = text[:whole]; whole > 0 && text[whole-1] != '\n' {
		f.lines = append(f.lines, '\n')
	}
	return f, err
}

func (f *resumeFile) read() error {
	file, err := os.Open(f.path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // nothing was written
	if f.stored, err = io.ReadAll(io.LimitReader(file, maxResumeBytes+1)); len(f.stored) > maxResumeBytes {
		return fmt.Errorf("%s is over %s, which is too large to be the work of a count", f.path, words.Bytes(maxResumeBytes))
	}
	return err
}

func (f *resumeFile) openToAdd() (_ io.Writer, err error) {
	if f.file != nil {
		return f.file, nil
	}
	if info, err := os.Stat(f.path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s lacks some of the parts, and is not a file in which more can be kept", f.path)
	}
	missing, intact := bytes.CutPrefix(f.lines, f.stored)
	if !intact {
		if missing, err = nil, f.mend(); err != nil {
			return nil, err
		}
	}
	if f.file, err = os.OpenFile(f.path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666); err != nil { //nolint:gosec // as any output, less the umask
		return nil, err
	}
	_, err = f.file.Write(missing)
	return f.file, err
}

// mend takes off a line that was cut short, or replaces a file in another encoding. A kill meanwhile loses nothing.
func (f *resumeFile) mend() error {
	if bytes.HasPrefix(f.stored, f.lines) {
		return os.Truncate(f.path, int64(len(f.lines)))
	}
	path, err := filepath.EvalSymlinks(f.path)
	if err != nil {
		return err
	}
	mended, err := os.CreateTemp(filepath.Dir(path), ".knight-")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(mended.Name()) }() // it is there only after a failure
	_, err = mended.Write(f.lines)
	if err := errors.Join(err, mended.Sync(), mended.Close()); err != nil {
		return err
	}
	return os.Rename(mended.Name(), path)
}

func (f *resumeFile) close() error {
	if f == nil || f.file == nil {
		return nil
	}
	return f.file.Close()
}
