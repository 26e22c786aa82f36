package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"example.com/knight/analysis/draw"
	"example.com/knight/hamilton"
	"example.com/knight/internal/words"
)

// mostListed is the most squares to remove that a remark names.
const mostListed = 20

// answerWithSuggestion answers the question as it was asked, and after a "no" says what to remove.
func (j *tourJob) answerWithSuggestion(ctx, search context.Context) error {
	suggestion, err := hamilton.Suggest(search, j.problem, j.options)
	if err != nil {
		return err
	}
	if picture := j.first.number(j.output.pictureOptions()); suggestion.Found && j.output.isPicture() && picture.Style == draw.Diagram {
		sayNo(j.problem, suggestion.Result.Reason)
		err = cmp.Or(j.output.write(func(w io.Writer) error { return draw.Suggestion(ctx, w, j.problem, suggestion, picture) }), errNo)
	} else {
		err = j.answer(ctx, suggestion.Result, func(w io.Writer) error { return j.encoder.WriteSuggestion(w, suggestion) })
	}
	if suggestion.Result.Status == hamilton.Impossible {
		remark("%s", j.adviceOf(suggestion))
	}
	return err
}

func (j *tourJob) adviceOf(suggestion hamilton.Suggestion) string {
	const pointer = "'knight repair' may also add squares, which often takes far fewer changes."
	if !suggestion.Found {
		return "No squares were found whose removal leaves a tour. " + pointer
	}
	count := len(suggestion.Remove)
	removal, proved := words.Count(count, "square"), " (fewer may do)"
	if count == 1 {
		removal, proved = "a square", ""
	} else if suggestion.Minimal {
		proved = " (no fewer will do)"
	}
	if count > mostListed {
		return fmt.Sprintf("Remove %s%s, and there is a tour of the other %s. --format json lists them.\n%s", removal, proved, words.Number(suggestion.Tour.Len()), pointer)
	}
	return fmt.Sprintf("Remove %s%s, and there is a tour: --without %s", removal, proved, strings.Join(namesOf(j.board, suggestion.Remove), " --without "))
}

// pointToRepair tells a person who has had a plain "no" what to try next.
func (j *tourJob) pointToRepair() {
	repairable := j.board != nil && len(j.problem.Clues) == 0 && j.problem.Symmetry == ""
	if repairable && !j.suggest && isTerminal(os.Stderr) {
		remark("'knight repair' finds a few squares to add or remove, so that there is one.")
	}
}
