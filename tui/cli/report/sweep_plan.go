package report

import (
	"fmt"
	"iter"
	"slices"

	"github.com/hitchlab/hitchlab/loop/judge"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// SweepSubject is a scenario to vary, under the name that the user gave.
type SweepSubject struct {
	Name string
	Job  Job
}

// Plan is what to sweep.
type Plan struct {
	Subjects []SweepSubject
	Axes     []Axis
}

// Row is one combination.
type Row struct {
	SweepSubject
	// Changes has one value for each axis.
	Changes []sim.Action
	// Results are one run's, or A's and B's.
	Results []*judge.Result
}

// rows makes each combination as it is needed. The last axis turns fastest.
func (p *Plan) rows() iter.Seq[*Row] {
	each := 1
	for _, axis := range p.Axes {
		each *= len(axis.Values)
	}
	return func(yield func(*Row) bool) {
		for n := range each * len(p.Subjects) {
			row := &Row{SweepSubject: p.Subjects[n/each], Changes: make([]sim.Action, len(p.Axes))}
			s := *row.Job.Scenario
			for i, axis := range slices.Backward(p.Axes) {
				row.Changes[i], n = axis.Values[n%len(axis.Values)], n/len(axis.Values)
			}
			for _, change := range row.Changes {
				s.Settings.Apply(change)
			}
			// A row says by itself that it ended early.
			row.Job.Scenario, row.Job.Note = &s, func(string) {}
			if !yield(row) {
				return
			}
		}
	}
}

// Scenarios returns the scenario of every combination.
func (p *Plan) Scenarios() (all []*presets.Scenario) {
	for row := range p.rows() {
		all = append(all, row.Job.Scenario)
	}
	return all
}

// Validate names the first combination that cannot run, before any output.
func (p *Plan) Validate() error {
	for row := range p.rows() {
		s := row.Job.Scenario
		if err := s.Validate(); err != nil {
			return row.blame(err)
		}
	}
	return nil
}

func (r *Row) blame(err error) error {
	name := r.Name
	for _, change := range r.Changes {
		name += " " + change.String()
	}
	return fmt.Errorf("%s: %w", name, err)
}

// compares reports whether some rows have two runs.
func (p *Plan) compares() bool {
	return slices.ContainsFunc(p.Subjects, func(s SweepSubject) bool { return s.Job.Scenario.Vs != nil })
}
