package notation

import (
	"errors"
	"fmt"
)

var (
	// ErrAmbiguous is wrapped by the error for a board that can be read in two
	// ways. [BoardOptions.Holes] settles it.
	ErrAmbiguous = errors.New("it is not clear what marks a hole")
	// ErrNeedsSize is wrapped by the error for an image that can be read only with [BoardOptions.Size].
	ErrNeedsSize = errors.New("it must be traced to a size")
	// ErrNotImage is the error for a file that is no image, when [BoardOptions] has a size or inverts it.
	ErrNotImage = errors.New("the file is not a PNG, JPEG or GIF")
	// ErrNotSize is what [ParseSize] returns for text that is not meant as a size.
	ErrNotSize = errors.New("not the size of a board")
)

// A SyntaxError is a fault at one place in a file.
type SyntaxError struct {
	_ [0]func()

	Line, Column int // from 1; columns count characters
	Err          error
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("line %d, column %d: %v", e.Line, e.Column, e.Err)
}

func (e *SyntaxError) Unwrap() error { return e.Err }
