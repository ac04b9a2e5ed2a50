package judge

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	stripLength = 144
	worstKept   = 5
)

// Evidence is what is known of one run, in a fixed amount of memory however
// long it is.
type Evidence struct {
	*sim.Totals
	Source sim.Source
	// Settings are those of the last frame.
	Settings         *sim.Settings
	Frozen, EarlyEnd string
	Refresh          time.Duration
	// FrameTimes and RenderGaps are true times, without frame 0 and sleeps.
	FrameTimes, RenderGaps Spread
	// Strip has the steps of the first frames, and Worst the longest frames, the longest first.
	Strip []int
	Worst []sim.Frame
	// Printed are the first lines of a user's loop's own output, and MorePrinted counts the rest.
	Printed     []string
	MorePrinted int

	// usual is a recording's median frame, or 0 for a simulated machine.
	usual time.Duration
	// recording is nil for a simulated machine.
	recording *recording
	norm      norm
	jump      sim.Jump // over the first seconds
	// overloaded is the last of the settings under which steps cost too much.
	overloaded         *sim.Settings
	changed, didChores bool
	// suspicious has, for each suspect, the last settings in which it was not harmless.
	suspicious map[*suspect]*sim.Settings
	// nextPicture is the soonest that one can come after the span, or 0 if none is awaited.
	nextPicture time.Duration

	mostOwed, mostSteps    int
	mostStepped            time.Duration // in one frame
	behind, missed, stalls int
	longestStall           time.Duration
	// losing and doubling are the time in which a press would have been lost, or doubled.
	losing, doubling time.Duration

	symptoms
	longCount  int
	longStarts []longStart
	long       longFrames
	rhythm     rhythmMeter
	smoothing  smoothing
	own        ownMeter
	last       struct {
		work               time.Duration
		disturbed, stalled bool
	}
}

func examine(ctx context.Context, s sim.Scenario, span Span, usual time.Duration, rec *recording) (*Evidence, error) {
	run, err := sim.NewRun(s)
	if err != nil {
		return nil, err
	}
	e := &Evidence{Totals: run.Totals(), Source: run.Source(), usual: usual, recording: rec, suspicious: map[*suspect]*sim.Settings{}}
	first := run.Pending().Settings
	e.useSettings(&first)
	err = span.Play(run, func(f *sim.Frame) error {
		e.see(f)
		const framesBetweenChecks = 4096
		if f.Index%framesBetweenChecks == 0 {
			return ctx.Err()
		}
		return nil
	})
	e.Frozen, e.EarlyEnd, e.Refresh = run.Frozen(), span.EarlyEnd(run), run.RefreshPeriod()
	if next := run.Pending(); !next.Asleep && next.Due != sim.Never && e.Real < span.For && e.Frames != span.Frames {
		e.nextPicture = next.Due
	}
	e.long.endRow(true)
	e.own.endRecovery(e.Settings.StepLength())
	if last := run.Unfinished(); last != nil {
		e.seePrinted(last.Observed().Printed)
	}
	e.unevenFrames = max(e.unevenFrames, e.RenderGaps.longOnes())
	e.RenderGaps.merge(&e.pausedGaps)
	return e, err
}

func (e *Evidence) useSettings(s *sim.Settings) {
	e.Settings, e.norm = s, normOf(s, e.usual)
	if r := e.recording; r != nil && r.CostGiven {
		_, e.norm.overloaded = s.HeldSpeed()
	}
	e.drawings[s.Drawn()] = true
	e.longestStep = max(e.longestStep, s.StepLength())
	for _, r := range rules {
		if r.suspect != nil && r.suspect.setting.Value(s) != r.suspect.harmlessValue(e) {
			e.suspicious[r.suspect] = s
		}
	}
}

func (e *Evidence) see(f *sim.Frame) {
	if f.Settings != e.Settings {
		e.changed = e.changed || f.Changed != nil
		e.useSettings(f.Settings)
	}
	if f.Time < 2*time.Second {
		e.jump.Add(f)
	}
	e.mostOwed, e.mostSteps = max(e.mostOwed, f.Owed), max(e.mostSteps, f.LoopSteps())
	e.mostStepped = max(e.mostStepped, f.Stepped)
	if f.Behind {
		e.behind++
	}
	if !f.Source.KnowsRules() {
		e.seePrinted(f.Observed().Printed)
	}
	active := f.Index > 0 && !f.Woke && f.Scale() > 0
	e.seeSymptoms(f, active)
	if f.Index > 0 {
		e.seeLength(f)
	}
	if active {
		e.seeActive(f)
	}
	e.last.work, e.last.disturbed, e.last.stalled = f.Work(), f.Chores > 0, f.Stall > 0
	if f.Stall > 0 {
		e.stalledSinceRender = true
		e.stalls, e.longestStall = e.stalls+1, max(e.longestStall, f.Stall)
	}
	e.didChores = e.didChores || f.Chores > 0
}

func (e *Evidence) seeActive(f *sim.Frame) {
	// The step rate of a user's loop is only a guess until it has stepped.
	if e.norm.overloaded && (f.Source.KnowsRules() || e.Steps > 0) {
		e.overloaded = f.Settings
	}
	if e.norm.refresh > 0 && e.last.work > e.norm.refresh+time.Microsecond {
		e.missed++
	}
	long := isLong(f.Gap, e.norm.frame)
	if f.Kind().Smooths {
		e.smoothing.see(f, long)
	}
	if long {
		e.noteLong(f)
	}
	if !f.Source.KnowsRules() {
		e.own.see(f, long)
	}
	e.long.see(f, long, e.last.stalled, e.Source.Recorded() || f.Hitch > 0 || e.last.disturbed)
	e.rhythm.see(f)
	if f.Settings.Reading == sim.PerFrame && f.Steps == 0 {
		e.losing += f.Gap
	}
	if f.Settings.Reading == sim.PerFrame && f.Steps > 1 {
		e.doubling += f.Gap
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
	if n := len(e.Worst); n < worstKept || f.Gap > e.Worst[n-1].Gap+time.Microsecond {
		e.Worst = append(e.Worst[:min(n, worstKept-1)], *f)
		slices.SortStableFunc(e.Worst, func(a, b sim.Frame) int {
			return cmp.Compare(b.Gap.Round(time.Microsecond), a.Gap.Round(time.Microsecond))
		})
	}
}

// MostSteps returns the most that one frame ran.
func (e *Evidence) MostSteps() int { return e.mostSteps }

// StandsOut reports that one of the worst frames is worth a look.
func (e *Evidence) StandsOut(f *sim.Frame) bool {
	return f.Notable() || isLong(f.Gap, e.FrameTimes.Median())
}

// TooShort reports that there are too few frames to call the run healthy.
func (e *Evidence) TooShort() bool {
	return e.Frames < 2 || (e.EarlyEnd != "" || e.Source.Recorded()) && e.Frames < 10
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
	return float64(e.RenderGaps.count) / max(e.Real-e.Slept, 1).Seconds()
}

func (e *Evidence) losingShare() float64 { return float64(e.losing) / float64(max(e.rhythm.time, 1)) }

func (e *Evidence) doublingShare() float64 {
	return float64(e.doubling) / float64(max(e.rhythm.time, 1))
}

// share returns a count as a part of the frames.
func (e *Evidence) share(count int) float64 { return float64(count) / float64(max(e.Frames-1, 1)) }
