package hamilton_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/graph/simple"

	"example.com/knight/hamilton"
	"example.com/knight/hamilton/internal/learn"
	"example.com/knight/hamilton/internal/proof"
)

func mustLearn(t testing.TB, p hamilton.Problem, o learn.Options) hamilton.Result {
	t.Helper()
	result, err := hamilton.SolveByLearning(t.Context(), p, o)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// sparseGraph is a few random matchings, less some edges. Its tours are few, and its proofs need many lemmas.
func sparseGraph(r *rand.Rand, n int) *simple.UndirectedGraph {
	g := simple.NewUndirectedGraph()
	for range 3 {
		for pair := range slices.Chunk(r.Perm(n&^1), 2) {
			if r.IntN(16) > 0 {
				g.SetEdge(simple.Edge{F: simple.Node(pair[0]), T: simple.Node(pair[1])})
			}
		}
	}
	return g
}

// Past the reach of brute force, a checked tour or a checked proof from the exact search is the oracle.
func TestLearningMatchesTheExactSearch(t *testing.T) {
	for seed := range int64(*solveCases / 20) {
		r := rand.New(rand.NewPCG(uint64(seed), 17))
		p := randomQuestion(r, sparseGraph(r, 30+r.IntN(70)))
		if p.Validate() != nil {
			continue
		}
		want, err := hamilton.SolveByExactSearch(t.Context(), p, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, result := range []hamilton.Result{want, mustLearn(t, p, learn.Options{NoSweep: true}), mustLearn(t, p, learn.Options{Seed: seed})} {
			checkAnswer(t, p, result, want.Status == hamilton.Found)
		}
	}
}

func cycleGraph(n int) *simple.UndirectedGraph {
	g := simple.NewUndirectedGraph()
	for i := range n {
		g.SetEdge(simple.Edge{F: simple.Node(i), T: simple.Node((i + 1) % n)})
	}
	return g
}

// plantedGraph is a cycle in which every third node has no other edge, with random edges between the rest.
func plantedGraph(n int) *simple.UndirectedGraph {
	r, g := rand.New(rand.NewPCG(1, 18)), cycleGraph(3*n)
	for range 2 * n {
		g.SetEdge(simple.Edge{F: simple.Node(3 * r.IntN(n)), T: simple.Node(3*r.IntN(n) + 2)})
	}
	return g
}

func TestAutoSettlesWhatCasesCannot(t *testing.T) {
	for name, c := range map[string]struct {
		p      hamilton.Problem
		exists bool
		engine string
	}{
		"GP(41,2)":           {hamilton.Problem{Graph: generalisedPetersen(41), Kind: hamilton.Closed}, false, "learning search"},
		"GP(603,2)":          {hamilton.Problem{Graph: generalisedPetersen(603), Kind: hamilton.Closed}, true, "narrow sweep"},
		"an open long cycle": {hamilton.Problem{Graph: cycleGraph(3000), Kind: hamilton.Open}, false, "learning search"},
	} {
		result := mustSolve(t, c.p, hamilton.Options{MaxSteps: 1_000_000})
		if checkAnswer(t, c.p, result, c.exists); result.Stats.Engine != c.engine {
			t.Errorf("%s was settled by the %s, not the %s", name, result.Stats.Engine, c.engine)
		}
		again := mustSolve(t, c.p, hamilton.Options{})
		if again.Reason != result.Reason || again.Stats.Placements != result.Stats.Placements || !slices.Equal(slices.Collect(again.Tour.All()), slices.Collect(result.Tour.All())) {
			t.Errorf("%s is answered differently a second time", name)
		}
	}
}

func TestLearningFindsAPlantedTour(t *testing.T) {
	p := hamilton.Problem{Graph: plantedGraph(300), Kind: hamilton.Closed}
	checkAnswer(t, p, mustLearn(t, p, learn.Options{}), true)
}

func TestLearningKeepsToTheLimits(t *testing.T) {
	p := hamilton.Problem{Graph: generalisedPetersen(101), Kind: hamilton.Closed}
	for _, o := range []hamilton.Options{{MaxSteps: 450}, {MaxSteps: 3000}, {MaxMemory: 400_000}} {
		result := mustSolve(t, p, o)
		if result.Status != hamilton.Undecided || !strings.Contains(result.Reason, "limit") || o.MaxSteps > 0 && result.Stats.Placements > o.MaxSteps {
			t.Errorf("with %+v: %+v", o, result)
		}
	}
}

func dataOf(t *testing.T, p *hamilton.Proof) (data proof.Proof) {
	t.Helper()
	if text, _ := json.Marshal(p); json.Unmarshal(text, &data) != nil {
		t.Fatalf("cannot read %s", text)
	}
	return data
}

func TestAProofHasTheOldestVersionThatServes(t *testing.T) {
	for n, want := range map[int]int{5: 1, 35: 2} {
		result := mustSolve(t, hamilton.Problem{Graph: generalisedPetersen(n), Kind: hamilton.Closed}, hamilton.Options{})
		if got := dataOf(t, result.Proof).Version; got != want {
			t.Errorf("the proof for GP(%d,2) is of version %d, not %d", n, got, want)
		}
	}
}

// mutateLemmas makes one random change to a step that has lemmas.
func mutateLemmas(r *rand.Rand, step *proof.Step, ids []int64) {
	step.Lemmas, step.Moves = slices.Clone(step.Lemmas), slices.Clone(step.Moves)
	i := r.IntN(len(step.Lemmas))
	lemma := &step.Lemmas[i]
	lemma.Claims, lemma.From = slices.Clone(lemma.Claims), slices.Clone(lemma.From)
	anyClaim := r.Int32N(int32(2*len(step.Moves)+3)) - int32(len(step.Moves)) - 1
	switch change, at := r.IntN(9), r.IntN(max(1, len(lemma.Claims))); {
	case change == 0:
		step.Lemmas = slices.Delete(step.Lemmas, i, i+1)
	case change == 1:
		lemma.Around = &ids[r.IntN(len(ids))]
	case change == 2:
		lemma.Around, lemma.From = nil, append(lemma.From, r.Int32N(int32(i+3)))
	case change == 3 && len(step.Moves) > 0:
		step.Moves[r.IntN(len(step.Moves))] = step.Moves[r.IntN(len(step.Moves))]
	case change == 4 && at < len(lemma.Claims):
		lemma.Claims = slices.Delete(lemma.Claims, at, at+1)
	case change == 5 && at < len(lemma.Claims):
		lemma.Claims[at] *= -1
	case change == 6 && at < len(lemma.Claims):
		lemma.Claims[at] = []int32{anyClaim, lemma.Claims[0], -1 << 31}[r.IntN(3)]
	default:
		lemma.Claims = append(lemma.Claims, anyClaim)
	}
}

// One more edge gives GP(11,2) a tour, and leaves nearly all of its proof true.
func TestNoProofOfLemmasPassesOnceAnEdgeMakesATour(t *testing.T) {
	valid := dataOf(t, mustLearn(t, hamilton.Problem{Graph: generalisedPetersen(11), Kind: hamilton.Closed}, learn.Options{}).Proof)
	r := rand.New(rand.NewPCG(1, 19))
	for range *solveCases / 100 {
		g := generalisedPetersen(11)
		ids := nodeIDs(g.Nodes())
		ends := r.Perm(len(ids))
		g.SetEdge(simple.Edge{F: simple.Node(ids[ends[0]]), T: simple.Node(ids[ends[1]])})
		p := hamilton.Problem{Graph: g, Kind: hamilton.Closed}
		if !hasTour(p) {
			continue
		}
		for try := range 20 {
			mutant := valid
			for range try % 4 {
				mutant.Steps = mutate(r, mutant.Steps, ids)
			}
			if verdict, err := hamilton.CheckProof(t.Context(), p, throughJSON(t, mutant)); err != nil || verdict.Valid {
				t.Fatalf("%+v gives %+v, %v for %s", mutant, verdict, err, describe(p))
			}
		}
	}
}

func TestAWrongLemmaIsNamed(t *testing.T) {
	// Two triangles, 0-1-2 and 3-4-5, joined by 0-3, 1-4 and 2-5.
	prism := cycleGraph(3)
	for _, edge := range [][2]int{{3, 4}, {4, 5}, {5, 3}, {0, 3}, {1, 4}, {2, 5}} {
		prism.SetEdge(simple.Edge{F: simple.Node(edge[0]), T: simple.Node(edge[1])})
	}
	for lemmas, want := range map[string]string{
		`{"claims":[1,2,3],"around":0}`:                                "end without a contradiction",
		`{"claims":[1,2,3],"around":0},{"claims":[1,2],"from":[1]},{}`: "lemma 3 does not follow",
		`{"claims":[1,2],"around":0}`:                                  "lemma 1 cuts nothing off",
		`{"claims":[-1,-2,-3],"around":0}`:                             "claims that a move is not used",
		`{"claims":[1,2,3],"around":9}`:                                "not in this board",
		`{"claims":[1,1,2,3],"around":0}`:                              "names one twice",
		`{"claims":[4]}`:                                               "not listed",
		`{"claims":[1],"from":[1]}`:                                    "does not come before it",
	} {
		text := `{"version":2,"steps":[{"rule":"lemmas","moves":[[0,3],[1,4],[2,5]],"lemmas":[` + lemmas + `]}]}`
		verdict, err := hamilton.CheckProof(t.Context(), hamilton.Problem{Graph: prism, Kind: hamilton.Closed}, throughJSON(t, json.RawMessage(text)))
		if err != nil || verdict.Valid || !strings.Contains(verdict.Reason, want) {
			t.Errorf("%s gives %+v, %v; want %q", lemmas, verdict, err, want)
		}
	}
}

// BenchmarkHardGraphs settles and checks graphs on which the cover and the exact search are lost.
func BenchmarkHardGraphs(b *testing.B) {
	for _, c := range []struct {
		name   string
		p      hamilton.Problem
		exists bool
	}{
		{"GP(47,2)", hamilton.Problem{Graph: generalisedPetersen(47), Kind: hamilton.Closed}, false},
		{"GP(3003,2)", hamilton.Problem{Graph: generalisedPetersen(3003), Kind: hamilton.Closed}, true},
		{"open-cycle", hamilton.Problem{Graph: cycleGraph(100_000), Kind: hamilton.Open}, false},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				checkAnswer(b, c.p, mustSolve(b, c.p, hamilton.Options{}), c.exists)
			}
		})
	}
}
