package analysis

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"math/big"
	"strconv"
	"strings"
)

// A SurveyFormat is a way to keep a survey in a file. docs/surveys.md lists the fields.
type SurveyFormat string

// The formats.
const (
	SurveyJSON SurveyFormat = "json" // an object on each line
	SurveyCSV  SurveyFormat = "csv"
)

// The fields of a row, in the order in which they are written.
const (
	fieldBoard       = "board"
	fieldAny         = "any"
	fieldOpen        = "open"
	fieldClosed      = "closed"
	fieldCountAny    = "count_any"
	fieldCountOpen   = "count_open"
	fieldCountClosed = "count_closed"
	fieldClosedShare = "closed_share"
	fieldVariant     = "variant"
)

// A surveyField's value is a string, a float64, or nil if it is unknown.
type surveyField struct {
	name  string
	value any
}

func (r SurveyRow) fields() []surveyField {
	fields := []surveyField{{fieldBoard, r.Board}, {fieldAny, r.Any.String()}, {fieldOpen, r.Open.String()}, {fieldClosed, r.Closed.String()}}
	if r.Counted {
		share := surveyField{name: fieldClosedShare}
		if value, known := r.ClosedShare(); known {
			share.value = value
		}
		fields = append(fields, countField(fieldCountAny, r.CountAny), countField(fieldCountOpen, r.CountOpen), countField(fieldCountClosed, r.CountClosed), share)
	}
	if r.Variant != "" {
		fields = append(fields, surveyField{fieldVariant, r.Variant})
	}
	return fields
}

// countField writes a count as a string, since many readers of JSON round a large number.
func countField(name string, n *big.Int) surveyField {
	if n == nil {
		return surveyField{name: name}
	}
	return surveyField{name, n.String()}
}

// A SurveyFile is a survey as a file holds it. For a new file, set only the Format.
type SurveyFile struct {
	_ [0]func()

	Format SurveyFormat
	Rows   []SurveyRow
	// Whole is how many bytes of the file that was read are whole. Cut the file
	// to this length before appending: what follows is a half-written line.
	Whole int64

	hasHeader bool
}

// Append adds a row to Rows and to the end of the file, in a single write.
func (f *SurveyFile) Append(w io.Writer, row SurveyRow) (err error) {
	var text bytes.Buffer
	switch f.Format {
	case SurveyJSON:
		err = writeJSONFields(&text, row.fields())
	case SurveyCSV:
		err = writeCSVFields(&text, row.fields(), !f.hasHeader)
	default:
		err = fmt.Errorf("unknown format %q for a survey", f.Format)
	}
	if err != nil {
		return err
	}
	if _, err := text.WriteTo(w); err != nil {
		return err
	}
	f.Rows, f.hasHeader = append(f.Rows, row), true
	return nil
}

func writeJSONFields(text *bytes.Buffer, fields []surveyField) error {
	opening := '{'
	for _, field := range fields {
		value, err := json.Marshal(field.value)
		if err != nil {
			return err
		}
		fmt.Fprintf(text, "%c%q:%s", opening, field.name, value)
		opening = ','
	}
	text.WriteString("}\n")
	return nil
}

func writeCSVFields(text *bytes.Buffer, fields []surveyField, withHeader bool) error {
	names, cells := make([]string, len(fields)), make([]string, len(fields))
	for i, field := range fields {
		names[i] = field.name
		switch value := field.value.(type) {
		case string:
			cells[i] = asSpreadsheetText(value)
		case float64:
			cells[i] = strconv.FormatFloat(value, 'g', -1, 64)
		}
	}
	records := [][]string{names, cells}
	if !withHeader {
		records = records[1:]
	}
	return csv.NewWriter(text).WriteAll(records)
}

// textMark, before a cell, stops a spreadsheet from running it as a formula.
const textMark = "'"

// asSpreadsheetText also marks a cell that starts with the mark, so that reading can always drop one.
func asSpreadsheetText(cell string) string {
	if strings.IndexAny(cell, "=+-@\t\r"+textMark) == 0 {
		return textMark + cell
	}
	return cell
}
