// Package diagnose finds what is wrong with a run. It measures the symptoms
// that a player would notice, finds their causes by running again without each
// suspect, and offers only remedies that a further run has borne out.
package diagnose

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// IDs returns the id of every finding, the worst first.
func IDs() []string {
	return strings.Fields(`spiral frozen stuck-slow lockstep mistake step-limit short-clamp lost-presses doubled-presses
		long-gap slow-stretch coarse-clock oversleep hitches missed-refreshes stalls uneven-cap frame-skipping catching-up
		stutter variable flutter beat judder`)
}

// Result is a run, with what is wrong with it.
type Result struct {
	*Evidence
	// Findings are the worst first. A healthy run has none.
	Findings []Finding
}

// Finding is one thing wrong with a run.
type Finding struct {
	ID, Title, Detail string
	Tries             []Try

	// remedies may help, the gentlest first. Each is one NAME=VALUE or more.
	remedies []string
	// harm is what a remedy must halve, if it does not remove the finding.
	harm func(*Evidence) float64
	// figures says how bad a run is in this respect.
	figures func(*Evidence) string
	// price is a finding that its remedy is meant to bring.
	price string
	// guarded says that a guard lost time, so that an engine's own is worth naming.
	guarded bool
}

// Text returns the finding in sentences.
func (f *Finding) Text() string { return f.Title + ": " + f.Detail }

// Diagnose runs the span, and again as often as it needs to. It stops when ctx ends.
func Diagnose(ctx context.Context, s sim.Scenario, span Span) (*Result, error) {
	l := newLab(ctx, s, span)
	whole := variant{settings: s.Settings}
	var checks sync.WaitGroup
	if l.disturbed { // it will nearly always be asked for, and a second core is idle
		checks.Add(1)
		go func() {
			defer checks.Done()
			l.run(variant{settings: s.Settings, calm: true})
		}()
	}
	r := &Result{Evidence: l.run(whole), Findings: l.findings(whole)}
	// Kept apart until all are in, since each check reads every finding.
	tries := make([][]Try, len(r.Findings))
	for i := range r.Findings {
		checks.Add(1)
		go func() {
			defer checks.Done()
			tries[i] = l.advise(r, i)
		}()
	}
	checks.Wait()
	for i := range r.Findings {
		r.Findings[i].Tries = tries[i]
		if engine := s.Settings.Engine(); engine != nil {
			r.Findings[i].speakOf(engine)
		}
	}
	return r, l.err
}

// findings peels the suspects off one by one. Each is a cause if the run is
// much better without it, and what is left at the end is the loop's own doing.
func (l *lab) findings(v variant) []Finding {
	e := l.run(v)
	c := inquiry{whole: e, unstalled: e, rest: e}
	c.findInputAndLoop()
	if e.stalls > 0 && e.isSick() {
		v.settings.StallEvery, v.without = 0, "stall stall-every "
		c.unstalled = l.run(v)
		c.rest = c.unstalled
	}
	if l.disturbed && e.isSick() {
		v.calm = true
		c.rest = l.run(v)
	}
	if !c.findSpiral() {
		c.findStalls()
		c.findDisturbances()
		for _, s := range suspects {
			v = c.question(l, v, s)
		}
		c.findGuards()
		c.findLateFrames()
		c.findRhythm()
		c.findUnexplained()
	}
	ids := IDs()
	slices.SortStableFunc(c.found, func(a, b Finding) int { return cmp.Compare(slices.Index(ids, a.ID), slices.Index(ids, b.ID)) })
	return c.found
}

// inquiry is one search for causes.
type inquiry struct {
	// whole is the run itself, and rest the run without the causes found so far.
	whole, rest *Evidence
	// unstalled is the run without its stalls.
	unstalled *Evidence
	found     []Finding
	// peeled says that a suspect has been found guilty.
	peeled bool
}

// report adds a finding, unless it has one of that id.
func (c *inquiry) report(f Finding) {
	if !has(c.found, f.ID) {
		c.found = append(c.found, f)
	}
}

func has(findings []Finding, ids ...string) bool {
	return slices.ContainsFunc(findings, func(f Finding) bool { return slices.Contains(ids, f.ID) })
}
