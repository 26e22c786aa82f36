package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"
)

// outputFlags say where a command's result goes, and in what format. A command
// calls register when it is made, prepare before its work, and write after it.
type outputFlags struct {
	format string // settled by prepare
	title  string
	path   string // empty for standard output

	formats []string
	file    destination
}

// formatOfExtension lists the extensions that are not a format's own name.
var formatOfExtension = map[string]string{"gv": "dot", "g6": "graph6", "col": "dimacs", "jsonl": "json", "ndjson": "json"}

// convertedExtensions are those that rsvg-convert, or a program after it, makes from an SVG.
var convertedExtensions = []string{"png", "pdf", "ps", "eps", "jpg", "jpeg", "gif", "webp"}

// register adds -o and --format, and --title if a format is a picture. The first format is the default.
func (o *outputFlags) register(cmd *cobra.Command, formats ...string) {
	o.formats = formats
	flags := cmd.Flags()
	flags.StringVarP(&o.path, "output", "o", "", "write to `FILE`, whose extension sets the default format")
	flags.StringVar(&o.format, "format", "", fmt.Sprintf("the `FORMAT`: %s (default %s)", oneOf(formats), formats[0]))
	_ = cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
	if slices.Contains(formats, "svg") {
		flags.StringVar(&o.title, "title", "", "put `TEXT` on the picture as its title")
	}
}

// prepare settles the format, and makes sure that the destination can be written.
func (o *outputFlags) prepare() (err error) {
	if o.format, err = o.chooseFormat(); err != nil {
		return err
	}
	if o.title != "" && !o.isPicture() {
		return fmt.Errorf("--title is for pictures, and the format is %s; add --format svg", o.format)
	}
	if isStandardOutput(o.path) {
		o.path = ""
	} else if o.file, err = findDestination(o.path); err != nil {
		return fmt.Errorf("cannot write %s: %w", o.path, causeOf(err))
	}
	return nil
}

// isStandardOutput also knows it by a name such as /dev/stdout, so that a file it is appending to is not replaced.
func isStandardOutput(path string) bool {
	named, errNamed := os.Stat(path)
	standard, errStandard := os.Stdout.Stat()
	return path == "" || path == "-" || errNamed == nil && errStandard == nil && os.SameFile(named, standard)
}

func (o *outputFlags) chooseFormat() (string, error) {
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(o.path), "."))
	if slices.Contains(convertedExtensions, extension) {
		return "", fmt.Errorf("cannot write .%s files: write an SVG, and convert it with rsvg-convert", extension)
	}
	if given := strings.ToLower(o.format); given != "" {
		if !slices.Contains(o.formats, given) {
			return "", fmt.Errorf("unknown format %q: this command writes %s", o.format, oneOf(o.formats))
		}
		return given, nil
	}
	if extension == "" || extension == "txt" && o.formats[0] != "svg" {
		return o.formats[0], nil
	}
	if format := cmp.Or(formatOfExtension[extension], extension); slices.Contains(o.formats, format) {
		return format, nil
	}
	return "", fmt.Errorf("cannot write .%s files: this command writes %s; change the extension, or give --format", extension, oneOf(o.formats))
}

func (o *outputFlags) isPicture() bool { return o.format == "svg" || o.format == "dot" }

// onTerminal reports whether a person will read the result as it is printed.
func (o *outputFlags) onTerminal() bool { return o.path == "" && isTerminal(os.Stdout) }

// write sends a complete result to its destination. The writer is buffered, and
// remembers a failure, so that a short report need not check each of its writes.
func (o *outputFlags) write(result func(io.Writer) error) error {
	buffered := func(w io.Writer) error {
		buffer := bufio.NewWriterSize(w, 32<<10)
		if err := result(buffer); err != nil {
			return err
		}
		return buffer.Flush()
	}
	var err error
	if o.path == "" {
		err = buffered(os.Stdout)
	} else {
		err = o.file.replace(buffered)
	}
	if cause := causeOf(err); !errors.Is(cause, err) {
		return fmt.Errorf("cannot write %s: %w", cmp.Or(o.path, "to standard output"), cause)
	}
	return err
}

// wouldReplace reports whether a write would take the place of an existing file.
func (o *outputFlags) wouldReplace() bool { return o.file.existing != nil && !o.file.isStream() }

// writeUndecided is write for a result that must not replace an existing file.
// Unless the write fails, it returns errUndecided.
func (o *outputFlags) writeUndecided(result func(io.Writer) error) error {
	if o.wouldReplace() {
		remark("%s is left as it was.", o.path)
		return errUndecided
	}
	return cmp.Or(o.write(result), errUndecided)
}

// writeJSON writes a value on one line.
func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// causeOf strips from a file error the operation and the path, which may be a temporary file's.
func causeOf(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return failure.Err
	}
	return err
}

// oneOf joins words as in "a, b or c".
func oneOf(words []string) string { return english.WordSeries(words, "or") }
