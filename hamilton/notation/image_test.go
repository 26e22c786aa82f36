package notation_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/knight/graph"
	"example.com/knight/hamilton/notation"
)

// pngOf encodes one row of pixels.
func pngOf(t *testing.T, pixels ...color.Color) []byte {
	picture := image.NewNRGBA(image.Rect(0, 0, len(pixels), 1))
	for x, pixel := range pixels {
		picture.Set(x, 0, pixel)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestDarkPixelsAreSquares(t *testing.T) {
	navy, cream := color.RGBA{0, 0, 128, 255}, color.RGBA{255, 250, 220, 255}
	p, err := readBoard(string(pngOf(t, navy, cream, color.Transparent, navy)), "")
	if err != nil || sketch(p) != ".##." {
		t.Errorf("got %v, %v", p.Reading, err)
	}
}

func TestBadImagesAreRefused(t *testing.T) {
	small := pngOf(t, color.Black, color.White)
	// A header that claims 100000×100000 pixels, which must be refused undecoded.
	huge := bytes.Clone(small)
	binary.BigEndian.PutUint32(huge[16:], 100_000)
	binary.BigEndian.PutUint32(huge[20:], 100_000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for want, file := range map[string][]byte{
		"screenshot":     pngOf(t, color.Black, color.Gray{Y: 60}, color.White),
		"damaged":        small[:len(small)-20],
		"past the limit": huge,
		"no squares":     pngOf(t, color.White, color.Transparent),
	} {
		if _, err := readBoard(string(file), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// softDisc is 300 pixels wide and 200 high, with a disc of radius 80 about (100, 100) that fades into the ground.
func softDisc(ink color.NRGBA, ground color.Color) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, 300, 200))
	r, g, b, a := ground.RGBA()
	for y := range 200 {
		for x := range 300 {
			cover := min(1, max(0, (82-math.Hypot(float64(x)-99.5, float64(y)-99.5))/4))
			mix := func(ink uint8, ground uint32) uint8 { return uint8(cover*float64(ink) + (1-cover)*float64(ground>>8)) }
			picture.SetRGBA(x, y, color.RGBA{mix(ink.R, r), mix(ink.G, g), mix(ink.B, b), mix(ink.A, a)})
		}
	}
	return picture
}

func encoded(t *testing.T, kind string, picture image.Image) []byte {
	var file bytes.Buffer
	err := map[string]func() error{
		"png":  func() error { return png.Encode(&file, picture) },
		"jpeg": func() error { return jpeg.Encode(&file, picture, nil) },
		"gif":  func() error { return gif.Encode(&file, picture, nil) },
	}[kind]()
	if err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestTracingFollowsTheShape(t *testing.T) {
	black, red := color.NRGBA{A: 255}, color.NRGBA{R: 200, A: 255}
	for name, file := range map[string][]byte{
		"PNG":         encoded(t, "png", softDisc(black, color.White)),
		"transparent": encoded(t, "png", softDisc(red, color.Transparent)),
		"JPEG":        encoded(t, "jpeg", softDisc(red, color.White)),
		"GIF":         encoded(t, "gif", softDisc(black, color.White)),
	} {
		if _, err := readBoard(string(file), ""); !errors.Is(err, notation.ErrNeedsSize) {
			t.Errorf("%s with no size: got %v", name, err)
		}
		for _, options := range []notation.BoardOptions{{Size: 21}, {Size: 45, Invert: true}, {Size: 450}} {
			p, err := notation.ReadBoard(bytes.NewReader(file), options)
			if err != nil || p.Board.Cols() != options.Size || p.Board.Rows() != options.Size*2/3 {
				t.Fatalf("%s: got %s, %v", name, p.Reading, err)
			}
			cell := 300 / float64(options.Size)
			for id := range int64(p.Board.Rows() * p.Board.Cols()) {
				s := p.Board.Square(id)
				inside := 80 - math.Hypot((float64(s.Col)+0.5)*cell-100, (float64(s.Row)+0.5)*cell-100)
				if math.Abs(inside) > 2.5 && p.Board.Has(s) != (inside > 0 != options.Invert) {
					t.Fatalf("%s at size %d: cell %v is wrong", name, options.Size, s)
				}
			}
		}
	}
}

func TestAPhotoIsTurnedUpright(t *testing.T) {
	file := encoded(t, "jpeg", softDisc(color.NRGBA{A: 255}, color.White))
	quarterTurn := "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	p, err := notation.ReadBoard(bytes.NewReader(slices.Insert(file, 2, []byte(quarterTurn)...)), notation.BoardOptions{Size: 30})
	if err != nil || p.Board.Rows() != 30 || !p.Board.Has(graph.Square{Row: 5, Col: 10}) || p.Board.Has(graph.Square{Row: 24, Col: 10}) {
		t.Errorf("got %s, %v", p.Reading, err)
	}
}

func TestBadTracingsAreRefused(t *testing.T) {
	photo := encoded(t, "jpeg", softDisc(color.NRGBA{A: 255}, color.White))
	for _, c := range []struct {
		file []byte
		size int
		want string
	}{
		{photo[:len(photo)/2], 20, "the JPEG is damaged"},
		{[]byte("GIF89a\x00"), 20, "the GIF is damaged"},
		{photo, 1, "traces to no squares"},
		{photo, notation.MaxTraceSize + 1, "the limit of 8000"},
		{[]byte("...\n...\n"), 20, "not a PNG, JPEG or GIF"},
	} {
		if _, err := notation.ReadBoard(bytes.NewReader(c.file), notation.BoardOptions{Size: c.size}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
