package report

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// write gives a job an object in JSON, and otherwise a row for each of its runs.
func (s *Sweep) write(o *Output, job *Job, compares bool) {
	if o.Format == "json" {
		o.listItem(slices.Concat(Record{{"scenario", words.Printable(job.Name)}, {"settings", settingsOf(&job.Scenario.Settings)}}, job.Totals()))
		return
	}
	for i, run := range job.Scenario.Runs() {
		r, row := job.Results[i], Record{{"scenario", job.Name}}
		for _, setting := range s.varied { // the run's own value, since B may differ in it
			row = append(row, field{setting.Name, setting.Format(setting.Value(&run.Settings))})
		}
		row.add(compares, "run", RunName(i))
		var ids []string
		for _, finding := range r.Findings {
			ids = append(ids, finding.ID)
		}
		gap, lost := words.Ms(r.RenderGaps.Max()), words.Ms(timeLost(r, &run.Settings))
		if o.Format == "csv" {
			o.csvRow(slices.Concat(row, Record{
				{"speed", r.Speed()}, {"frame_rate", r.FrameRate()}, {"worst_gap_ms", gap}, {"motion_error_ms", r.MotionError()},
				{"lost_ms", lost}, {"findings", strings.Join(ids, " ")}, {"ended_early", r.EarlyEnd},
			}))
			continue
		}
		s.table = addRow(s.table, slices.Concat(row, Record{
			{"speed", words.Fixed(100*r.Speed(), 1) + "%"}, {"frames/s", words.Fixed(r.FrameRate(), 1)},
			{"worst gap", words.Fixed(gap, 1) + " ms"}, {"motion error", words.Fixed(r.MotionError(), 2) + " ms"},
			{"time lost", words.Fixed(lost, 1) + " ms"}, {"findings", shortVerdict(r, ids)},
		}))
	}
}

// settingsOf leaves numbers and switches bare, and quotes the rest, as a scenario file does.
func settingsOf(settings *sim.Settings) map[string]json.RawMessage {
	all := map[string]json.RawMessage{}
	for _, s := range sim.Table {
		value := []byte(s.Format(s.Value(settings)))
		if !json.Valid(value) {
			value = strconv.AppendQuote(nil, string(value))
		}
		all[s.Name] = value
	}
	return all
}

func shortVerdict(r *judge.Result, ids []string) string {
	none := "healthy"
	if r.TooShort() {
		none = "too short to tell"
	}
	text := cmp.Or(strings.Join(ids, ", "), none)
	if r.EarlyEnd != "" && r.Frozen == "" {
		text += " (ended early)"
	}
	return text
}

// timeLost is the game time that a run will never make up. s is how the run started.
func timeLost(r *judge.Result, s *sim.Settings) time.Duration {
	if !r.Source.KnowsRules() {
		// Its alpha may be wrong, so only its steps are trusted. Up to two are its phase.
		if behind := r.Game - r.Stepped; behind > 2*r.Settings.StepLength() {
			return behind
		}
		return 0
	}
	total := r.Dropped + time.Duration(float64(r.Clamped)*s.TimeScale)
	// A loop with no accumulator loses time by falling behind. Up to a step is only its phase.
	if behind := r.RolledBack - r.Lead; behind > s.StepLength() {
		total += behind
	}
	return total
}
