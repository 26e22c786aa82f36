package main

import (
	"context"
	"fmt"
	"io"
	"strings"

	"example.com/knight/hamilton"
	"example.com/knight/internal/words"
)

// mostInCaption is the most squares to remove that a picture names.
const mostInCaption = 12

// answerWithSuggestion answers the question as it was asked, and after a "no" says what to remove.
func (j *tourJob) answerWithSuggestion(ctx, search context.Context) error {
	suggestion, err := hamilton.Suggest(search, j.problem, j.options)
	if err != nil {
		return err
	}
	result := suggestion.Result
	asJSON := func(w io.Writer) error { return j.encoder.WriteSuggestion(w, suggestion) }
	if result.Status != hamilton.Impossible {
		return j.answer(ctx, result, asJSON)
	}
	names := make([]string, len(suggestion.Remove))
	for i, id := range suggestion.Remove {
		names[i] = j.board.Name(j.board.Square(id))
	}
	if suggestion.Found && j.output.isPicture() && len(names) <= mostInCaption {
		result.Reason += "; there is one without " + strings.Join(names, ", ")
	}
	err = j.answer(ctx, result, asJSON)
	remark("%s", adviceOf(suggestion, names))
	return err
}

func adviceOf(suggestion hamilton.Suggestion, names []string) string {
	if !suggestion.Found {
		return "No squares were found whose removal leaves a tour."
	}
	removal, proved := words.Count(len(names), "square"), " (fewer may do)"
	if len(names) == 1 {
		removal, proved = "a square", ""
	} else if suggestion.Minimal {
		proved = " (no fewer will do)"
	}
	return fmt.Sprintf("Remove %s%s, and there is a tour: --without %s", removal, proved, strings.Join(names, " --without "))
}
