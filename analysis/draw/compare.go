package draw

import (
	"context"
	"fmt"
	"io"
	"slices"

	"example.com/knight/analysis"
	"example.com/knight/graph"
	"example.com/knight/hamilton"
	"example.com/knight/internal/words"
)

// Comparison draws a map for each algorithm, of the starts from which it found
// a tour, showed that there is none, or did neither. It takes the problem that was compared.
func Comparison(ctx context.Context, w io.Writer, p hamilton.Problem, c analysis.Comparison, o Options) error {
	g, err := drawable(p, o, mapSubject)
	if err != nil {
		return err
	}
	board := g.Board()
	var maps []tileMap
	for _, score := range c.Scores {
		if len(score.Statuses) != len(c.Starts) {
			return fmt.Errorf("%s has %d statuses for %d starts", score.Algorithm, len(score.Statuses), len(c.Starts))
		}
		maps = append(maps, startsMap(board, c.Starts, score))
	}
	legend := []key{swatchKey(foundFill, "found"), swatchKey(impossibleFill, "impossible"), swatchKey(undecidedFill, "undecided")}
	if len(c.Starts) < board.Len() {
		legend = append(legend, swatchKey(white, "the fixed end"))
	}
	tour := map[hamilton.Kind]string{hamilton.Any: "a tour", hamilton.Open: "an open tour", hamilton.Closed: "a closed tour"}[p.Kind]
	caption := fmt.Sprintf("The starts from which each method finds %s within %s.", tour, words.Count(c.MaxSteps, "step"))
	return drawMaps(ctx, w, maps, legend, caption, o)
}

func startsMap(board *graph.Board, starts []int64, score analysis.Score) tileMap {
	fills := map[hamilton.Status]colour{hamilton.Found: foundFill, hamilton.Impossible: impossibleFill, hamilton.Undecided: undecidedFill}
	heading := fmt.Sprintf("%s: %s of %s", score.Algorithm, words.Number(score.Found), words.Number(len(starts)))
	return boardMap(board, heading, func(s graph.Square) tile {
		if i, tried := slices.BinarySearch(starts, board.ID(s)); tried {
			return tile{fill: fills[score.Statuses[i]]}
		}
		return tile{fill: white, label: "E"}
	})
}
