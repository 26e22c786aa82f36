package draw

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"image/color"
	imagedraw "image/draw"
	"image/gif"
	"iter"
	"maps"
	"math"
	"slices"
)

// gif draws an animation. Each frame after the first holds only the part that has changed.
func (p *page) gif(ctx context.Context) ([]byte, error) {
	r, err := p.newRaster()
	if err != nil {
		return nil, err
	}
	// What lies under everything that moves is painted once.
	still := max(0, slices.IndexFunc(p.shapes, func(s shape) bool { return s.frame > 0 }))
	backdrop, above := r.blank(), p.shapes[still:]
	if err := r.paint(ctx, backdrop, p.shapes[:still]); err != nil {
		return nil, err
	}
	touched, changed := make([]image.Rectangle, len(above)), make([]image.Rectangle, p.frames())
	for i, s := range above {
		touched[i] = r.touched(s)
		changed[s.frame] = changed[s.frame].Union(touched[i])
	}
	changed[0] = r.whole
	paintFrame := func(frame int, part image.Rectangle) (*image.RGBA, error) {
		var shapes []shape
		for i := range above {
			if above[i].frame <= frame && touched[i].Overlaps(part) {
				shapes = append(shapes, above[i])
			}
		}
		pixels := image.NewRGBA(part.Inset(-2)) // gg spoils the pixels at which it cuts a shape off
		imagedraw.Draw(pixels, part, backdrop, part.Min, imagedraw.Src)
		return pixels, r.paint(ctx, pixels, shapes)
	}

	last, err := paintFrame(len(changed), r.whole)
	if err != nil {
		return nil, err
	}
	colours := newGIFPalette(r.whole, backdrop, last)
	film := gif.GIF{Config: image.Config{ColorModel: colours.palette, Width: r.whole.Dx(), Height: r.whole.Dy()}}
	delay := max(2, int(math.Round(100*frameSeconds(len(changed))))) // in hundredths; browsers slow a shorter one down
	for frame, part := range changed {
		if part.Empty() {
			film.Delay[len(film.Delay)-1] += delay
			continue
		}
		pixels, err := paintFrame(frame, part)
		if err != nil {
			return nil, err
		}
		film.Image, film.Delay = append(film.Image, colours.convert(pixels, part)), append(film.Delay, delay)
		film.Disposal = append(film.Disposal, gif.DisposalNone)
	}
	film.Delay[len(film.Delay)-1] += 100 * finalPause
	var out bytes.Buffer
	err = gif.EncodeAll(&out, &film)
	return out.Bytes(), err
}

// A gifPalette is the 256 colours that stand for all those of an animation.
type gifPalette struct {
	palette color.Palette
	nearest map[color.RGBA]uint8
}

// newGIFPalette takes the commonest colours in part of the pictures, which keeps flat areas
// exact. It passes over those near one already taken, by as little as makes the rest fit.
func newGIFPalette(part image.Rectangle, pictures ...*image.RGBA) gifPalette {
	const most = 256
	counts := map[colour]int{}
	for _, picture := range pictures {
		for _, c := range pixelsIn(picture, part) {
			counts[cmp.Or(colour(c.R)<<16|colour(c.G)<<8|colour(c.B), black)]++
		}
	}
	common := slices.SortedFunc(maps.Keys(counts), func(a, b colour) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	for apart := 1.0; ; apart *= 1.2 {
		var taken []colour
		for _, c := range common {
			if len(taken) <= most && !slices.ContainsFunc(taken, func(other colour) bool { return c.distance(other) < apart }) {
				taken = append(taken, c)
			}
		}
		if len(taken) <= most {
			g := gifPalette{nearest: map[color.RGBA]uint8{}}
			for _, c := range taken {
				g.palette = append(g.palette, c.rgba())
			}
			return g
		}
	}
}

func (c colour) distance(other colour) (sum float64) {
	for _, shift := range [...]int{0, 8, 16} {
		sum += math.Abs(c.channel(shift) - other.channel(shift))
	}
	return sum
}

func (g gifPalette) convert(pixels *image.RGBA, part image.Rectangle) *image.Paletted {
	converted := image.NewPaletted(part, g.palette)
	for i, c := range pixelsIn(pixels, part) {
		index, known := g.nearest[c]
		if !known {
			index = uint8(g.palette.Index(c))
			g.nearest[c] = index
		}
		converted.Pix[i] = index
	}
	return converted
}

// pixelsIn yields those of a part, numbered in reading order.
func pixelsIn(pixels *image.RGBA, part image.Rectangle) iter.Seq2[int, color.RGBA] {
	return func(yield func(int, color.RGBA) bool) {
		for i := 0; i < part.Dx()*part.Dy() && yield(i, pixels.RGBAAt(part.Min.X+i%part.Dx(), part.Min.Y+i/part.Dx())); i++ {
		}
	}
}
