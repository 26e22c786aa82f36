package graphs

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gonum.org/v1/gonum/graph/formats/dot"
	"gonum.org/v1/gonum/graph/formats/dot/ast"

	"example.com/knight/graph"
	"example.com/knight/hamilton/notation/internal/text"
	"example.com/knight/internal/words"
)

// A dotReader walks the statements of a graph. It knows the attribute pos, and ignores the rest.
type dotReader struct {
	*builder
	placed  map[int64]graph.Position
	visited []int64 // each node as it is mentioned, so that a subgraph's are a stretch of these
}

// readDOT uses gonum's parser without its decoder, which refuses loops and takes a port for part of a name.
func (b *builder) readDOT(file text.Span) error {
	if len(file.Text) > MaxDOTBytes {
		return fmt.Errorf("the file is past the limit of %d MiB for DOT", MaxDOTBytes>>20)
	}
	parsed, err := dot.ParseString(file.Text + "\n")
	switch {
	case err != nil:
		return placeDOTError(file, err)
	case len(parsed.Graphs) > 1:
		return errors.New("the file holds several graphs: give one at a time")
	case parsed.Graphs[0].Directed:
		return file.Errorf(max(0, strings.Index(file.Text, "digraph")), "%w", errDirected)
	}
	r := dotReader{builder: b, placed: map[int64]graph.Position{}}
	if err := r.statements(parsed.Graphs[0].Stmts, 0); err != nil {
		return err
	}
	if missing := len(b.names) - len(r.placed); missing == 0 {
		for id := range int64(len(b.names)) {
			b.positions = append(b.positions, r.placed[id])
		}
	} else if len(r.placed) > 0 {
		b.remarks = append(b.remarks, "positions ignored, for want of one on "+words.Count(missing, "node"))
	}
	return nil
}

// placeDOTError reads the line and column out of the parser's message, whose type is not exported.
func placeDOTError(file text.Span, err error) error {
	var number, column int
	if _, unplaced := fmt.Sscanf(err.Error(), "%d:%d:", &number, &column); unplaced != nil {
		if arrow := strings.Index(file.Text, "->"); arrow >= 0 && strings.Contains(err.Error(), "directed edge") {
			return file.Errorf(arrow, "%w", errDirected)
		}
		return fmt.Errorf("malformed DOT: %w", err)
	}
	var last text.Span
	for last = range file.Lines() {
		if number--; number == 0 {
			break
		}
	}
	_, got, _ := strings.Cut(err.Error(), "; got: ")
	if got == "end-of-file" {
		return last.Errorf(len(last.Text), "the DOT is cut short")
	}
	return last.Errorf(column-1, "malformed DOT: %.40s does not belong here", strings.TrimPrefix(got, "unknown/invalid token "))
}

func (r *dotReader) statements(statements []ast.Stmt, depth int) error {
	const deepest = 1000
	if depth > deepest {
		return fmt.Errorf("the subgraphs are nested past the limit of %d levels", deepest)
	}
	for _, statement := range statements {
		var err error
		switch s := statement.(type) {
		case *ast.NodeStmt:
			r.place(r.visit(s.Node), s.Attrs)
		case *ast.EdgeStmt:
			err = r.chain(s, depth)
		case *ast.Subgraph:
			err = r.statements(s.Stmts, depth+1)
		}
		if err != nil {
			return err
		} else if len(r.names) > MaxNodes {
			return errTooLarge
		}
	}
	return nil
}

// chain joins each node of one link, as in a -- {b c} -- d, to each of the next.
func (r *dotReader) chain(s *ast.EdgeStmt, depth int) error {
	var before []int64
	for link := (&ast.Edge{Vertex: s.From, To: s.To}); link != nil; link = link.To {
		first := len(r.visited)
		switch vertex := link.Vertex.(type) {
		case *ast.Node:
			r.visit(vertex)
		case *ast.Subgraph:
			if vertex.ID != "" && len(vertex.Stmts) == 0 {
				return fmt.Errorf("an edge leads to the subgraph %.40s by its name: list its nodes there", vertex.ID)
			} else if err := r.statements(vertex.Stmts, depth+1); err != nil {
				return err
			}
		}
		nodes := slices.Compact(slices.Sorted(slices.Values(r.visited[first:])))
		if link.Directed {
			return errDirected
		} else if len(before)*len(nodes) > MaxEdges {
			return errTooLarge
		}
		for _, u := range before {
			for _, v := range nodes {
				if err := r.join(u, v); err != nil {
					return err
				}
			}
		}
		before = nodes
	}
	return nil
}

func (r *dotReader) visit(node *ast.Node) int64 {
	id := r.node(unquote(node.ID))
	r.visited = append(r.visited, id)
	return id
}

func (r *dotReader) place(id int64, attributes []*ast.Attr) {
	const farthest = 1e100
	for _, attribute := range attributes {
		if unquote(attribute.Key) != "pos" {
			continue
		}
		var p graph.Position
		if _, err := fmt.Sscanf(unquote(attribute.Val), "%g,%g", &p.X, &p.Y); err == nil && max(p.X, -p.X, p.Y, -p.Y) < farthest {
			r.placed[id] = p
		}
	}
}

// unquote reads a name as Graphviz does, to which a quote is the only escape.
func unquote(id string) string {
	switch id[0] {
	case '"':
		return strings.ReplaceAll(id[1:len(id)-1], `\"`, `"`)
	case '<':
		return id[1 : len(id)-1]
	}
	return id
}
