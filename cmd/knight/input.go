package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"example.com/knight/hamilton/notation"
)

// readFile parses the named file, or standard input for "-". An error names the file.
func readFile[T any](name string, parse func(io.Reader) (T, error)) (T, error) {
	file := os.Stdin
	if name != "-" {
		var err error
		if file, err = os.Open(name); err != nil {
			var none T
			return none, fmt.Errorf("cannot read %s: %w", name, causeOf(err))
		}
		defer func() { _ = file.Close() }() // it was only read
	}
	value, err := parse(file)
	if _, placed := errors.AsType[*notation.SyntaxError](err); placed {
		return value, fmt.Errorf("%s, %w", fileLabel(name), err)
	} else if err != nil {
		return value, fmt.Errorf("%s: %w", fileLabel(name), causeOf(err))
	}
	return value, nil
}

func fileLabel(name string) string {
	if name == "-" {
		return "standard input"
	}
	return name
}
