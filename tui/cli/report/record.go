package report

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"regexp"

	"github.com/hitchlab/hitchlab/loop/words"
)

// Record is a JSON object, or a row of a CSV. Its fields keep their order, and
// scripts rely on their names.
type Record []field

type field struct {
	name string
	// value is whatever encoding/json takes. In a CSV it is text, a number or a flag.
	value any
}

// add leaves out a field that does not apply.
func (r *Record) add(applies bool, name string, value any) {
	if applies {
		*r = append(*r, field{name, value})
	}
}

// MarshalJSON implements [encoding/json.Marshaler].
func (r Record) MarshalJSON() ([]byte, error) {
	object := bytes.NewBufferString("{")
	encoder := json.NewEncoder(object)
	encoder.SetEscapeHTML(false)
	for i, f := range r {
		if i > 0 {
			object.WriteByte(',')
		}
		object.WriteString(`"` + f.name + `":`) // no name in JSON is a user's
		if err := encoder.Encode(f.value); err != nil {
			return nil, err
		}
	}
	return append(object.Bytes(), '}'), nil
}

// json writes the output's one value.
func (o *Output) json(value any) { o.err = words.WriteJSON(o.to, value) }

// listItem adds to the JSON list that is the whole output.
func (o *Output) listItem(r Record) {
	data, err := words.MarshalJSON(r, "  ")
	before := ","
	if o.records == 0 {
		before = "["
	}
	o.Raw(before + "\n  " + string(data))
	o.records, o.err = o.records+1, cmp.Or(o.err, err)
}

// addRow adds a record to a table, whose header is the names of its first record.
func addRow(rows [][]string, r Record) [][]string {
	var header, row []string
	for _, f := range r {
		header, row = append(header, f.name), append(row, f.text())
	}
	if rows == nil {
		rows = append(rows, header)
	}
	return append(rows, row)
}

// csvRow writes a row, with a header before the first.
func (o *Output) csvRow(r Record) {
	rows := addRow(nil, r)[min(o.records, 1):]
	for _, row := range rows {
		for i, cell := range row {
			row[i] = words.Printable(cell)
			if formula.MatchString(row[i]) {
				row[i] = "'" + row[i]
			}
		}
	}
	_ = csv.NewWriter(o.to).WriteAll(rows) // flush finds the error
	o.records++
}

// formula matches what a spreadsheet would run. A negative number is not that.
var formula = regexp.MustCompile(`^ *([=+@]|-($|.*[^\d.]))`)

func (f field) text() string {
	switch f.value {
	case true:
		return "1"
	case false:
		return "0"
	}
	if number, ok := f.value.(float64); ok {
		return words.Fixed(number, 6)
	}
	return fmt.Sprint(f.value)
}
