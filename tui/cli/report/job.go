package report

import (
	"context"
	"slices"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// Job is a scenario to run and report on.
type Job struct {
	// Name is the scenario as the user named it.
	Name     string
	Scenario presets.Scenario
	Span     sim.Span
	// Note tells the user what CSV and JSON have no place for.
	Note func(string)
	// Results are the one run's, or A's and B's, once Diagnose has returned.
	Results []*judge.Result

	// varied names the values that a sweep gave it.
	varied string
}

// Diagnose plays and judges the job's runs.
func (j *Job) Diagnose(ctx context.Context) error {
	if err := j.judge(ctx, judge.Diagnose); err != nil {
		return err
	}
	return j.addLoggedFindings(ctx)
}

func (j *Job) judge(ctx context.Context, examine func(context.Context, sim.Scenario, sim.Span) (*judge.Result, error)) error {
	for _, run := range j.Scenario.Runs() {
		if j.Scenario.Vs != nil {
			run = run.AsReplay()
		}
		r, err := examine(ctx, run, j.Span)
		if err != nil {
			return err
		}
		j.Results = append(j.Results, r)
	}
	return nil
}

// addLoggedFindings gives a diagnosed replay those of the steps that the game logged,
// since no prediction can clear a game that went wrong.
func (j *Job) addLoggedFindings(ctx context.Context) error {
	replay := j.Results[0]
	if j.Scenario.Vs != nil || !j.Scenario.Recording.HasSteps() || replay.Source.Logged() {
		return nil
	}
	logged, err := judge.Examine(ctx, j.Scenario.AsRecorded(), j.Span)
	if err != nil {
		return err
	}
	for _, f := range slices.Backward(logged.Findings) {
		if !replay.Has(f.ID) {
			f.Title += ", as recorded"
			replay.Findings = slices.Insert(replay.Findings, 0, f)
		}
	}
	return nil
}

// WriteResults writes the totals as JSON, or the report as text. A CSV has only frames.
func (j *Job) WriteResults(o *Output) {
	switch o.Format {
	case "text":
		j.writeText(o)
	case "json":
		for _, r := range j.Results {
			j.note(r.Printed, r.EarlyEnd)
		}
		o.json(j.Totals())
	}
}

func (j *Job) note(printed []string, earlyEnd string) {
	for _, line := range printed {
		j.Note("your loop printed: " + line)
	}
	if earlyEnd != "" {
		j.Note("the run ended early: " + earlyEnd)
	}
}

// Play runs the span. each sees every frame, and stops the run with its error.
func Play(s sim.Scenario, span sim.Span, each func(*sim.Frame) error) (*sim.Run, error) {
	run, err := sim.NewRun(s)
	if err != nil {
		return nil, err
	}
	return run, span.Play(run, each)
}
