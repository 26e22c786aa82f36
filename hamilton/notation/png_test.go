package notation_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"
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
