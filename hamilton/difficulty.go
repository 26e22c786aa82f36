package hamilton

import (
	"fmt"
	"slices"
	"strings"

	"example.com/knight/internal/words"
)

// Difficulty grades a puzzle by the deductions that it needs. docs/puzzles.md describes them.
type Difficulty string

// The grades.
const (
	Easy   Difficulty = "easy"   // at every stage, some step has only one square that it can move to
	Medium Difficulty = "medium" // that stalls, but further deductions solve it with no guess
	Hard   Difficulty = "hard"   // it stalls too, and without any one added clue there would be a second solution
)

// ParseDifficulty reads the name of a grade, in either case.
func ParseDifficulty(name string) (Difficulty, error) {
	names := []string{string(Easy), string(Medium), string(Hard)}
	if lower := strings.ToLower(name); slices.Contains(names, lower) {
		return Difficulty(lower), nil
	}
	return "", fmt.Errorf("unknown difficulty %q: give %s", name, words.Or(names))
}
