package judge

import (
	"context"
	"slices"
	"sync"
	"time"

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

// Cause is one way to get a finding, as the docs list it.
type Cause struct {
	ID, When string
	// Remedies are the names of the settings that advice tries.
	Remedies []string
}

// Causes returns those of every finding, the worst first.
func Causes() (causes []Cause) {
	for _, r := range rules {
		c := Cause{ID: r.id, When: r.cause}
		for _, remedy := range r.remedies {
			for _, s := range remedy.settings {
				if !slices.Contains(c.Remedies, s.Name()) {
					c.Remedies = append(c.Remedies, s.Name())
				}
			}
		}
		causes = append(causes, c)
	}
	return causes
}

// Result is a run, with what is wrong with it.
type Result struct {
	*Evidence
	// Findings are the worst first. A healthy run has none.
	Findings []Finding
	// Logged is what a recorded game did, or nil unless it logged its steps. The
	// findings are then about that, and the evidence above is only the replay's.
	Logged *Evidence
}

// Finding is one thing wrong with a run.
type Finding struct {
	ID, Title, Detail string
	Tries             []Try
	// Count is how many frames were long, Frames the worst few, and Every their
	// period if they come regularly. They are unset for other findings.
	Count  int
	Frames []int
	Every  time.Duration

	rule *rule
	// seenIn is the run in which the rule held. Remedies are fitted to it.
	seenIn *Evidence
}

// Text returns the finding in sentences.
func (f *Finding) Text() string { return f.Title + ": " + f.Detail }

// Diagnose runs the span, and again as often as it needs to. It stops when ctx ends.
func Diagnose(ctx context.Context, s sim.Scenario, span Span) (*Result, error) {
	if s.Recording.Len() > 0 {
		return diagnoseRecording(ctx, s, span)
	}
	return newLab(ctx, s, span).diagnose()
}

func (l *lab) diagnose() (*Result, error) {
	var reruns sync.WaitGroup
	inParallel := func(work func()) {
		reruns.Add(1)
		go func() {
			defer reruns.Done()
			work()
		}()
	}
	inParallel(func() { l.run(l.undisturbed(l.original())) }) // it will nearly always be asked for
	r := &Result{Evidence: l.run(l.original()), Findings: l.findings(l.original())}
	// A copy takes the advice, since each search for a remedy reads every finding.
	advised := slices.Clone(r.Findings)
	for i := range advised {
		inParallel(func() { advised[i].offer(l.advise(r, &r.Findings[i]), l.scenario.Settings) })
	}
	reruns.Wait()
	for i := range advised {
		if advised[i].rule.ofLongFrames {
			r.describeLong(&advised[i])
		}
	}
	return &Result{Evidence: r.Evidence, Findings: advised}, l.err
}
