package sweep

import (
	"encoding/json"
	"io"
	"strconv"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/cli/internal/report"
)

// object is run's object, with what was run. Scripts rely on these names.
type object struct {
	Scenario string                     `json:"scenario"`
	Settings map[string]json.RawMessage `json:"settings"`
	*report.Totals
}

// jsonList keeps only the last object, until it knows whether a comma follows.
type jsonList struct {
	to   io.Writer
	last []byte
}

func (j *jsonList) Streams() bool { return true }

func (j *jsonList) Add(row *Row) error {
	o := object{diagram.Printable(row.Name), map[string]json.RawMessage{}, row.Job.Object(row.Results)}
	for _, s := range sim.Table() {
		// Numbers and switches are bare, and the rest is text, as in a scenario file.
		text := s.Format(s.Value(&row.Job.Scenario.Settings))
		if !json.Valid([]byte(text)) {
			text = strconv.Quote(text)
		}
		o.Settings[s.Name()] = json.RawMessage(text)
	}
	data, err := json.MarshalIndent(o, "  ", "  ")
	if err != nil {
		return err
	}
	// Each write ends its line, since progress is drawn over the line that is open.
	text := "[\n"
	if j.last != nil {
		text = "  " + string(j.last) + ",\n"
	}
	j.last = data
	_, err = io.WriteString(j.to, text)
	return err
}

func (j *jsonList) Close() error {
	_, err := io.WriteString(j.to, "  "+string(j.last)+"\n]\n")
	return err
}
