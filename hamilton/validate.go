package hamilton

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"example.com/knight/graph"
)

// Validate returns the error that [Solve] and the other functions would give for a malformed problem.
func (p Problem) Validate() error {
	_, err := describe(p)
	return err
}

func (d *description) validate() error {
	switch {
	case d.Kind < Any || d.Kind > Closed:
		return fmt.Errorf("unknown kind of tour %v", d.Kind)
	case d.source.Len() == 0:
		node, _ := d.source.Nouns()
		return fmt.Errorf("there is nothing to tour: no %ss", node)
	}
	return cmp.Or(d.validEnd("start", d.Start), d.validEnd("end", d.End), d.validMoves(), d.validClues(), d.endsMayMeet(), d.validSymmetry())
}

func (d *description) validEnd(role string, end Endpoint) error {
	if end.fixed && d.source.Node(end.id) == nil {
		return fmt.Errorf("the %s, %s, is %s", role, d.source.Label(end.id), d.absence(end.id))
	}
	return nil
}

func (d *description) endsMayMeet() error {
	if d.Start.fixed && d.Start == d.End && d.source.Len() > 1 && d.Kind != Closed {
		return fmt.Errorf("the start and the end are both %s: only a closed tour comes back to its start", d.source.Label(d.Start.id))
	}
	return nil
}

func (d *description) validMoves() error {
	for _, move := range d.Require {
		if move[0] == move[1] || !d.source.HasEdgeBetween(move[0], move[1]) {
			_, whole := d.source.Nouns()
			return fmt.Errorf("the required move %s-%s is not a move on this %s", d.source.Label(move[0]), d.source.Label(move[1]), whole)
		}
	}
	return nil
}

func (d *description) validClues() error {
	for _, clue := range d.Clues {
		if d.source.Node(clue.Node) == nil {
			return fmt.Errorf("a clue is on %s, which is %s", d.source.Label(clue.Node), d.absence(clue.Node))
		}
		if size := d.source.Len(); clue.Step < 1 || clue.Step > size {
			node, _ := d.source.Nouns()
			return fmt.Errorf("the clue on %s is step %d, but a tour of %d %ss has steps 1 to %d", d.source.Label(clue.Node), clue.Step, size, node, size)
		}
	}
	return nil
}

func (d *description) validSymmetry() error {
	switch board := d.source.Board(); {
	case d.Symmetry == "":
		return nil
	case !slices.Contains(graph.Symmetries(), d.Symmetry):
		return fmt.Errorf("unknown symmetry %q: the known ones are %v", d.Symmetry, graph.Symmetries())
	case board == nil:
		return errors.New("a symmetry needs a board: other graphs have no centre to turn about")
	case board.Rows()*board.Cols() > graph.MaxMaskCells:
		return fmt.Errorf("a %d×%d board is past the limit of %d cells for a symmetry", board.Rows(), board.Cols(), graph.MaxMaskCells)
	}
	return nil
}

// absence says why an ID is no node.
func (d *description) absence(id int64) string {
	switch board := d.source.Board(); {
	case board == nil:
		return "not in the graph"
	case board.InBounds(board.Square(id)):
		return "a hole"
	}
	return "off the board"
}

// validate refuses options that are malformed, or that the algorithm cannot honour on the problem.
func (o Options) validate(d *description) error {
	algorithm := cmp.Or(o.Algorithm, Auto)
	leaper, plain := d.source.Leaper()
	switch {
	case !slices.Contains(Algorithms(), algorithm):
		return unknownAlgorithm(string(algorithm))
	case o.MaxSteps < 0:
		return fmt.Errorf("the limit on steps cannot be negative: it is %d", o.MaxSteps)
	case o.MaxMemory < 0:
		return fmt.Errorf("the limit on memory cannot be negative: it is %d", o.MaxMemory)
	case o.Effort < 0 || math.IsNaN(o.Effort) || o.Effort > maxEffort:
		return fmt.Errorf("the effort must be from 0 to %d, not %v", maxEffort, o.Effort)
	case o.Trace != nil && algorithm == Auto:
		return errors.New("only a classic method can be traced: name one, such as backtrack")
	case algorithm == Roth && d.source.Board() == nil:
		return errors.New("roth needs a board: other graphs have no centre to measure from")
	case len(o.MoveOrder) == 0:
		return nil
	case !algorithm.followsMoveOrder():
		return fmt.Errorf("%s follows no move order: those that do are %s", algorithm, algorithmNames(Algorithm.followsMoveOrder))
	case !plain:
		return errors.New("a move order needs a board on which a step is one move of a leaper")
	}
	return validMoveOrder(o.MoveOrder, len(leaper.Steps()))
}

func validMoveOrder(order []int, moves int) error {
	valid := len(order) == moves
	for position := range moves {
		valid = valid && slices.Contains(order, position)
	}
	if !valid {
		return fmt.Errorf("the move order %v is not a permutation: it needs each of 0 to %d once", order, moves-1)
	}
	return nil
}
