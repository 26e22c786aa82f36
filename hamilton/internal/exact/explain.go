package exact

import (
	"fmt"
	"slices"

	"example.com/knight/hamilton/internal/proof"
	"example.com/knight/hamilton/internal/refute"
)

// explain turns a finished search into a refutation, with the plainest reason that it can find.
func (s *search) explain() *proof.Refutation {
	steps := s.record.proof()
	if s.options.Terse {
		return proof.New("every case fails", proof.Focus{}, steps...)
	}
	var region []int32 // where the last contradiction lay
	if shortage := s.record.lastShortage; shortage != nil {
		region = s.squares(slices.Concat(shortage.Needy, shortage.Givers))
	} else if steps[len(steps)-1].Rule == proof.Cut {
		region = s.smallestPiece()
	}
	if r := refute.SmallCut(s.ctx, s.q, region); r != nil {
		return r
	}
	reason, focus := s.describe(region)
	return proof.New(reason, focus, steps...)
}

func (s *search) describe(region []int32) (string, proof.Focus) {
	q := s.q
	if reason, focus := s.describeCases(); reason != "" {
		return reason, focus
	}
	const premise = "once the moves that no tour can use are set aside, "
	if shortage := s.record.lastShortage; shortage != nil {
		needy, givers := s.squares(shortage.Needy), s.squares(shortage.Givers)
		reason := q.List(needy) + " need more moves than their neighbours can give"
		switch len(needy) {
		case 0:
			reason = "there is nowhere left for the tour to end"
		case 1:
			reason = q.List(needy) + " has too few moves"
		}
		if len(s.record.steps) > 1 {
			reason = premise + reason
		}
		return reason, proof.Focus{Nodes: q.Graph.IDsOf(needy), Nearby: q.Graph.IDsOf(givers)}
	}
	if len(region) == 0 {
		last := s.record.steps[len(s.record.steps)-1]
		if len(last.Nodes) == 0 {
			return premise + "there is nowhere left for the tour to end", proof.Focus{}
		}
		name := q.Name(q.Graph.Index(last.Nodes[0]))
		if last.Rule == proof.OpenEnd {
			return premise + "one end is " + name + " and the other is a move from it, so the tour would be closed", proof.Focus{Nodes: last.Nodes}
		}
		return premise + name + " cannot have exactly one way in and one way out", proof.Focus{Nodes: last.Nodes}
	}
	if loop := s.forcedLoop(region); loop != nil {
		return refute.Loop(q, loop)
	}
	verb := "are"
	if len(region) == 1 {
		verb = "is"
	}
	reason := fmt.Sprintf("%s%s %s cut off from the rest of the %s", premise, q.List(region), verb, q.Board())
	return reason, proof.Focus{Nodes: q.Graph.IDsOf(region)}
}

// describeCases words a proof that has cases. It returns no reason for one that has none.
func (s *search) describeCases() (string, proof.Focus) {
	var focus proof.Focus
	var named []int32
	cases := 1
	const mostMarked = 24
	for _, step := range s.record.steps {
		if step.Rule != proof.Case {
			continue
		}
		if cases++; len(named) >= mostMarked {
			continue
		}
		if len(step.Nodes) == 2 && !slices.Contains(focus.Moves, [2]int64(step.Nodes)) {
			focus.Moves = append(focus.Moves, [2]int64(step.Nodes))
		}
		for _, id := range step.Nodes {
			if v := s.q.Graph.Index(id); !slices.Contains(named, v) {
				named = append(named, v)
			}
		}
	}
	if cases == 1 {
		return "", focus
	}
	focus.Nodes = s.q.Graph.IDsOf(named)
	const format = "there are %d cases for the moves at %s, and each one splits the %s or leaves some %s short of moves"
	return fmt.Sprintf(format, cases, s.q.List(named), s.q.Board(), s.q.Squares()), focus
}

func (s *search) squares(nodes []int32) []int32 {
	return slices.DeleteFunc(slices.Sorted(slices.Values(nodes)), s.cover.IsHub)
}

func (s *search) smallestPiece() []int32 {
	pieces := make([][]int32, s.pieces())
	for u, piece := range s.scratch.piece[:s.q.Graph.Len()] {
		pieces[piece-1] = append(pieces[piece-1], int32(u))
	}
	return slices.MinFunc(pieces, func(a, b []int32) int { return len(a) - len(b) })
}

// forcedLoop returns the piece in order if it is one loop of forced moves between squares.
func (s *search) forcedLoop(piece []int32) []int32 {
	for _, u := range piece {
		if forced := s.cover.Forced(u); len(forced) < 2 || slices.ContainsFunc(forced, s.cover.IsHub) {
			return nil
		}
	}
	var loop []int32
	for previous, u := s.cover.Forced(piece[0])[0], piece[0]; len(loop) == 0 || u != piece[0]; {
		loop = append(loop, u)
		previous, u = u, s.cover.Forced(u)[0]^s.cover.Forced(u)[1]^previous
	}
	return loop
}
