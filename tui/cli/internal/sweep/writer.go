package sweep

import (
	"encoding/csv"
	"io"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/verdict/diagnose"
)

// Writer puts rows into one format.
type Writer interface {
	Add(*Row) error
	Close() error
	// Streams reports whether Add writes at once.
	Streams() bool
}

// Writer returns the writer for text, json or csv.
func (p *Plan) Writer(format string, w io.Writer) Writer {
	names := labeller{axes: p.Axes, compares: p.compares()}
	switch format {
	case "json":
		return &jsonList{to: w}
	case "csv":
		return &csvRows{to: csv.NewWriter(w), labeller: names}
	}
	return &table{to: w, labeller: names}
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
	cells := []string{diagram.Printable(row.Name)}
	for _, axis := range l.axes {
		cells = append(cells, axis.Setting.Format(axis.Setting.Value(s)))
	}
	if l.compares {
		cells = append(cells, "AB"[run:run+1])
	}
	return cells
}

// lost is the game time that the run will never make up.
func lost(r *diagnose.Result, s *sim.Settings) time.Duration {
	total := r.Dropped + time.Duration(float64(r.Clamped)*s.TimeScale)
	// A loop with no accumulator loses time by falling behind. Up to a step is only its phase.
	if behind := -r.Lead; behind > s.StepLength() {
		total += behind
	}
	return total
}

func ids(r *diagnose.Result) []string {
	var ids []string
	for _, finding := range r.Findings {
		ids = append(ids, finding.ID)
	}
	return ids
}

func ms(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
