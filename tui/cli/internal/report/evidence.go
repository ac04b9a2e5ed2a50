package report

import (
	"cmp"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	stripLength = 2 * stripWidth
	worstKept   = 5
	// longestCadence is the most frames per step whose pattern is followed.
	longestCadence = 16
)

// evidence is what a diagnosis needs to know about a run, in a fixed amount
// of memory however long it is.
type evidence struct {
	*sim.Totals
	scenario sim.Scenario
	span     Span
	frozen   string
	earlyEnd string
	refresh  time.Duration

	jump  sim.Jump // over the first seconds
	strip []sim.Frame
	worst []sim.Frame // the longest first

	settings   *sim.Settings // of the last frame
	changed    bool
	overloaded *sim.Settings // the last under which a step cost more than its length

	mostOwed, mostSteps int
	mostWork            time.Duration
	behind, missed      int
	chorePanics         int

	// steady frames are about as long as the one before.
	steadyFrames int
	steadyTime   time.Duration
	// cadence counts how many frames apart the stepping frames were.
	cadence [longestCadence + 1]int
	// paceChanges counts renders whose gap was clearly not that of the last.
	paceChanges int
	// guarded is the motion error of the frames that a guard cut short.
	guarded sim.MotionError

	last struct {
		gap, renderGap, render time.Duration
		stepped, chores        int
		motion                 sim.MotionError
	}
}

func examine(s sim.Scenario, span Span) (*evidence, error) {
	run, err := sim.NewRun(s)
	if err != nil {
		return nil, err
	}
	e := &evidence{Totals: run.Totals(), scenario: s, span: span, settings: &s.Settings}
	err = span.play(run, func(f *sim.Frame) error {
		e.see(f)
		return nil
	})
	e.frozen, e.earlyEnd, e.refresh = run.Frozen(), span.earlyEnd(run), run.RefreshPeriod()
	return e, err
}

func (e *evidence) see(f *sim.Frame) {
	s := f.Settings
	e.settings, e.changed = s, e.changed || f.Changed != nil
	if s.Loop.Kind().CatchesUp && float64(s.StepCost)*f.Scale() > float64(f.FixedDelta) && len(e.scenario.Capture) == 0 {
		e.overloaded = s
	}
	e.mostOwed, e.mostSteps, e.mostWork = max(e.mostOwed, f.Owed), max(e.mostSteps, f.Steps-f.SingleSteps), max(e.mostWork, f.Work())
	if f.Time < 2*time.Second {
		e.jump.Add(f)
	}
	if f.Behind {
		e.behind++
	}
	if f.Panicked || f.Clamped {
		// guarded − (before − after) adds this frame's share.
		e.guarded = e.guarded.Since(e.last.motion.Since(e.Motion))
		e.chorePanics += min(e.last.chores, 1)
	}
	e.last.motion, e.last.chores = e.Motion, f.Chores
	if f.Index > 0 {
		e.keep(f)
	}
	if f.Index > 0 && !f.Woke {
		e.seePace(f)
	}
	if f.Render {
		e.last.render = f.Time
	}
}

func (e *evidence) keep(f *sim.Frame) {
	if len(e.strip) < stripLength {
		e.strip = append(e.strip, *f)
	}
	// A microsecond more, so that rounding does not pick among equal frames.
	if n := len(e.worst); n < worstKept || f.RawDelta > e.worst[n-1].RawDelta+time.Microsecond {
		e.worst = append(e.worst[:min(n, worstKept-1)], *f)
		slices.SortStableFunc(e.worst, func(a, b sim.Frame) int {
			return cmp.Compare(b.RawDelta.Round(time.Microsecond), a.RawDelta.Round(time.Microsecond))
		})
	}
}

func alike(a, b time.Duration) bool { return 4*(a-b).Abs() <= b }

func (e *evidence) seePace(f *sim.Frame) {
	if alike(f.Gap, e.last.gap) && f.Hitch == 0 && f.Scale() > 0 {
		e.steadyFrames++
		e.steadyTime += f.Gap
	}
	e.last.gap = f.Gap
	if f.Hitch == 0 && float64(f.Gap)*f.Settings.Display > 1.5*float64(time.Second) {
		e.missed++
	}
	if f.Steps > 0 {
		if e.last.stepped > 0 {
			e.cadence[min(f.Index-e.last.stepped, longestCadence)]++
		}
		e.last.stepped = f.Index
	}
	if f.Render {
		gap := f.Time - e.last.render
		if e.last.renderGap > 0 && !alike(gap, e.last.renderGap) {
			e.paceChanges++
		}
		e.last.renderGap = gap
	}
}

// share returns a count as a part of the frames.
func (e *evidence) share(count int) float64 { return float64(count) / float64(max(e.Frames-1, 1)) }

func (e *evidence) frameRate() float64 { return float64(e.Frames-1) / max(e.Real, 1).Seconds() }

// calmMotion is the motion error apart from panics and clamps.
func (e *evidence) calmMotion() sim.MotionError { return e.Motion.Since(e.guarded) }

// standsOut compares a frame with the others, since one long gap would drag the
// mean of all up to itself.
func (e *evidence) standsOut(f *sim.Frame, times float64) bool {
	others := float64(e.Frames - 2)
	return others > 0 && f.RawDelta.Seconds()*others > times*(e.Real-e.Slept-f.RawDelta).Seconds()
}
