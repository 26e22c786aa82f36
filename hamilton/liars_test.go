package hamilton

import (
	"context"
	"reflect"
	"testing"

	"example.com/knight/hamilton/internal/construct"
	"example.com/knight/hamilton/internal/design"
	"example.com/knight/hamilton/internal/exact"
	"example.com/knight/hamilton/internal/learn"
	"example.com/knight/hamilton/internal/proof"
	"example.com/knight/hamilton/internal/question"
	"example.com/knight/hamilton/internal/refute"
	"example.com/knight/hamilton/internal/textbook"
)

// A Lie names an engine, and what it gets wrong.
type Lie string

const (
	QuickProof      Lie = "the plain arguments give a bad proof"
	ColourProof     Lie = "the colours of a rectangle give a bad proof"
	ExactProof      Lie = "the exact search gives a bad proof"
	NoProof         Lie = "the exact search gives no proof"
	ExactTour       Lie = "the exact search gives a bad tour"
	LearnedProof    Lie = "the learning search gives a bad proof"
	LearnedTour     Lie = "the learning search gives a bad tour"
	MethodTour      Lie = "a textbook method gives a bad tour"
	ListedTour      Lie = "the list holds a bad tour"
	ImprovedTour    Lie = "the design gives a bad tour"
	ConstructedTour Lie = "the construction gives a bad tour"
)

func replace[T any](t *testing.T, engine *T, liar T) {
	honest := *engine
	*engine = liar
	t.Cleanup(func() { *engine = honest })
}

func inReadingOrder(q *question.Question) []int32 {
	tour := make([]int32, q.Graph.Len())
	for v := range tour {
		tour[v] = int32(v)
	}
	return tour
}

// Tell has an engine lie for the rest of the test.
func Tell(t *testing.T, lie Lie) {
	bad := proof.New("the board is split", proof.Focus{}, proof.Step{Rule: proof.Cut})
	switch lie {
	case QuickProof:
		replace(t, &refuteQuickly, func(*question.Question) *proof.Refutation { return bad })
	case ColourProof:
		replace(t, &refuteColours, func(refute.Colours, question.Kind, []refute.End) *proof.Refutation {
			return proof.New("the colours are uneven", proof.Focus{}, proof.Step{Rule: proof.Colour, Nodes: []int64{0}})
		})
	case ExactProof, NoProof, ExactTour:
		replace(t, &searchExactly, func(_ context.Context, q *question.Question, _ exact.Options) exact.Outcome {
			return map[Lie]exact.Outcome{
				ExactProof: {Status: question.Impossible, Refutation: bad}, NoProof: {Status: question.Impossible}, ExactTour: {Status: question.Found, Tour: inReadingOrder(q)},
			}[lie]
		})
	case LearnedProof, LearnedTour:
		replace(t, &searchByLearning, func(_ context.Context, q *question.Question, _ learn.Options) learn.Turn {
			return func(int64, *question.Work) learn.Outcome {
				if lie == LearnedTour {
					return learn.Outcome{Status: question.Found, Tour: inReadingOrder(q)}
				}
				return learn.Outcome{Status: question.Impossible, Refutation: proof.New("no", proof.Focus{}, proof.Step{Rule: proof.Lemmas})}
			}
		})
	case MethodTour:
		replace(t, &methodOf, func(Algorithm) textbook.Method {
			return func(_ context.Context, q *question.Question, _ textbook.Settings) textbook.Outcome {
				return textbook.Outcome{Status: question.Found, Walk: inReadingOrder(q)}
			}
		})
	case ListedTour:
		replace(t, &listByWalking, func(_ context.Context, q *question.Question, _ textbook.Settings, yield func([]int32) bool) string {
			yield(inReadingOrder(q))
			return ""
		})
	case ImprovedTour:
		replace(t, &improveTour, func(_ context.Context, q *question.Question, _ []int32, _ design.Settings) []int32 {
			return inReadingOrder(q)
		})
	case ConstructedTour:
		replace(t, &planTour, func(ctx context.Context, r construct.Request) *construct.Tour {
			r.Cols += 2
			return construct.Plan(ctx, r)
		})
	}
}

// ClassConstraints treats any struct as a Problem that has grown.
func ClassConstraints(problem any) error {
	_, err := constraintsOf(reflect.ValueOf(problem))
	return err
}
