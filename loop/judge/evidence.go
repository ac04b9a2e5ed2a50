package judge

import (
	"context"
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
	Measures Measures
	Source   sim.Source
	// Settings are those of the last frame.
	Settings         *sim.Settings
	Frozen, EarlyEnd string
	Refresh          time.Duration
	// FrameTimes and RenderGaps are true times, without frame 0 and sleeps.
	FrameTimes, RenderGaps Spread
	// Strip has the steps of the first frames, and Worst the longest frames, the longest first.
	Strip []int
	Worst []WorstFrame
	// Printed are the first lines of a user's loop's own output, and MorePrinted counts the rest.
	Printed     []string
	MorePrinted int

	// game is nil for a simulated machine.
	game *game
	norm norm
	// unit is that of the drawn position, and step the longest that an ordinary frame ran.
	unit float64
	step time.Duration
	// lastOn has, for each of the suspects, the last settings in which it was on.
	lastOn map[*sim.Setting]*sim.Settings

	troubles
	pictures
	rhythm rhythm
	jump   sim.Jump // over the first seconds
	last   lastFrame

	mostOwed, stalls                   int
	longestStall, headStart            time.Duration
	drewStepped, didChores, readButton bool
	// losing and doubling are the time in which a press would have been lost, or doubled.
	losing, doubling time.Duration
	// nextPicture is the soonest that one can come after the span, or 0 if none is awaited.
	nextPicture time.Duration
}

// WorstFrame is a frame, with how much of the time before it went into steps.
type WorstFrame struct {
	sim.Frame
	InSteps time.Duration
}

// lastFrame is the work of the frame before, which is what a frame waited for.
type lastFrame struct {
	work, inSteps time.Duration
	// overloaded says that its steps cost more than they covered.
	didChores, stalled, overloaded bool
}

func measure(ctx context.Context, s sim.Scenario, span Span, recorded *game) (*Evidence, error) {
	run, err := sim.NewRun(s)
	if err != nil {
		return nil, err
	}
	e := &Evidence{Totals: run.Totals(), Source: run.Source(), game: recorded, unit: 1, lastOn: map[*sim.Setting]*sim.Settings{}}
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
	e.endEpisode(true)
	if last := run.Unfinished(); last != nil {
		e.seeOwn(last)
	}
	return e, err
}

func (e *Evidence) useSettings(s *sim.Settings) {
	e.Settings, e.norm, e.calmInARow = s, normOf(s, e.game), -1
	e.rhythm.expect(s.StepsPerSecond() * e.norm.frame.Seconds())
	e.drewStepped = e.drewStepped || s.Drawn() == sim.Stepped && s.Loop.Kind().Accumulates || e.game != nil && e.game.drewStepped
	if !e.Source.Editable() {
		e.step = max(e.step, s.StepLength())
	}
	for _, suspect := range suspects {
		if suspect.setting.Value(s) != 0 {
			e.lastOn[suspect.setting] = s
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
	if f.Index == 0 {
		e.headStart = f.Stepped - time.Duration(f.SingleSteps)*f.FixedDelta
		if f.Source.KnowsRules() && f.Dropped > 0 {
			e.guarded = group{frames: 1, lost: f.Dropped, dropped: f.Dropped}
		}
	} else {
		e.seeLength(f)
	}
	if isActive(f) {
		e.seeActive(f)
	} else {
		e.Measures.Add(f)
		e.seePicture(f, false)
	}
	if f.Stall > 0 {
		e.stalls, e.longestStall = e.stalls+1, max(e.longestStall, f.Stall)
	}
	e.mostOwed, e.didChores = max(e.mostOwed, f.Owed), e.didChores || f.Chores > 0
	e.last = lastFrame{f.Work(), f.StepTime, f.Chores > 0, f.Stall > 0, e.norm.overloaded}
	if !f.Source.KnowsRules() {
		if f.Source.Recorded() {
			e.last.inSteps = e.game.timeInSteps(f)
		}
		e.last.overloaded = f.Stepped > 0 && e.last.inSteps >= f.Stepped
	}
}

func (e *Evidence) seeOwn(f *sim.Frame) {
	seen := f.Observed()
	kept := min(len(seen.Printed), mostPrinted-len(e.Printed))
	e.Printed, e.MorePrinted = append(e.Printed, seen.Printed[:kept]...), e.MorePrinted+len(seen.Printed)-kept
	e.readButton = e.readButton || seen.ReadButton
	if f.NoVSync() && f.Hitch == 0 {
		e.norm = paceOf(f, e.last.work)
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
		e.Worst = slices.Insert(e.Worst, sort.Search(n, outlasts), WorstFrame{*f, e.last.inSteps})[:min(n+1, worstKept)]
	}
}

// MostSteps returns the most that one frame ran.
func (e *Evidence) MostSteps() int { return slices.Max(append(e.StepsPerFrame.Values(), 0)) }

// StandsOut reports that one of the worst frames is worth a look.
func (e *Evidence) StandsOut(f *sim.Frame) bool {
	return f.Notable() && !f.Source.Logged() || isLong(f.Gap, e.FrameTimes.Median())
}

// TooShort reports that there are too few frames to call the run healthy.
func (e *Evidence) TooShort() bool {
	return e.Real <= briefSettling || (e.EarlyEnd != "" || e.Source.Recorded()) && e.Frames < 10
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
		return e.Measures.Settled().MotionError(e.unit)
	case e.drewStepped:
		return e.Motion.Stepped()
	}
	return e.Motion.Interpolated()
}

func (e *Evidence) kind() *sim.Kind { return e.Settings.Loop.Kind() }
