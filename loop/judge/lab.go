package judge

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// variant is the scenario with something changed. It is a map's key, so its lists are text.
type variant struct {
	settings sim.Settings
	// leftOut names the settings and actions whose entries are left out.
	leftOut string
	// added are more entries, each after a space.
	added string
}

func (l *lab) original() variant { return variant{settings: l.scenario.Settings} }

func (v variant) leavingOut(settings ...*sim.Setting) variant {
	for _, s := range settings {
		v.leftOut += s.Name() + " "
	}
	return v
}

// undisturbed leaves out the actions that come from outside the loop.
func (l *lab) undisturbed(v variant) variant {
	return v.leavingOut(slices.DeleteFunc([]*sim.Setting{hitch, chores, rollback}, func(s *sim.Setting) bool { return !l.isTimed(s) })...)
}

// lab runs variants of one scenario, each only once. It is safe for concurrent use.
type lab struct {
	ctx      context.Context
	scenario sim.Scenario
	span     Span
	usual    time.Duration
	// recording is nil unless a capture is being judged.
	recording *recording

	mu   sync.Mutex
	runs map[variant]func() *Evidence
	// err is the first failure. The evidence of such a run is empty.
	err error
}

func newLab(ctx context.Context, s sim.Scenario, span Span) *lab {
	l := &lab{ctx: ctx, scenario: s, span: span, runs: map[variant]func() *Evidence{}}
	if s.Recording.Len() > 0 {
		l.usual = max(SpreadOf(framesIn(s.Recording.Gaps, span)).Median(), 1)
	}
	return l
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
	leftOut := strings.Fields(v.leftOut)
	s := l.scenario
	s.Settings, s.Entries = v.settings, slices.Clone(s.Entries)
	for text := range strings.FieldsSeq(v.added) {
		s.Entries = append(s.Entries, must(sim.ParseEntry(text)))
	}
	s.Entries = slices.DeleteFunc(s.Entries, func(e sim.Entry) bool { return slices.Contains(leftOut, e.Action.Setting().Name()) })
	e, err := examine(l.ctx, s, l.span, l.usual, l.recording)
	if err == nil {
		return e
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.err = cmp.Or(l.err, err)
	return &Evidence{Totals: new(sim.Totals), Source: s.Source(), Settings: &s.Settings}
}

// isTimed reports whether the scenario has an entry for the setting or action.
func (l *lab) isTimed(s *sim.Setting) bool {
	return slices.ContainsFunc(l.scenario.Entries, func(e sim.Entry) bool { return e.Action.Setting() == s })
}
