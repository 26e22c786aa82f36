package draw

import (
	"context"
	"fmt"
	"io"
	"slices"

	"example.com/knight/graph"
	"example.com/knight/internal/adjacency"
	"example.com/knight/internal/words"
)

// Graph draws every move of a graph on its board.
func Graph(ctx context.Context, w io.Writer, g *graph.Graph, o Options) error {
	if err := o.check(graphSubject, g.Board()); err != nil {
		return err
	}
	flat, err := adjacency.From(ctx, g)
	if err != nil {
		return err
	}
	if flat.Edges() > MaxCells {
		return fmt.Errorf("%d moves are past the limit of %d for a picture", flat.Edges(), MaxCells)
	}
	d := newDiagram(g, o)
	d.paintBoard(nil)
	line := d.movePen(strong)
	line.width /= 2.8
	if d.asGraph {
		for u, id := range flat.IDs {
			if err := ctx.Err(); err != nil {
				return err
			}
			for _, v := range flat.Neighbours(int32(u)) {
				if int(v) > u {
					d.trail(line, id, flat.IDs[v])
				}
			}
		}
	} else {
		coverWithTrails(flat, func(trail []int64) { d.trail(line, trail...) })
	}
	for i := 0; i < len(flat.IDs) && d.lettered(); i++ {
		m := d.joint(ink)
		m.radius *= 1.15
		d.markers[flat.IDs[i]] = m
	}
	return d.finish(ctx, w, fmt.Sprintf("%s and %s.", words.Count(flat.Len(), "square"), words.Count(flat.Edges(), "move")))
}

// coverWithTrails visits trails that use each edge once between them. A long
// line costs Graphviz far less than many short ones.
func coverWithTrails(g *adjacency.Graph, visit func(trail []int64)) {
	used := make([]bool, len(g.Targets))
	next := slices.Clone(g.Offsets) // each node's first arc that may be unused
	leave := func(u int32) int32 {
		for ; next[u] < g.Offsets[u+1]; next[u]++ {
			if arc := next[u]; !used[arc] {
				v := g.Targets[arc]
				back, _ := slices.BinarySearch(g.Neighbours(v), u)
				used[arc], used[int(g.Offsets[v])+back] = true, true
				return v
			}
		}
		return adjacency.None
	}
	var trail []int64
	for start := int32(0); start < g.Len(); {
		trail = trail[:0]
		for u := start; u != adjacency.None; u = leave(u) {
			trail = append(trail, g.IDs[u])
		}
		if len(trail) > 1 {
			visit(trail)
		} else {
			start++
		}
	}
}
