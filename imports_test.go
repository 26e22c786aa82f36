package knight

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "example.com/knight/"

// imports returns the direct imports of each of the module's packages, less the module's own prefix.
func imports(t *testing.T) map[string][]string {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	packages := map[string][]string{}
	for line := range strings.Lines(strings.ReplaceAll(string(out), module, "")) {
		fields := strings.Fields(line)
		packages[fields[0]] = fields[1:]
	}
	if len(packages["hamilton"]) == 0 {
		t.Fatalf("go list printed %q", out)
	}
	return packages
}

func TestImportsPointOneWay(t *testing.T) {
	layers := []string{"cmd", "analysis/draw", "analysis", "hamilton", "internal", "graph"}
	layer := func(path string) int {
		return slices.IndexFunc(layers, func(name string) bool { return path == name || strings.HasPrefix(path, name+"/") })
	}
	for from, all := range imports(t) {
		for _, to := range all {
			if layer(to) >= 0 && layer(to) < layer(from) {
				t.Errorf("%s imports %s, which lies above it", from, to)
			}
			// Linking Graphviz costs every process tens of milliseconds.
			if strings.Contains(to, "go-graphviz") && from != "analysis/draw/internal/gv" {
				t.Errorf("%s imports Graphviz", from)
			}
		}
	}
}

func TestTheCheckerImportsNoEngine(t *testing.T) {
	packages := imports(t)
	data := []string{"hamilton/internal/proof", "hamilton/internal/question"}
	for _, from := range append(data, "hamilton/internal/check") {
		for _, to := range packages[from] {
			if strings.HasPrefix(to, "hamilton") && !slices.Contains(data, to) {
				t.Errorf("%s imports %s", from, to)
			}
		}
	}
}
