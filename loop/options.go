package loop

import (
	"errors"
	"fmt"
	"time"
)

// Options configure a [FrameScheduler]. Start from [DefaultOptions].
type Options struct {
	// FixedFPS is the step rate: steps per second of game time, 0.1 to 10,000.
	FixedFPS float64
	// TimeScale is game time per unit of real time, 0 to 100. Normal speed is
	// 1, and at 0 the game never steps. So options that were not made from the
	// defaults are refused if they leave it out.
	TimeScale float64
	// MaxFPS is the render cap, 1 to 10,000, or 0 for none. It skips draws,
	// never steps.
	MaxFPS float64
	// MaxFrameDelta is the clamp, or 0 for none.
	MaxFrameDelta time.Duration
	// MaxStepsPerFrame is the step limit, or 0 for none. A time scale above 1
	// multiplies it, so that fast-forward is not taken for overload.
	MaxStepsPerFrame int
	// StartLeftover is the first leftover, in steps, from 0 to below 1.
	StartLeftover float64
	// PanicKeepsFraction makes a panic drop whole steps only. Otherwise it
	// leaves half a step.
	PanicKeepsFraction bool
	// SnapTolerance is how far a delta may be from a whole number of refresh
	// periods and still be taken as that, or 0 for no snapping.
	SnapTolerance time.Duration
	// HalfRate lets the [FrameRateGovernor] halve the render rate.
	HalfRate bool

	fromDefaults bool
}

// DefaultOptions returns 60 steps a second with both guards on. The leftover
// starts at half a step because that is farthest from both step boundaries:
// on a 60 Hz display, jitter then never turns one step into none or two.
func DefaultOptions() Options {
	return Options{
		FixedFPS:         60,
		TimeScale:        1,
		MaxFrameDelta:    250 * time.Millisecond,
		MaxStepsPerFrame: 5,
		StartLeftover:    0.5,
		fromDefaults:     true,
	}
}

// validate checks options that are to replace the old ones, which are zero in a
// new loop. Every test is false for NaN.
func (o Options) validate(old Options) error {
	// A time scale of 0 looks like one that was left out. It is meant if it
	// replaces the default, or if the game has given a scale of its own before.
	scaleGiven := o.TimeScale != 0 || o.fromDefaults || old.FixedFPS > 0 && !old.fromDefaults
	return errors.Join(
		require(o.FixedFPS >= 0.1 && o.FixedFPS <= 10_000, "FixedFPS", o.FixedFPS, "0.1 to 10,000"),
		require(o.TimeScale >= 0 && o.TimeScale <= 100, "TimeScale", o.TimeScale, "0 to 100"),
		require(scaleGiven, "TimeScale", o.TimeScale, "given, or the game would never step: start from the default options"),
		require(o.MaxFPS == 0 || o.MaxFPS >= 1 && o.MaxFPS <= 10_000, "MaxFPS", o.MaxFPS, "1 to 10,000, or 0"),
		require(o.StartLeftover >= 0 && o.StartLeftover < 1, "StartLeftover", o.StartLeftover, "0 to below 1"),
		require(o.MaxFrameDelta >= 0, "MaxFrameDelta", o.MaxFrameDelta, "0 or more"),
		require(o.MaxStepsPerFrame >= 0, "MaxStepsPerFrame", o.MaxStepsPerFrame, "0 or more"),
		require(o.SnapTolerance >= 0, "SnapTolerance", o.SnapTolerance, "0 or more"),
	)
}

// mustBeMade names the constructor that a zero value has missed, where the
// game would otherwise crash on a nil pointer or never step.
func mustBeMade(made bool, typeName string) {
	if !made {
		panic("loop: the zero " + typeName + " is not usable; make one with New" + typeName)
	}
}

func require[T int | float64 | time.Duration](ok bool, name string, got T, want string) error {
	if ok {
		return nil
	}
	return fmt.Errorf("loop: %s is %v, and must be %s", name, got, want)
}
