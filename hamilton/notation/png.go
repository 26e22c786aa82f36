package notation

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"

	"example.com/knight/graph"
)

// readPNG makes a square of each dark pixel.
func readPNG(contents string) (Puzzle, error) {
	header, err := png.DecodeConfig(strings.NewReader(contents))
	if err != nil {
		return Puzzle{}, fmt.Errorf("the PNG is damaged: %w", err)
	}
	if int64(header.Width)*int64(header.Height) > graph.MaxMaskCells {
		return Puzzle{}, fmt.Errorf("an image of %d×%d pixels is past the limit of %d cells", header.Width, header.Height, graph.MaxMaskCells)
	}
	decoded, err := png.Decode(strings.NewReader(contents))
	if err != nil {
		return Puzzle{}, fmt.Errorf("the PNG is damaged: %w", err)
	}
	picture, ok := decoded.(image.RGBA64Image)
	if !ok {
		return Puzzle{}, errors.New("the PNG is of an unknown kind")
	}
	var tones twoTones
	board, err := graph.Mask(header.Height, header.Width, func(s graph.Square) bool {
		return tones.isDark(picture.RGBA64At(s.Col, s.Row), s)
	})
	if err != nil {
		return Puzzle{}, err
	}
	if s := tones.stray; s != nil {
		return Puzzle{}, fmt.Errorf("the image has more than one dark and one light colour, as at pixel %v: "+
			"a screenshot or photo cannot be read; draw one pixel for each cell, in black and white", *s)
	}
	return Puzzle{Board: board}.described("a PNG, in which each dark pixel is a square"), nil
}

// twoTones sorts pixels into one dark colour and one light one.
type twoTones struct {
	dark, light color.RGBA64  // zero until seen
	stray       *graph.Square // the first pixel of any other colour
}

func (t *twoTones) isDark(c color.RGBA64, at graph.Square) bool {
	if c.A == 0 {
		return false
	}
	// The brightness on a white ground, with the usual weights of red, green and blue.
	dark := (299*int(c.R)+587*int(c.G)+114*int(c.B))/1000+0xffff-int(c.A) < 0x8000
	tone := &t.light
	if dark {
		tone = &t.dark
	}
	if tone.A == 0 {
		*tone = c
	} else if *tone != c && t.stray == nil {
		t.stray = new(at)
	}
	return dark
}
