package sim

import (
	"time"

	"github.com/hitchlab/hitchlab/loop"
)

// Frame is one frame of a run, or one cycle of the ahead loop.
type Frame struct {
	// FrameSchedule is what the loop decided. Only a loop that accumulates has
	// Owed, Leftover and Alpha.
	loop.FrameSchedule

	Index int
	// Settings are those in force. They are shared, and must not be changed.
	Settings *Settings
	// Time is the true time, and Gap the true time since the frame before.
	Time, Gap time.Duration
	// Waited is how long the loop waited for this frame after its last work,
	// and Slept how long it slept.
	Waited, Slept time.Duration
	// Limited is the first part of Waited: the sleep of the frame limiter or of a
	// user's loop. Overslept is how late a sleep ended: the next part of Waited,
	// or the last of Slept.
	Limited, Overslept time.Duration
	// Smoothed is the real time that an engine's smoothing held back from this
	// frame. It is negative when the frame is given time from others.
	Smoothed time.Duration
	// Hitch is the length of the hitch that came before this frame.
	Hitch time.Duration
	// Carried is the leftover that the frame began with.
	Carried time.Duration
	// Ahead is the game's time minus the clock when the frame's work ends.
	Ahead time.Duration
	// StepTime, Stall, DrawTime and ChoreTime are the parts of its work.
	StepTime, Stall, DrawTime, ChoreTime time.Duration
	// RetryIn is how long half rate will last.
	RetryIn time.Duration
	// Rollback is how many steps the game was moved back.
	Rollback int
	// Chores is how many were done, and ChoresLeft how many still wait.
	Chores, ChoresLeft int
	// Presses are what became of the button's presses in this frame.
	Presses Presses
	// HasButton says that the run has presses, past or planned, so that its code reads the button.
	HasButton bool
	// observed is what was seen of a user's loop or a game's log. It is nil for a built-in loop.
	observed *Observation
	// Changed is the last setting changed just before this frame, or nil.
	Changed *Setting

	// Source says what is known about the frame.
	Source Source
	Paused bool
	// Woke marks the first frame after a sleep, and Sleeps the last before one.
	Woke, Sleeps bool
	// Behind says that the ahead loop skipped its draw to catch up.
	Behind bool
}

// Scale returns the time scale in force: 0 while paused.
func (f *Frame) Scale() float64 {
	if f.Paused {
		return 0
	}
	return f.Settings.TimeScale
}

// Notable reports a frame after a hitch or a rollback, or one that met a guard.
// The guards of a user's loop show only as a sudden loss of a step or more.
func (f *Frame) Notable() bool {
	return f.Panicked || f.Clamped || f.Hitch > 0 || f.Rollback > 0 || f.observed != nil && f.observed.suddenLoss
}

// LostTime reports a panic, or a loss in a user's loop that is more than the
// rounding of its alpha.
func (f *Frame) LostTime() bool {
	const rounding = 0.005 // steps
	if f.observed != nil {
		return f.InSteps(f.Dropped) > rounding
	}
	return f.Panicked || f.Dropped > 0
}

// Work returns the real time that its steps, stall, draw and chores took.
func (f *Frame) Work() time.Duration { return f.StepTime + f.Stall + f.DrawTime + f.ChoreTime }

// End returns the time at which its work is done.
func (f *Frame) End() time.Duration { return f.Time + f.Work() }

// ClampedOff returns the real time that the clamp cut off.
func (f *Frame) ClampedOff() time.Duration {
	if f.Snapped {
		return 0
	}
	return f.RawDelta - f.UnscaledDelta - f.Smoothed
}

// CarriedIn returns the leftover that the frame's sum starts from. That includes
// Shift, unless the shift is an engine's smoothing or was inferred of a user's loop.
func (f *Frame) CarriedIn() time.Duration {
	if f.Kind().engine != nil && f.Changed == nil || f.observed != nil {
		return f.Carried
	}
	return f.Carried + f.Shift
}

// Drift returns how many steps a second of real time asks for: 0 while paused.
func (f *Frame) Drift() float64 {
	if f.Paused {
		return 0
	}
	return f.Settings.StepsPerSecond()
}

// InSteps converts game time to step lengths. Steps that cover no time give 0.
func (f *Frame) InSteps(game time.Duration) float64 {
	steps := game.Seconds() * f.Settings.StepRate
	if f.Kind().ScalesSteps {
		return ratio(steps, f.Settings.TimeScale)
	}
	return steps
}

// StepsAhead returns Ahead in steps, even where they cover no time.
func (f *Frame) StepsAhead() float64 {
	if f.Kind().ScalesSteps {
		return 1 - f.Alpha - f.Work().Seconds()*f.Drift()
	}
	return f.InSteps(f.Ahead)
}
