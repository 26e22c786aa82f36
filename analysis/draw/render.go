package draw

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"sync"

	"example.com/knight/analysis/draw/internal/gv"
)

// graphvizLock guards go-graphviz, whose instances all share one WebAssembly memory.
var graphvizLock sync.Mutex

// writeTo finishes the page and writes it in its format.
func (p *page) writeTo(ctx context.Context, w io.Writer) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	title := p.addTitle()
	switch p.options.Format {
	case DOT:
		_, err := w.Write(p.dot(title, p.background()))
		return err
	case SVG:
		svg, err := p.svg(ctx, title)
		if err != nil {
			return err
		}
		// Graphviz has no attribute for this, and mitred joins make spikes of a knight's sharp turns.
		head, tail, _ := bytes.Cut(svg, []byte(` class="graph"`))
		_, err = io.Copy(w, io.MultiReader(bytes.NewReader(head), bytes.NewBufferString(` class="graph" stroke-linejoin="round"`), bytes.NewReader(tail)))
		return err
	}
	return fmt.Errorf("unknown picture format %d", p.options.Format)
}

// svg runs Graphviz aside, since it ignores its context.
func (p *page) svg(ctx context.Context, title heading) ([]byte, error) {
	var svg []byte
	done := make(chan error, 1)
	go func() {
		graphvizLock.Lock()
		defer graphvizLock.Unlock()
		var err error
		svg, err = gv.SVG(p.dot(title, ""), p.background())
		done <- err
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case err := <-done:
		if err != nil {
			return nil, fmt.Errorf("drawing with Graphviz: %w", err)
		}
	}
	if !p.isAllIn(svg) {
		return nil, errors.New("drawing with Graphviz: part of the picture was lost")
	}
	return svg, nil
}

// isAllIn reports whether the SVG holds all that is on the page. Graphviz can fail without saying so.
func (p *page) isAllIn(svg []byte) bool {
	count := func(text []byte, marks ...string) (n int) {
		for _, mark := range marks {
			n += bytes.Count(text, []byte(mark))
		}
		return n
	}
	background, _, _ := bytes.Cut(svg, []byte(`<g id="edge`))
	background, _, _ = bytes.Cut(background, []byte(`<g id="node`))
	return bytes.HasSuffix(svg, []byte("</svg>\n")) &&
		count(background, "<polygon ", "<polyline ", "<ellipse ", "<text ") >= p.shapes+2 && // our paper, and Graphviz's
		count(svg, `<g id="node`) == p.nodeCount && count(svg, `<g id="edge`) == p.edgeCount
}
