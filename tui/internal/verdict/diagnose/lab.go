package diagnose

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// disturbances are the actions that come from outside the loop.
var disturbances = []string{"hitch", "chores", "rollback"}

// variant is the scenario with something changed.
type variant struct {
	settings sim.Settings
	// calm leaves the disturbances out.
	calm bool
	// without names more entries to leave out, each followed by a space.
	without string
}

// lab runs variants of one scenario, each only once. It is safe for concurrent use.
type lab struct {
	ctx       context.Context
	scenario  sim.Scenario
	span      Span
	usual     time.Duration
	disturbed bool

	mu   sync.Mutex
	runs map[variant]func() *Evidence
	// err is the first failure. The evidence of such a run is empty.
	err error
}

func newLab(ctx context.Context, s sim.Scenario, span Span) *lab {
	l := &lab{ctx: ctx, scenario: s, span: span, runs: map[variant]func() *Evidence{}}
	l.disturbed = slices.ContainsFunc(s.Entries, func(e sim.Entry) bool { return slices.Contains(disturbances, nameOf(e)) })
	if len(s.Capture) > 0 {
		l.usual = max(medianFrame(s.Capture, span), 1)
	}
	return l
}

func nameOf(e sim.Entry) string { return e.Action.Setting().Name() }

func medianFrame(capture []time.Duration, span Span) time.Duration {
	var frames Spread
	var at time.Duration
	for i, gap := range capture {
		at += gap
		if i > 0 && (at > span.For || i+1 == span.Frames) {
			break
		}
		frames.add(gap)
	}
	return frames.Median()
}

func (l *lab) run(v variant) *Evidence {
	l.mu.Lock()
	run := l.runs[v]
	if run == nil {
		run = sync.OnceValue(func() *Evidence { return l.examine(v) })
		l.runs[v] = run
	}
	l.mu.Unlock()
	return run()
}

func (l *lab) examine(v variant) *Evidence {
	left := strings.Fields(v.without)
	if v.calm {
		left = append(left, disturbances...)
	}
	s := l.scenario
	s.Settings = v.settings
	s.Entries = slices.DeleteFunc(slices.Clone(s.Entries), func(e sim.Entry) bool { return slices.Contains(left, nameOf(e)) })
	e, err := examine(l.ctx, s, l.span, l.usual)
	if err == nil {
		return e
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.err == nil {
		l.err = err
	}
	return &Evidence{Totals: new(sim.Totals), Settings: &s.Settings}
}

// timed reports whether an entry changes the named setting.
func (l *lab) timed(name string) bool {
	return slices.ContainsFunc(l.scenario.Entries, func(e sim.Entry) bool { return nameOf(e) == name })
}
