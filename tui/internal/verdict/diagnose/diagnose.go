// Package diagnose finds what is wrong with a run. It measures the symptoms
// that a player would notice, finds their causes by running again without each
// suspect, and offers only remedies that a further run has borne out.
package diagnose

import (
	"context"
	"slices"
	"sync"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// IDs returns the id of every finding, the worst first.
func IDs() []string {
	var ids []string
	for _, r := range rules {
		ids = append(ids, r.id)
	}
	return slices.Compact(ids)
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

	rule *rule
	// seenIn is the run in which the rule held. Remedies are fitted to it.
	seenIn *Evidence
}

// Text returns the finding in sentences.
func (f *Finding) Text() string { return f.Title + ": " + f.Detail }

// Diagnose runs the span, and again as often as it needs to. It stops when ctx ends.
func Diagnose(ctx context.Context, s sim.Scenario, span Span) (*Result, error) {
	l := newLab(ctx, s, span)
	whole := variant{settings: s.Settings}
	var checks sync.WaitGroup
	checks.Add(1)
	go func() { // it will nearly always be asked for, and a second core is idle
		defer checks.Done()
		l.run(l.undisturbed(whole))
	}()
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
