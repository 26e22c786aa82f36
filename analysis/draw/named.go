package draw

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"example.com/knight/graph"
	"example.com/knight/internal/words"
)

// The largest named graphs that are drawn: with positions of their own, and laid out by Graphviz.
const (
	maxPlacedNodes, maxPlacedEdges   = 50_000, 200_000
	maxLaidOutNodes, maxLaidOutEdges = 1500, 15_000
)

// CheckNamed returns the error that [Tour] would give for a tour of the graph with these options, as far
// as that is known without laying it out. With the zero options, it is the error for any picture of it.
func CheckNamed(g *graph.Named, o Options) error {
	return cmp.Or(o.checkNamed(tourSubject, g), o.checkFrames(g.Len()))
}

func (o Options) checkNamed(s subject, g *graph.Named) error {
	nodes, edges, which := maxLaidOutNodes, maxLaidOutEdges, "that has no positions"
	if hasPositions(g) {
		nodes, edges, which = maxPlacedNodes, maxPlacedEdges, "with positions"
	}
	switch {
	case g.Len() > nodes || g.EdgeCount() > edges:
		return fmt.Errorf("%s and %s are past the limit of %s and %s for a picture of a graph %s",
			words.Count(g.Len(), "node"), words.Count(g.EdgeCount(), "edge"), words.Count(nodes, "node"), words.Count(edges, "edge"), which)
	case o.Style == Print:
		return errors.New("the style print rules a board's cells, and a graph has none")
	}
	return o.suit(s)
}

// newNamedDiagram lays the graph out. Its grid has no cells, only their size.
func newNamedDiagram(ctx context.Context, g *graph.Named, o Options) (*diagram, error) {
	places, cell, err := placesOf(ctx, g)
	if err != nil {
		return nil, err
	}
	d := blankDiagram(g, grid{cell: cell}, boxOf(places).grown(cell/2), o)
	d.named, d.places, d.asGraph = g, places, o.Format == DOT
	return d, nil
}

// paintNodes is [diagram.paintBoard] for a named graph: faint edges, and each node in its tint or as a dot.
func (d *diagram) paintNodes(tint func(id int64) colour) {
	line := pen{colour: rim.towards(cmp.Or(d.paper, white), 0.4), width: d.movePen(rim).width / 4}
	for _, edge := range edgesOf(d.named) {
		d.line(line, d.at(edge[0]), d.at(edge[1]))
	}
	for id, at := range d.places {
		m := d.joint(rim)
		if tint != nil && tint(int64(id)) != none {
			m = d.disc(tint(int64(id)), rim, "")
		}
		m.draw(&d.canvas, at)
	}
}

// shownName cuts short a name that would cover much of the picture.
func shownName(g *graph.Named, id int64) string {
	const longest = 40
	if letters := []rune(g.Label(id)); len(letters) > longest {
		return string(letters[:longest-1]) + "…"
	}
	return g.Label(id)
}

// nameNodes writes each node's name beside it, where no edge leaves, and clear of its marker.
func (d *diagram) nameNodes() {
	if !d.lettered() || d.options.Style.isLine() {
		return
	}
	f := font{size: min(0.32*d.cell, 11), colour: d.ink}
	for id := range int64(len(d.places)) {
		name := shownName(d.named, id)
		dy, dx := math.Sincos(d.freeDirection(id))
		radius := d.joint(ink).radius
		if d.tinted != nil && d.tinted(id) != none {
			radius = d.disc(ink, ink, "").radius
		}
		radius = max(radius, 1.1*d.markers[id].radius) + 1.5
		// The name's box touches the circle of that radius.
		across, up := max(-1, min(1, 2*dx)), max(-1, min(1, 2*dy))
		d.write(d.at(id).plus(radius*dx+across*f.width(name)/2, radius*dy+up*0.4*f.size), f, name)
	}
}

// freeDirection returns the middle of the widest angle between a node's edges.
func (d *diagram) freeDirection(id int64) float64 {
	var angles []float64
	for _, next := range d.named.AppendNeighbours(nil, id) {
		angles = append(angles, math.Atan2(d.at(next).y-d.at(id).y, d.at(next).x-d.at(id).x))
	}
	slices.Sort(angles)
	direction, widest := math.Pi/2, 0.0
	for i, from := range angles {
		to := angles[0] + 2*math.Pi
		if i+1 < len(angles) {
			to = angles[i+1]
		}
		if to-from > widest {
			direction, widest = (from+to)/2, to-from
		}
	}
	return direction
}

// showTiles marks each node with a tile's colour and text, as a map does a board's squares.
func (d *diagram) showTiles(tileOf func(id int64) tile) {
	d.paintNodes(nil)
	for id := range int64(len(d.places)) {
		t := tileOf(id)
		m := d.disc(t.fill, rim, t.label)
		m.radius *= min(max(font{size: m.size}.width(m.label)/(1.7*m.radius), 1), 1.6)
		d.markers[id] = m
	}
}
