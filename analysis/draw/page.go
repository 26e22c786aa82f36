package draw

import (
	"math"
	"strings"
)

// A page is one picture: a figure, with a title above it and a legend and a
// caption below. The figure is drawn first, and the page grows around it.
type page struct {
	canvas
	options Options
	bounds  box
	// unit scales the lettering, so that it keeps its size when a large figure is shrunk to fit.
	unit float64

	// Graphviz draws these over the canvas: DOT statements, and how many there are of each.
	nodes, edges         []byte
	nodeCount, edgeCount int
	directed             bool
}

const (
	fullSize     = 640 // the longest side of a figure that is read without shrinking
	narrowestKey = 350 // the least width that a legend or a caption may fill
)

func newPage(figure box, o Options) *page {
	return &page{options: o, bounds: figure, unit: max(1, max(figure.width(), figure.height())/fullSize)}
}

// font returns the lettering for legends and captions.
func (p *page) font() font { return font{size: 12 * p.unit, colour: ink} }

// write is [canvas.text] for text that may lie outside the page so far. It returns the room taken.
func (p *page) write(at point, f font, line string) box {
	p.text(at, f, line)
	width := f.width(line)
	taken := boxAround(at.plus(-float64(f.anchor)*width/2, 0), width, f.size)
	p.bounds = p.bounds.union(taken)
	return taken
}

// room returns the width that a legend or a caption may fill.
func (p *page) room() float64 { return max(p.bounds.width(), narrowestKey*p.unit) }

// addRow extends the page downwards, and returns the new space, which is centred.
func (p *page) addRow(width, height float64) box {
	row := boxAround(point{p.bounds.centre().x, p.bounds.max.y + height/2}, width, height)
	p.bounds = p.bounds.union(row)
	return row
}

// caption adds a paragraph at the foot of the page.
func (p *page) caption(text string) {
	const longest = 1000 // a reason read from a file may be of any length
	if letters := []rune(text); len(letters) > longest {
		text = string(letters[:longest]) + "…"
	}
	f := p.font()
	lines := f.wrapEvenly(text, p.room())
	if len(lines) == 0 {
		return
	}
	p.addRow(0, 0.6*f.size)
	for _, line := range lines {
		p.text(p.addRow(f.width(line), 1.35*f.size).centre(), f, line)
	}
}

// background returns the canvas on a sheet of paper with margins. Graphviz takes the picture's size from it.
func (p *page) background() string {
	margin := 10 * p.unit
	low, high := p.bounds.min.plus(-margin, -margin), p.bounds.max.plus(margin, margin)
	var sheet canvas
	sheet.rectangle(box{point{math.Floor(low.x), math.Floor(low.y)}, point{math.Ceil(high.x), math.Ceil(high.y)}}, paper, pen{})
	return string(sheet.ops) + string(p.ops)
}

// A heading is the title, laid out.
type heading struct {
	lines  []string
	font   font
	centre point
}

// addTitle makes room above the page. A long title is never broken: it is set
// smaller, and then widens the page.
func (p *page) addTitle() heading {
	if strings.TrimSpace(p.options.Title) == "" {
		return heading{}
	}
	h := heading{font: font{size: 16 * p.unit, colour: ink, bold: true}}
	var longest string
	for line := range strings.Lines(p.options.Title) {
		line = printable(strings.TrimRight(line, "\r\n"))
		h.lines = append(h.lines, line)
		if h.font.width(line) > h.font.width(longest) {
			longest = line
		}
	}
	h.font.size = max(h.font.shrunk(longest, p.room()).size, p.font().size)
	height := 1.2 * h.font.size * float64(len(h.lines))
	h.centre = point{p.bounds.centre().x, p.bounds.min.y - 10*p.unit - height/2}
	p.bounds = p.bounds.union(boxAround(h.centre, h.font.width(longest), height))
	return h
}
