package draw

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/goccy/go-graphviz"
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
		var err error
		svg, err = runGraphviz(p.dot(title, ""), p.background())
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

// runGraphviz takes the background apart from the graph, since parsing it as DOT is slow.
func runGraphviz(dot []byte, background string) (svg []byte, err error) {
	graphvizLock.Lock()
	defer graphvizLock.Unlock()
	ctx := context.Background()
	engine, err := graphviz.New(ctx)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, engine.Close()) }()
	g, err := graphviz.ParseBytes(dot)
	if g == nil {
		return nil, errors.Join(errors.New("the graph was not read"), err)
	}
	defer func() { err = errors.Join(err, g.Close()) }()
	if err := g.SafeSet("_background", background, ""); err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = engine.SetLayout(graphviz.NOP2).Render(ctx, g, graphviz.SVG, &out)
	return out.Bytes(), err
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
