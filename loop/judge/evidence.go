package judge

import (
	"cmp"
	"slices"
	"sort"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// These bound what is kept of a run.
const stripLength, worstKept, mostPrinted, mostTimed = 144, 5, 20, 2000

// Evidence is all that was measured of one run, in a fixed amount of memory however long it is.
type Evidence struct {
	*sim.Totals
	Measures
	Source sim.Source
	// Settings are those of the last frame.
	Settings         *sim.Settings
	Frozen, EarlyEnd string
	// InSteps is the real time that steps took. Of a recording it is 0 unless the game or the user has said.
	Refresh, InSteps time.Duration
	// FrameTimes and RenderGaps are true times, without frame 0 and sleeps.
	FrameTimes, RenderGaps Spread
	// Strip has the steps of the first frames, and Worst the longest frames, the longest first.
	Strip []int
	Worst []sim.Frame
	// Printed are the first lines of a user's loop's own output, and LinesPrinted counts them all.
	Printed      []string
	LinesPrinted int

	// game is nil for a simulated machine.
	game *game
	norm norm
	// unit is that of the drawn position, and step the longest that an ordinary frame ran.
	unit float64
	step time.Duration
	// lastOn has, for each of the suspects, the last settings in which it was on.
	lastOn map[string]*sim.Settings

	troubles
	pictures
	rhythm rhythm
	last   lastFrame
	jump   sim.Jump // over the first seconds

	mostOwed               int
	headStart              time.Duration
	drewStepped, didChores bool
	// losing and doubling are the time in which a press would have been lost, or doubled.
	losing, doubling time.Duration
	// nextPicture is the soonest that one can come after the span, or 0 if none is awaited.
	nextPicture time.Duration
}

// lastFrame is the work of the frame before, which is what a frame waited for.
type lastFrame struct {
	settings      *sim.Settings
	work, inSteps time.Duration
	steps         int
	// overloaded says that its steps cost more than they covered.
	didChores, stalled, overloaded bool
}

// measure plays the scenario. If that fails the lab keeps the error, and the evidence is empty.
func (l *lab) measure(s sim.Scenario) *Evidence {
	run, err := sim.NewRun(s)
	if err != nil {
		l.err = err
		return &Evidence{Totals: new(sim.Totals), Settings: &s.Settings, game: l.game}
	}
	e := &Evidence{Totals: run.Totals(), Source: run.Source(), game: l.game, unit: 1, lastOn: map[string]*sim.Settings{}}
	first := run.Pending().Settings
	e.useSettings(&first)
	err = l.span.Play(run, func(f *sim.Frame) error {
		e.see(f)
		return l.ctx.Err()
	})
	e.Frozen, e.EarlyEnd, e.Refresh = run.Frozen(), l.span.EarlyEnd(run), run.RefreshPeriod()
	if next := run.Pending(); !next.Asleep && next.Due != sim.Never && e.Real < l.span.For && e.Frames != l.span.Frames {
		e.nextPicture = next.Due
	}
	e.endEpisode(true)
	if last := run.Unfinished(); last != nil {
		e.seeOwn(last)
	}
	l.err = cmp.Or(l.err, err)
	return e
}

func (e *Evidence) useSettings(s *sim.Settings) {
	e.Settings, e.norm, e.calmInARow = s, normOf(s, e.game), -1
	e.rhythm.expect(s.StepsPerSecond() * e.norm.frame.Seconds())
	e.drewStepped = e.drewStepped || s.Drawn() == sim.Stepped && s.Loop.Kind().Accumulates || e.game != nil && e.game.drewStepped
	if !e.Source.Editable() {
		e.step = max(e.step, s.StepLength())
	}
	for _, suspect := range suspects {
		if sim.Named(suspect).Value(s) != 0 {
			e.lastOn[suspect] = s
		}
	}
}

func (e *Evidence) see(f *sim.Frame) {
	if f.Settings != e.Settings {
		e.useSettings(f.Settings)
	}
	if !f.Source.KnowsRules() {
		e.seeOwn(f)
	}
	if f.Time < 2*time.Second {
		e.jump.Add(f)
	}
	switch {
	case f.Index > 0:
		e.seeLength(f)
	case !f.Source.KnowsRules():
		e.headStart = f.Stepped
	case f.Dropped > 0:
		e.guarded = group{frames: 1, lost: f.Dropped}
	}
	if isActive(f) {
		e.seeActive(f)
	} else {
		e.Measures.Add(f)
		e.seePicture(f, false)
	}
	e.mostOwed, e.didChores = max(e.mostOwed, f.Owed), e.didChores || f.Chores > 0
	last := &e.last
	last.settings, last.work, last.inSteps, last.steps = f.Settings, f.Work(), f.StepTime, f.Steps
	last.didChores, last.stalled, last.overloaded = f.Chores > 0, f.Stall > 0, e.norm.overloaded
	if e.game != nil {
		last.inSteps = cmp.Or(e.game.Frame(f.Index).StepTime, time.Duration(f.Steps)*e.game.stepCost)
	}
	if !f.Source.KnowsRules() {
		last.overloaded = f.Stepped > 0 && last.inSteps >= f.Stepped
	}
	e.InSteps += last.inSteps
}

func (e *Evidence) seeOwn(f *sim.Frame) {
	seen := f.Observed()
	e.LinesPrinted += len(seen.Printed)
	e.Printed = append(e.Printed, seen.Printed...)[:min(e.LinesPrinted, mostPrinted)]
	if f.NoVSync() && f.Hitch == 0 {
		e.norm = paceOf(f, e.last.work)
	} else if e.norm.ownPace && !f.NoVSync() {
		e.useSettings(f.Settings)
	}
	if f.Index > 0 && (e.step == 0 && f.Steps > 1 || !isLong(f.Gap, e.norm.frame)) {
		e.step = max(e.step, seen.LongestStep)
	}
}

func (e *Evidence) seeLength(f *sim.Frame) {
	if len(e.Strip) < stripLength {
		e.Strip = append(e.Strip, f.Steps)
	}
	if f.Woke {
		return
	}
	e.FrameTimes.add(f.Gap)
	// A microsecond more, so that rounding does not pick among equal frames.
	outlasts := func(i int) bool { return f.Gap > e.Worst[i].Gap+time.Microsecond }
	if n := len(e.Worst); n < worstKept || outlasts(n-1) {
		e.Worst = slices.Insert(e.Worst, sort.Search(n, outlasts), *f)[:min(n+1, worstKept)]
	}
}

// MostSteps returns the most that one frame ran.
func (e *Evidence) MostSteps() int { return slices.Max(append(e.StepsPerFrame.Values(), 0)) }

// TooShort reports that there are too few frames to call the run healthy.
func (e *Evidence) TooShort() bool {
	return e.Real <= briefSettling || e.Frames < 10 && (e.EarlyEnd != "" || e.Slept == 0)
}

// Speed returns game time over real time. A spiral's debt is never paid, so
// its speed is at most what the machine can hold.
func (e *Evidence) Speed() float64 {
	if held, _ := e.Settings.HeldSpeed(); e.norm.overloaded {
		return min(held, e.GameSpeed())
	}
	return e.GameSpeed()
}

// FrameRate returns the renders a second, without sleeps.
func (e *Evidence) FrameRate() float64 {
	return ratio(float64(e.RenderGaps.count), (e.Real - e.Slept).Seconds())
}

// KnowsMotion is false for a game that logged its steps, unless it is said to draw them as they are.
func (e *Evidence) KnowsMotion() bool { return e.Source.KnowsMotion() || e.drewStepped }

// MotionError returns that of what was drawn, in ms. A built-in loop's is the total that the JSON has.
func (e *Evidence) MotionError() float64 {
	switch {
	case !e.Source.KnowsRules():
		return e.Settled().MotionError(e.unit)
	case e.drewStepped:
		return e.Motion.Stepped()
	}
	return e.Motion.Interpolated()
}

func (e *Evidence) kind() *sim.Kind { return e.Settings.Loop.Kind() }
