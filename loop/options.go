package loop

import (
	"errors"
	"fmt"
	"time"
)

// Options configure a [FrameScheduler]. Start from [DefaultOptions]: the zero
// value has no step rate, and is refused. Options{FixedFPS: 60} is accepted but
// never steps, because its TimeScale is 0.
type Options struct {
	// FixedFPS is the step rate: steps per second of game time, 0.1 to 10,000.
	FixedFPS float64
	// TimeScale is game time per unit of real time, 0 to 100. Normal speed is
	// 1. At 0, as when it is left out, the game never steps.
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
	}
}

func (o Options) validate() error {
	return errors.Join(
		validateRates(o.FixedFPS, o.TimeScale, o.MaxFPS, o.StartLeftover),
		require(o.MaxFrameDelta >= 0, "MaxFrameDelta", o.MaxFrameDelta, "0 or more"),
		require(o.MaxStepsPerFrame >= 0, "MaxStepsPerFrame", o.MaxStepsPerFrame, "0 or more"),
		require(o.SnapTolerance >= 0, "SnapTolerance", o.SnapTolerance, "0 or more"),
	)
}

// validateRates checks what both loops share. Every test is false for NaN.
func validateRates(fixedFPS, scale, maxFPS, start float64) error {
	return errors.Join(
		require(fixedFPS >= 0.1 && fixedFPS <= 10_000, "FixedFPS", fixedFPS, "0.1 to 10,000"),
		require(scale >= 0 && scale <= 100, "TimeScale", scale, "0 to 100"),
		require(maxFPS == 0 || maxFPS >= 1 && maxFPS <= 10_000, "MaxFPS", maxFPS, "1 to 10,000, or 0"),
		require(start >= 0 && start < 1, "StartLeftover", start, "0 to below 1"),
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
