// Package presets holds scenarios, lessons and the glossary as data: their
// file formats, and the files that are built in.
package presets

import (
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Scenario is a run, with what to say about it and how to watch it.
type Scenario struct {
	sim.Scenario
	// Name is the preset's or the file's. It is not stored in the file.
	Name         string
	Title, About string
	// Watch is the watch speed, or 0 for the default.
	Watch float64
	// From is the time at which watching begins, so that the history is full.
	From time.Duration
	// View is the view to show first: one that [ParseView] takes, or empty.
	View string
	// Script is the Starlark source of the loop [sim.Own], or empty.
	Script string
	// Vs, unless it is nil, asks for a second run.
	Vs *Versus
	// file is the name that it was opened by.
	file string
}

// Versus is how a second run differs from the first.
type Versus struct {
	// Changes are to the starting settings.
	Changes []sim.Action
	// Entries reach only the second run, which gets the first's too.
	Entries []sim.Entry
}

// Runs returns the one run, or the two to compare.
func (s *Scenario) Runs() []sim.Scenario {
	if s.Vs == nil {
		return []sim.Scenario{s.Scenario}
	}
	second := s.Scenario
	for _, change := range s.Vs.Changes {
		second.Settings.Apply(change)
	}
	second.Entries = slices.Concat(s.Entries, s.Vs.Entries)
	return []sim.Scenario{s.Scenario, second}
}

// Validate reports why one of its runs cannot run.
func (s *Scenario) Validate() error {
	for _, run := range s.Runs() {
		if err := run.Validate(); err != nil {
			return err
		}
	}
	return nil
}
