package analysis

import (
	"encoding/json"

	"example.com/knight/graph"
)

// MarshalJSON writes the report as "knight analyze" does. A square is [row, col],
// and a reason or a diameter that there is none of is null.
func (r *Report) MarshalJSON() ([]byte, error) {
	bridges := make([][][2]int, len(r.Bridges))
	for i, bridge := range r.Bridges {
		bridges[i] = coordinates(bridge[:])
	}
	return json.Marshal(struct {
		Squares      int         `json:"squares"`
		Edges        int         `json:"edges"`
		Connected    bool        `json:"connected"`
		NoClosedTour *string     `json:"no_closed_tour"`
		NoOpenTour   *string     `json:"no_open_tour"`
		Components   []int       `json:"components"`
		Degrees      map[int]int `json:"degrees"`
		Colours      [2]int      `json:"colours"`
		DeadEnds     [][2]int    `json:"dead_ends"`
		CutSquares   [][2]int    `json:"cut_squares"`
		Bridges      [][][2]int  `json:"bridges"`
		Diameter     *int        `json:"diameter"`
	}{
		r.Squares, r.Edges, r.Connected(), nullIf(r.NoClosedTour, ""), nullIf(r.NoOpenTour, ""), r.Components, r.Degrees, r.Colours,
		coordinates(r.DeadEnds), coordinates(r.CutSquares), bridges, nullIf(r.Diameter, NoDiameter),
	})
}

func coordinates(squares []graph.Square) [][2]int {
	pairs := make([][2]int, len(squares))
	for i, s := range squares {
		pairs[i] = [2]int{s.Row, s.Col}
	}
	return pairs
}

func nullIf[T comparable](value, absent T) *T {
	if value == absent {
		return nil
	}
	return &value
}
