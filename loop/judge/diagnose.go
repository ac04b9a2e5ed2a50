package judge

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// IDs returns the id of every finding, the worst first.
func IDs() []string {
	return strings.Fields(`spiral frozen stuck-slow lockstep wrong-speed mistake step-limit short-clamp low-frame-rate
		lost-presses doubled-presses long-gap unfinished slow-stretch coarse-clock oversleep hitches missed-refreshes
		stalls uneven-cap frame-skipping catching-up stutter bunches variable flutter beat judder`)
}

// Result is a run, with what is wrong with it.
type Result struct {
	*Evidence
	// Findings are the worst first. A healthy run has none.
	Findings []Finding
}

// Has reports whether any of those was found.
func (r *Result) Has(ids ...string) bool {
	return slices.ContainsFunc(r.Findings, func(f Finding) bool { return slices.Contains(ids, f.ID) })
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
	// options are the changes that its remedy offers.
	options []string
}

// Text returns the finding in sentences.
func (f *Finding) Text() string { return f.Title + ": " + f.Detail }

// Examine runs the span and judges it, with no advice. It stops when ctx ends.
func Examine(ctx context.Context, s sim.Scenario, span Span) (*Result, error) {
	l := newLab(ctx, s, span)
	return l.finish(l.examine())
}

// Diagnose is [Examine], with the remedies that further runs have borne out.
func Diagnose(ctx context.Context, s sim.Scenario, span Span) (*Result, error) {
	l := newLab(ctx, s, span)
	r := l.examine()
	for i := range r.Findings {
		l.advise(r, &r.Findings[i])
	}
	return l.finish(r)
}

// examine names the causes that the evidence singles out, and gives every
// fault that they do not account for a finding of its own.
func (l *lab) examine() *Result {
	r := &Result{Evidence: l.run(nil)}
	open := r.faults()
	l.blameSuspects(r, &open)
	// Motion is measured against the clock, so a game at the wrong speed has an error in it too.
	if open[offSpeed] > 0 && (r.offTheClock() != r.worstSecond || r.stoodStill()) {
		open[jerky] = 0
	}
	for _, c := range causes {
		// Where every frame should step alike, slips are all the judder there is.
		if r.Has("flutter", "beat") && r.rhythm.frames == 1 {
			open[jerky] = 0
		}
		needed := c.needs == nil || slices.ContainsFunc(c.needs, func(f fault) bool { return open[f] > 0 || f == guarded && r.Has("step-limit") })
		if needed && r.add(c, r.Evidence) {
			for _, f := range slices.Concat(c.needs, c.follow) {
				open[f] = 0
			}
		}
	}
	if open[wideSpread] > 0 {
		open[unevenPictures] = 0 // it would say the same
	}
	for f, verdict := range plainFindings {
		if open[f] > 0 {
			r.add(verdict, r.Evidence)
		}
	}
	ids := IDs()
	slices.SortFunc(r.Findings, func(a, b Finding) int { return slices.Index(ids, a.ID) - slices.Index(ids, b.ID) })
	return r
}

func (l *lab) blameSuspects(r *Result, open *faults) {
	before := *open
	for _, suspect := range suspects {
		then := *r.Evidence
		if then.Settings = r.lastOn[suspect.setting]; then.Settings == nil || before == (faults{}) {
			continue
		}
		if !r.norm.ownPace {
			then.norm = normOf(then.Settings, r.game)
		}
		// The last option is the surest.
		options := suspect.remedy.options(&then)
		if options == nil {
			continue
		}
		ways := l.waysToMake(parseChanges(options[len(options)-1]))
		blamed := false
		for f, after := range l.run(ways[len(ways)-1]).faults() {
			// A lower cap only hides what held a frame up.
			if before[f] > 0 && after <= before[f]/2 && fault(f) != heldUp && fault(f) != unfinished {
				blamed, open[f] = true, min(open[f], after)
			}
		}
		if blamed {
			r.add(&suspect.rule, &then)
		}
	}
}

// add gives the result the rule's finding, if it has one. One that shares an id is told after the first.
func (r *Result) add(rule *rule, e *Evidence) bool {
	text := rule.tell(e)
	if text == "" {
		return false
	}
	i := slices.IndexFunc(r.Findings, func(f Finding) bool { return f.ID == rule.id })
	if i < 0 {
		i, r.Findings = len(r.Findings), append(r.Findings, Finding{ID: rule.id, Title: rule.title, Detail: text, rule: rule})
	} else {
		r.Findings[i].Detail += " Also, " + text
	}
	f := &r.Findings[i]
	if rule.ofLongFrames && f.Count == 0 {
		e.describeLong(f)
	}
	if rule.remedy != nil && rule.remedy == f.rule.remedy {
		f.options = rule.remedy.options(e)
	}
	return true
}

// lab runs one scenario with changes, and each of those runs only once.
type lab struct {
	ctx      context.Context
	scenario sim.Scenario
	span     Span
	// game is nil unless a recording is being judged.
	game *game
	runs map[string]*Evidence
	// unit is that of a user's drawn position, once it has been needed.
	unit float64
	// err is the first failure. The evidence of such a run is empty.
	err error
}

func newLab(ctx context.Context, s sim.Scenario, span Span) *lab {
	l := &lab{ctx: ctx, scenario: s, span: span, runs: map[string]*Evidence{}}
	if s.Recording.Len() > 0 {
		l.useRecording()
	}
	return l
}

// run takes changes as they are typed, such as "snap=2ms" or "5s:max-fps=off".
func (l *lab) run(changes []string) *Evidence {
	key := strings.Join(changes, " ")
	if l.runs[key] != nil {
		return l.runs[key]
	}
	s := l.scenario
	for _, change := range changes {
		if entry, err := sim.ParseEntry(change); err == nil {
			s.Entries = append(slices.Clip(s.Entries), entry)
		} else {
			s.Settings.Apply(must(sim.ParseAction(change)))
		}
	}
	e, err := measure(l.ctx, s, l.span, l.game)
	if err != nil {
		l.err = cmp.Or(l.err, err)
		return &Evidence{Totals: new(sim.Totals), Settings: &s.Settings}
	}
	// A loop that draws game time needs no run on 60 Hz to give the scale.
	if unit := e.Measures.Settled().Unit(); e.Source.Editable() && unit != 1 && unit != 0 {
		if l.unit == 0 {
			l.unit, _ = Unit(l.ctx, s.Own) // what it drew before any error still gives the scale
		}
		e.unit = l.unit
	}
	l.runs[key] = e
	return e
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
