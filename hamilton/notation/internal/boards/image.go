package boards

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"strings"

	"github.com/disintegration/imaging"

	"example.com/knight/graph"
	"example.com/knight/internal/words"
)

// ReadImage makes squares of what is dark, or of what is light if the options invert it.
func ReadImage(contents, kind string, options Options) (*Reading, error) {
	header, _, err := image.DecodeConfig(strings.NewReader(contents))
	switch {
	case err != nil:
		return nil, fmt.Errorf("the %s is damaged: %w", kind, err)
	case int64(header.Width)*int64(header.Height) > graph.MaxMaskCells:
		return nil, fmt.Errorf("an image of %d×%d pixels is past the limit of %s", header.Width, header.Height, words.Count(graph.MaxMaskCells, "pixel"))
	case options.Size == 0 && kind != "PNG":
		return nil, fmt.Errorf("the file is a %s: %w", kind, ErrNeedsSize)
	}
	decoded, err := imaging.Decode(strings.NewReader(contents), imaging.AutoOrientation(true))
	if err != nil {
		return nil, fmt.Errorf("the %s is damaged: %w", kind, err)
	}
	pixels, ok := decoded.(image.RGBA64Image)
	if !ok || decoded.Bounds().Empty() {
		return nil, fmt.Errorf("the %s is damaged: it has no pixels", kind)
	}
	p, tone := picture{pixels, pixels.Bounds(), pixels.Bounds().Size(), options.Invert}, "dark"
	if kind == "GIF" { // its first frame may fill only part of it
		p.size = image.Pt(header.Width, header.Height)
	}
	if options.Invert {
		tone = "light"
	}
	if options.Size == 0 {
		board, err := p.pixelForCell()
		return &Reading{Board: board, Remarks: []string{"a PNG, in which each " + tone + " pixel is a square"}}, err
	}
	board, err := p.trace(options.Size)
	if err == nil && board.Len() == 0 {
		err = errors.New("the image traces to no squares, since no cell is mostly " + tone + ": trace it larger, or invert it")
	}
	return &Reading{Board: board, Remarks: []string{fmt.Sprintf("traced from a %s of %d×%d pixels, whose %s parts are squares", kind, p.size.X, p.size.Y, tone)}}, err
}

type picture struct {
	pixels  image.RGBA64Image
	painted image.Rectangle
	size    image.Point
	invert  bool
}

// isDark weighs red, green and blue as the eye does, on a white ground.
func isDark(c color.RGBA64) bool {
	return (299*int(c.R)+587*int(c.G)+114*int(c.B))/1000+0xffff-int(c.A) < 0x8000
}

// pixelForCell takes an image of one dark and one light colour.
func (p picture) pixelForCell() (*graph.Board, error) {
	var tones [2]color.RGBA64 // light and dark; zero until seen
	var stray error
	board, err := graph.Mask(p.size.Y, p.size.X, func(s graph.Square) bool {
		c, tone := p.pixels.RGBA64At(s.Col, s.Row), &tones[0]
		if isDark(c) {
			tone = &tones[1]
		}
		if tone.A == 0 {
			*tone = c
		} else if c.A != 0 && c != *tone && stray == nil {
			stray = fmt.Errorf("the image has more than one dark and one light colour, as at pixel %v, like a screenshot or a photo: %w", s, ErrNeedsSize)
		}
		return isDark(c) != p.invert
	})
	return board, errors.Join(err, stray)
}

// trace lays cells over the image, so many along its longer side, and gives each the tone of most of its area.
func (p picture) trace(size int) (*graph.Board, error) {
	width, height := p.size.X, p.size.Y
	cells := func(pixels int) int {
		return max(1, int(float64(pixels)*float64(size)/float64(max(width, height))+0.5))
	}
	rows, cols := cells(height), cells(width)
	// Lengths are in units of which a cell has width or height, and a pixel has cols or rows.
	return graph.Mask(rows, cols, func(s graph.Square) bool {
		left, top, lead := s.Col*width, s.Row*height, 0
		for y := top / rows; y*rows < top+height; y++ {
			tall := min((y+1)*rows, top+height) - max(y*rows, top)
			for x := left / cols; x*cols < left+width; x++ {
				area := tall * (min((x+1)*cols, left+width) - max(x*cols, left))
				if dark := image.Pt(x, y).In(p.painted) && isDark(p.pixels.RGBA64At(x, y)); dark == p.invert {
					area = -area
				}
				lead += area
			}
		}
		return lead > 0
	})
}
