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

	// open are the faults that no finding accounts for yet, and taken those of the next one.
	open, taken faults
	// toldOfLong says that a finding has the clues to the long frames, which are given once.
	toldOfLong bool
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

	// of are the faults that it accounts for, and options the changes that may mend them.
	of      faults
	options []string
}

// Text returns the finding in sentences.
func (f *Finding) Text() string { return f.Title + ": " + f.Detail }

// Examine runs the span and judges it, with no advice. It stops when ctx ends.
func Examine(ctx context.Context, s sim.Scenario, span sim.Span) (*Result, error) {
	return diagnose(ctx, s, span, false)
}

// Diagnose is [Examine], with the remedies that further runs have borne out.
func Diagnose(ctx context.Context, s sim.Scenario, span sim.Span) (*Result, error) {
	return diagnose(ctx, s, span, true)
}

// diagnose names the causes that the evidence singles out, and gives every
// fault that they do not account for a finding of its own.
func diagnose(ctx context.Context, s sim.Scenario, span sim.Span, advises bool) (*Result, error) {
	l := &lab{ctx: ctx, scenario: s, span: span, runs: map[string]*Evidence{}}
	if s.Recording.Len() > 0 {
		l.useRecording()
	}
	r := &Result{Evidence: l.run(nil)}
	r.open = r.faults()
	l.blameSuspects(r)
	r.findOverload()
	r.findWrongSpeed()
	r.findLongFrames()
	r.findPoorPictures()
	r.findJerkyMotion()
	r.findWrongInput()
	ids := IDs()
	slices.SortFunc(r.Findings, func(a, b Finding) int { return slices.Index(ids, a.ID) - slices.Index(ids, b.ID) })
	for i := range r.Findings {
		f := &r.Findings[i]
		r.describeLong(f)
		if l.game != nil {
			r.addClues(f)
		}
		if advises {
			l.advise(r.Evidence, f)
		}
	}
	if r.Has("bunches") {
		r.Evidence = l.asTheyCame()
	}
	return r, l.err
}

// take reports whether any of those faults is still open, and if so gives them to the next finding.
func (r *Result) take(these faults) bool {
	r.taken = r.open & these
	r.open &^= these
	return r.taken != 0
}

// find adds a finding, from words that begin with its title and a colon. One that shares an id is told after the first.
func (r *Result) find(id, format string, figures ...any) *Finding {
	title, detail, _ := strings.Cut(say(format, figures...), ": ")
	for i := range r.Findings {
		if f := &r.Findings[i]; f.ID == id {
			f.Detail += " Also, " + detail
			f.of |= r.taken
			return f
		}
	}
	if engine := r.Settings.Engine(); engine != nil && r.taken&(ofTime|stalled|stretched) != 0 && r.Dropped+r.Clamped > 0 {
		detail += " " + engine.Guard
	}
	r.Findings = append(r.Findings, Finding{ID: id, Title: title, Detail: detail, of: r.taken})
	return &r.Findings[len(r.Findings)-1]
}

// offer adds changes to try.
func (f *Finding) offer(options ...string) *Finding {
	f.options = append(f.options, options...)
	return f
}

// lab runs one scenario with changes, and each of those runs only once.
type lab struct {
	ctx      context.Context
	scenario sim.Scenario
	span     sim.Span
	// game is nil unless a recording is being judged.
	game *game
	runs map[string]*Evidence
	// err is the first failure.
	err error
}

// run takes flags without their dashes, such as "snap=2ms" or "at=5s:max-fps=off".
func (l *lab) run(changes []string) *Evidence {
	key := strings.Join(changes, " ")
	if l.runs[key] != nil {
		return l.runs[key]
	}
	s := l.scenario
	for _, change := range changes {
		if entry, err := sim.ParseEntry(strings.TrimPrefix(change, "at=")); err == nil {
			s.Entries = append(slices.Clip(s.Entries), entry)
		} else {
			s.Settings.Apply(parseChanges(change)[0])
		}
	}
	// A change of loop puts it in the place of the recorded game.
	s.Own = onlyIf(s.Settings.Loop == l.scenario.Settings.Loop, s.Own)
	e := l.measure(s)
	// A loop that draws game time needs no run on 60 Hz to give the scale.
	if unit := e.Settled().Unit(); e.Source.Editable() && unit != 1 && unit != 0 {
		on60 := trial{machine: displays[0], length: runLength / 2}
		_ = on60.run(l.ctx, s.Own) // what it drew before any error still gives the scale
		e.unit = cmp.Or(on60.settled.Unit(), 1)
	}
	l.runs[key] = e
	return e
}
