package analysis

import "encoding/json"

// MarshalJSON writes the report as "knight analyze" does. A square is [row, col], and a named
// graph's node is its name. A reason, a diameter or a colouring that there is none of is null.
func (r *Report) MarshalJSON() ([]byte, error) {
	bridges := make([][]any, len(r.IDs.Bridges))
	for i, bridge := range r.IDs.Bridges {
		bridges[i] = r.nodesInJSON(bridge[:])
	}
	return json.Marshal(struct {
		Squares      int         `json:"squares"`
		Edges        int         `json:"edges"`
		Connected    bool        `json:"connected"`
		NoClosedTour *string     `json:"no_closed_tour"`
		NoOpenTour   *string     `json:"no_open_tour"`
		Components   []int       `json:"components"`
		Degrees      map[int]int `json:"degrees"`
		Colours      *[2]int     `json:"colours"`
		DeadEnds     []any       `json:"dead_ends"`
		CutSquares   []any       `json:"cut_squares"`
		Bridges      [][]any     `json:"bridges"`
		Diameter     *int        `json:"diameter"`
	}{
		r.Squares, r.Edges, r.Connected(), nullIf(r.NoClosedTour, ""), nullIf(r.NoOpenTour, ""), r.Components, r.Degrees, nullIf(r.Colours, [2]int{}),
		r.nodesInJSON(r.IDs.DeadEnds), r.nodesInJSON(r.IDs.CutSquares), bridges, nullIf(r.Diameter, NoDiameter),
	})
}

func (r *Report) nodesInJSON(ids []int64) []any {
	nodes := make([]any, len(ids))
	for i, id := range ids {
		if r.Named != nil {
			nodes[i] = r.Named.Name(id)
		} else {
			s := r.Graph.Board().Square(id)
			nodes[i] = [2]int{s.Row, s.Col}
		}
	}
	return nodes
}

func nullIf[T comparable](value, absent T) *T {
	if value == absent {
		return nil
	}
	return &value
}
