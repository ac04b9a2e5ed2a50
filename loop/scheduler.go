package loop

import (
	"math"
	"time"
)

// FrameScheduler turns each frame's timestamp into a number of steps and a
// decision to draw. It reads no clock and calls nothing, so the same
// timestamps always give the same schedules.
//
// Make one with [NewFrameScheduler]. It is not safe for concurrent use.
type FrameScheduler struct {
	options  Options
	leftover accumulator
	cap      renderCap
	refresh  refreshMeter
	snapper  snapper
	governor FrameRateGovernor

	previous    time.Duration
	started     bool // whether previous holds a timestamp to count from
	paused      bool
	singleSteps int
	rateShift   float64
	sinceRender struct{ game, real time.Duration }

	time, droppedTime time.Duration
	round             struct{ game, stepped, dropped, shift rounder }
}

// NewFrameScheduler returns a scheduler, or an error naming each bad option.
func NewFrameScheduler(o Options) (*FrameScheduler, error) {
	s := &FrameScheduler{}
	if err := s.SetOptions(o); err != nil {
		return nil, err
	}
	return s, nil
}

// Options returns the options in force.
func (s *FrameScheduler) Options() Options { return s.options }

// SetOptions applies from the next frame on; after an error nothing has
// changed. A new step rate keeps alpha, so the change itself never causes a
// step. StartLeftover matters only to [FrameScheduler.Reset].
func (s *FrameScheduler) SetOptions(o Options) error {
	if err := o.validate(s.options); err != nil {
		return err
	}
	if s.leftover.rate == 0 { // these are the first options
		s.leftover = newAccumulator(o)
	}
	if o.FixedFPS != s.leftover.rate {
		s.rateShift += s.leftover.setRate(o.FixedFPS)
	}
	if !o.HalfRate {
		s.governor = FrameRateGovernor{}
	}
	s.cap.set(o.MaxFPS)
	s.options = o
	return nil
}

// Reset forgets everything but the options.
func (s *FrameScheduler) Reset() {
	o := s.options
	*s = FrameScheduler{options: o, leftover: newAccumulator(o)}
	s.cap.set(o.MaxFPS)
}

// SetPaused stops or restarts game time. Frames still draw, the time scale is
// remembered, and paused time is never made up.
func (s *FrameScheduler) SetPaused(paused bool) { s.paused = paused }

// Paused reports whether game time is paused.
func (s *FrameScheduler) Paused() bool { return s.paused }

// Step makes the next frame run n more steps and draw. They ignore the step
// limit and leave the leftover alone. An n below 1 does nothing, and the
// count stops at [math.MaxInt].
func (s *FrameScheduler) Step(n int) { s.singleSteps = addSteps(s.singleSteps, max(n, 0)) }

// SkipIdle makes the next frame bring in no time and draw, as the first does.
// Call it when frames have stopped on purpose.
func (s *FrameScheduler) SkipIdle() { s.started = false }

// Time returns the game time that steps have consumed.
func (s *FrameScheduler) Time() time.Duration { return s.time }

// DroppedTime returns the game time that panics have thrown away.
func (s *FrameScheduler) DroppedTime() time.Duration { return s.droppedTime }

// Leftover returns the game time carried to the next frame.
func (s *FrameScheduler) Leftover() time.Duration { return s.leftover.leftover() }

// RefreshPeriod estimates the time between the display's refreshes from the
// last 32 deltas. It is 0 until 8 are known.
func (s *FrameScheduler) RefreshPeriod() time.Duration { return toDuration(s.refresh.period()) }

// Governor returns the state of half rate.
func (s *FrameScheduler) Governor() FrameRateGovernor { return s.governor }

// Advance schedules the frame at now, which may count from any origin. It
// allocates nothing.
//
// Timestamps should never go backwards. One that does brings in no time and
// becomes the new origin, so a clock that was reset does not freeze the game.
// The cost is that a clock which wobbles back and forth runs the game fast:
// pass the latest reading so far, max(now, last), if yours can.
func (s *FrameScheduler) Advance(now time.Duration) FrameSchedule {
	mustBeMade(s.leftover.rate > 0, "FrameScheduler")
	var f FrameSchedule
	first := !s.started
	if !first && now > s.previous {
		f.RawDelta = now - s.previous
	}
	s.previous, s.started = now, true

	scale := s.options.TimeScale
	if s.paused {
		scale = 0
	}
	period := s.measure(&f, scale)
	s.addGameTime(&f, scale)
	s.countSteps(&f, scale)
	s.decideRender(&f, first, period)
	return f
}

