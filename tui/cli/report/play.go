// Package report runs scenarios without a screen, and writes what happened as
// CSV, JSON, or text with a diagnosis.
package report

import (
	"context"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// Job is what to report on.
type Job struct {
	Scenario *presets.Scenario
	Span     judge.Span
	// Note tells the user what the output itself cannot.
	Note func(string)
}

// Diagnose returns the result of the one run, or of A and B.
func (j *Job) Diagnose(ctx context.Context) ([]*judge.Result, error) {
	var results []*judge.Result
	for _, scenario := range j.Scenario.Runs() {
		if j.Scenario.Vs != nil {
			scenario = judge.AsReplay(scenario)
		}
		r, err := judge.Diagnose(ctx, scenario, j.Span)
		if err != nil {
			return nil, err
		}
		results = append(results, r)
	}
	return results, nil
}

// Play runs the span. each sees every frame, and stops the run with its error.
func Play(s sim.Scenario, span judge.Span, each func(*sim.Frame) error) (*sim.Run, error) {
	run, err := sim.NewRun(s)
	if err != nil {
		return nil, err
	}
	return run, span.Play(run, each)
}

func (j *Job) notePrinted(lines []string) {
	for _, line := range lines {
		j.Note("your loop printed: " + line)
	}
}

func (j *Job) noteEarlyEnd(why string) {
	if why != "" {
		j.Note("the run ended early: " + why)
	}
}
