package loop

import "time"

// FrameSchedule is what one frame must do, and how that was worked out.
type FrameSchedule struct {
	// RawDelta is the real time since the previous frame. It is 0 on the first
	// frame, after [FrameScheduler.SkipIdle], and if the clock went backwards.
	RawDelta time.Duration
	// UnscaledDelta is RawDelta after the clamp or snapping.
	UnscaledDelta time.Duration
	// FrameDelta is the game time that the frame brought in, single steps
	// included.
	FrameDelta time.Duration
	// FixedDelta is the step length, to the nearest nanosecond.
	FixedDelta time.Duration
	// RenderDelta is the game time brought in since the last render, this
	// frame's included.
	RenderDelta time.Duration

	// Owed is how many whole steps the leftover held.
	Owed int
	// Steps is how many steps to run: those owed, up to the step limit, and
	// the single steps.
	Steps int
	// SingleSteps is how many of Steps were asked for with Step.
	SingleSteps int

	// Stepped is the game time that the steps consume. Summed over frames it
	// is exact, which Steps times FixedDelta is not.
	Stepped time.Duration
	// Dropped is the game time that a panic threw away.
	Dropped time.Duration
	// Shift is what snapping or a new step rate added to the leftover.
	Shift time.Duration
	// Leftover is the game time carried to the next frame.
	Leftover time.Duration
	// Alpha is Leftover over the step length, in [0, 1).
	Alpha float64

	// Render says whether to draw.
	Render bool
	// Clamped says that RawDelta was above the clamp.
	Clamped bool
	// Panicked says that Owed was above the step limit.
	Panicked bool
	// Snapped says that UnscaledDelta is a whole number of refresh periods.
	Snapped bool
	// Halved says that half rate was in force.
	Halved bool
}
