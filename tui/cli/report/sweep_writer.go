package report

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// SweepWriter puts rows into one format.
type SweepWriter interface {
	Add(*Row) error
	Close() error
	// Streams reports whether Add writes at once.
	Streams() bool
}

// Writer returns the writer for text, json or csv.
func (p *Plan) Writer(format string, w io.Writer) SweepWriter {
	names := labeller{axes: p.Axes, compares: p.compares()}
	switch format {
	case "json":
		return &jsonList{to: w}
	case "csv":
		return &csvRows{to: csv.NewWriter(w), labeller: names}
	}
	return &sweepTable{to: w, labeller: names}
}

// labeller fills the columns that say which run a line is.
type labeller struct {
	axes     []Axis
	compares bool
}

func (l labeller) headings() []string {
	names := []string{"scenario"}
	for _, axis := range l.axes {
		names = append(names, axis.Setting.Name())
	}
	if l.compares {
		names = append(names, "run")
	}
	return names
}

// labels gives the run's own values, since B may differ in a varied setting.
func (l labeller) labels(row *Row, run int, s *sim.Settings) []string {
	cells := []string{words.Printable(row.Name)}
	for _, axis := range l.axes {
		cells = append(cells, axis.Setting.Format(axis.Setting.Value(s)))
	}
	if l.compares {
		cells = append(cells, "AB"[run:run+1])
	}
	return cells
}

// lost is the game time that the run will never make up.
func lost(r *judge.Result, s *sim.Settings) time.Duration {
	if s.Loop.Kind().UsersOwn {
		// Its alpha may be wrong, so only its steps are trusted. Up to two are its phase.
		if behind := r.Game - r.Stepped; behind > 2*r.Settings.StepLength() {
			return behind
		}
		return 0
	}
	total := r.Dropped + time.Duration(float64(r.Clamped)*s.TimeScale)
	// A loop with no accumulator loses time by falling behind. Up to a step is only its phase.
	if behind := -r.Lead; behind > s.StepLength() {
		total += behind
	}
	return total
}

func ids(r *judge.Result) []string {
	var ids []string
	for _, finding := range r.Findings {
		ids = append(ids, finding.ID)
	}
	return ids
}

type csvRows struct {
	labeller
	to    *csv.Writer
	begun bool
}

func (c *csvRows) Streams() bool { return true }

func (c *csvRows) Add(row *Row) error {
	var lines [][]string
	if !c.begun {
		c.begun = true
		lines = append(lines, append(c.headings(), "speed", "frame_rate", "worst_gap_ms", "motion_error_ms", "lost_ms", "findings", "ended_early"))
	}
	for i, run := range row.Job.Scenario.Runs() {
		r, line := row.Results[i], c.labels(row, i, &run.Settings)
		line[0] = AsText(line[0])
		for _, figure := range []float64{r.Speed(), r.FrameRate(), words.Ms(r.RenderGaps.Max()), r.MotionError(), words.Ms(lost(r, &run.Settings))} {
			line = append(line, strconv.FormatFloat(figure, 'f', 6, 64))
		}
		lines = append(lines, append(line, strings.Join(ids(r), " "), r.EarlyEnd))
	}
	return c.to.WriteAll(lines)
}

func (c *csvRows) Close() error { return nil }

// object is run's object, with what was run. Scripts rely on these names.
type object struct {
	Scenario string                     `json:"scenario"`
	Settings map[string]json.RawMessage `json:"settings"`
	*Totals
}

// jsonList keeps only the last object, until it knows whether a comma follows.
type jsonList struct {
	to   io.Writer
	last []byte
}

func (j *jsonList) Streams() bool { return true }

func (j *jsonList) Add(row *Row) error {
	o := object{words.Printable(row.Name), map[string]json.RawMessage{}, row.Job.Object(row.Results)}
	for _, s := range sim.Table() {
		// Numbers and switches are bare, and the rest is text, as in a scenario file.
		text := s.Format(s.Value(&row.Job.Scenario.Settings))
		if !json.Valid([]byte(text)) {
			text = strconv.Quote(text)
		}
		o.Settings[s.Name()] = json.RawMessage(text)
	}
	data, err := words.MarshalJSON(o, "  ")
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
