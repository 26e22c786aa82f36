package draw

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A point is measured in printer's points, rightwards and downwards.
type point struct{ x, y float64 }

func (p point) plus(dx, dy float64) point { return point{p.x + dx, p.y + dy} }

// A box is an upright rectangle, from its top left to its bottom right.
type box struct{ min, max point }

func boxAround(centre point, width, height float64) box {
	return box{centre.plus(-width/2, -height/2), centre.plus(width/2, height/2)}
}

func (b box) width() float64  { return b.max.x - b.min.x }
func (b box) height() float64 { return b.max.y - b.min.y }
func (b box) centre() point   { return b.min.plus(b.width()/2, b.height()/2) }

func (b box) union(other box) box {
	return box{
		point{min(b.min.x, other.min.x), min(b.min.y, other.min.y)},
		point{max(b.max.x, other.max.x), max(b.max.y, other.max.y)},
	}
}

// A pen draws lines and outlines. The zero value draws none.
type pen struct {
	colour colour
	width  float64
	dashed bool
}

func (p pen) style() string {
	if p.dashed {
		return "dashed"
	}
	return "solid"
}

// maxPoints is about the most points in one shape. SVG readers refuse very long attributes.
const maxPoints = 20_000

// A canvas collects drawing operations in Graphviz's xdot language. They become
// a graph's background, which costs far less than a node or an edge for each.
type canvas struct {
	ops    []byte
	shapes int // how many elements the SVG must gain

	// What the operations so far have set, so as not to set it again.
	pen  pen
	fill colour
}

func (c *canvas) line(p pen, points ...point) {
	c.setPen(p)
	c.shape('L', points)
}

func (c *canvas) polygon(fill colour, outline pen, points ...point) {
	c.shape(c.setPaint('P', fill, outline), points)
}

func (c *canvas) rectangle(b box, fill colour, outline pen) {
	c.polygon(fill, outline, b.min, point{b.max.x, b.min.y}, b.max, point{b.min.x, b.max.y})
}

func (c *canvas) circle(centre point, radius float64, fill colour, outline pen) {
	op := c.setPaint('E', fill, outline)
	c.ops = fmt.Appendf(c.ops, "%c %s %s %s %[4]s\n", op, decimal(centre.x), decimal(-centre.y), decimal(radius))
	c.shapes++
}

// text writes one line, with the middle of its capitals level with at.
func (c *canvas) text(at point, f font, line string) {
	// A backslash here makes Graphviz drop all that follows, so it gets a look-alike.
	line = strings.ReplaceAll(printable(line), `\`, "∖")
	if strings.TrimSpace(line) == "" {
		return
	}
	c.setPen(pen{colour: f.colour, width: c.pen.width})
	c.word("F "+decimal(f.size), f.face())
	baseline := at.y + 0.46*f.size // Graphviz raises it by a tenth of the size
	c.word(fmt.Sprintf("T %s %s %d 0", decimal(at.x), decimal(-baseline), f.anchor), line)
	c.shapes++
}

// setPaint returns the operation that draws a shape so painted: lower case if it has no fill.
func (c *canvas) setPaint(op byte, fill colour, outline pen) byte {
	c.setPen(outline)
	if fill == none {
		return op - 'A' + 'a'
	}
	if fill != c.fill {
		c.word("C", fill.String())
		c.fill = fill
	}
	return op
}

func (c *canvas) setPen(p pen) {
	if p.colour != c.pen.colour || len(c.ops) == 0 {
		c.word("c", p.colour.String())
	}
	if p.colour == none {
		c.pen.colour = none
		return
	}
	if p.width != c.pen.width || p.dashed != c.pen.dashed {
		c.word("S", p.style())
		c.word("S", "setlinewidth("+decimal(p.width)+")")
	}
	c.pen = p
}

func (c *canvas) word(op, text string) {
	c.ops = fmt.Appendf(c.ops, "%s %d -%s ", op, len(text), text)
}

func (c *canvas) shape(op byte, points []point) {
	c.ops = fmt.Appendf(c.ops, "%c %d", op, len(points))
	for _, p := range points {
		c.ops = appendDecimal(append(c.ops, ' '), p.x)
		c.ops = appendDecimal(append(c.ops, ' '), -p.y) // Graphviz measures upwards
	}
	c.ops = append(c.ops, '\n')
	c.shapes++
}

func decimal(x float64) string { return string(appendDecimal(nil, x)) }

func appendDecimal(dst []byte, x float64) []byte {
	if whole := int64(x); float64(whole) == x {
		return strconv.AppendInt(dst, whole, 10)
	}
	return strconv.AppendFloat(dst, math.Round(x*100)/100, 'f', -1, 64)
}