// measure clamps or snaps the raw delta. It returns the refresh period only
// where pacing needs it, since that costs more than the rest of a frame.
func (s *FrameScheduler) measure(f *FrameSchedule, scale float64) (period float64) {
	o := &s.options
	f.UnscaledDelta = f.RawDelta
	f.Clamped = o.MaxFrameDelta > 0 && f.RawDelta > o.MaxFrameDelta
	if f.Clamped {
		f.UnscaledDelta = o.MaxFrameDelta
	} else if f.RawDelta > 0 {
		s.refresh.observe(f.RawDelta)
	}
	if o.SnapTolerance > 0 || o.HalfRate {
		period = s.refresh.period()
	}
	if o.SnapTolerance > 0 && !f.Clamped {
		f.UnscaledDelta, f.Snapped = s.snapper.snap(f.RawDelta, o.SnapTolerance, period, s.leftover.step, scale)
	}
	return period
}

func (s *FrameScheduler) addGameTime(f *FrameSchedule, scale float64) {
	f.FrameDelta = f.UnscaledDelta
	if scale != 1 {
		f.FrameDelta = s.round.game.round(float64(f.UnscaledDelta) * scale)
	}
	s.leftover.add(float64(f.FrameDelta))

	shift := s.rateShift
	s.rateShift = 0
	if f.Snapped && f.FrameDelta > 0 {
		centring := s.snapper.shift(s.leftover.left/s.leftover.rate, s.leftover.step, scale)
		s.leftover.add(centring)
		shift += centring
	}
	f.Shift = s.round.shift.round(shift)
}

func (s *FrameScheduler) countSteps(f *FrameSchedule, scale float64) {
	// A leftover that is a hair short of a step counts as one, but only in a
	// frame that adds time: a paused game never steps.
	if f.FrameDelta > 0 {
		f.Owed = s.leftover.owed()
	}
	f.Steps = f.Owed
	if most := s.options.MaxStepsPerFrame; most > 0 && f.Owed > most {
		// 10 × 1.1 is a hair over 11 in floats, and must not become 12.
		f.Steps = min(f.Owed, int(math.Ceil(float64(most)*max(scale, 1)-commensurate)))
	}
	s.leftover.spend(f.Steps)
	f.Panicked = f.Steps < f.Owed
	if f.Panicked {
		f.Dropped = s.round.dropped.round(s.leftover.drop(f.Owed-f.Steps, s.options.PanicKeepsFraction))
		s.droppedTime = addTime(s.droppedTime, f.Dropped)
	}

	step := s.leftover.step
	f.SingleSteps, s.singleSteps = s.singleSteps, 0
	f.Steps = addSteps(f.Steps, f.SingleSteps)
	f.FrameDelta = addTime(f.FrameDelta, s.round.game.round(float64(f.SingleSteps)*step))
	f.Stepped = s.round.stepped.round(float64(f.Steps) * step)
	s.time = addTime(s.time, f.Stepped)
	f.FixedDelta, f.Leftover, f.Alpha = toDuration(step), s.leftover.leftover(), s.leftover.alpha()
}

func (s *FrameScheduler) decideRender(f *FrameSchedule, first bool, period float64) {
	since := &s.sinceRender
	since.game = addTime(since.game, f.FrameDelta)
	since.real += f.UnscaledDelta
	f.RenderDelta = since.game
	f.Halved = s.governor.Halved()

	capAllows := s.cap.earn(f.UnscaledDelta)
	due := capAllows && (!f.Halved || s.governor.allows(since.real, period))
	f.Render = first || due || f.SingleSteps > 0
	if first {
		s.cap.credit, since.real = 0, 0
	} else if due {
		s.cap.spend()
	}
	if s.options.HalfRate {
		s.governor.observe(f, since.real, period, s.cap.interval)
	}
	if f.Render {
		since.game, since.real = 0, 0
	}
}
