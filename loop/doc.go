// Package loop runs a game at a fixed step, whatever the display does.
//
// # Two clocks
//
// A display offers frames at its own pace, and a game advances in steps of one
// fixed length. The loop converts the first into the second with an
// accumulator: a frame adds the time since the last frame to the leftover,
// runs a step for each whole step length in it, and carries the rest. At 60
// steps a second, a 144 Hz display runs no step on most frames and a 30 Hz one
// runs two on each, yet both run 60 a second.
//
// The leftover as a fraction of a step is alpha. Drawing each object that far
// between its last two stepped states, as [Interpolated] does, makes motion
// even on any display, and shows it one step late.
// [Extrapolated] is not late, but overshoots.
//
// Since a frame may run no step or two, input must not be a flag that lasts one frame. A [Latch]
// gives each press to exactly one step.
//
// Two guards stop a slow frame from making the next one slower still. The
// clamp limits the real time that one frame may count. The step limit bounds
// the steps that it may run: a frame that owes more panics, which here means
// only that it drops the excess game time.
//
// # Which type to use
//
// [GameLoop] is the whole loop: it takes frames from a [FrameSource] and calls
// your callbacks. If an engine already calls you once a frame, use
// [FrameScheduler] alone: a timestamp goes in and a [FrameSchedule] comes out.
// [AheadLoop] is a different design, for a game with no display to follow.
//
// Make each with its New function, and start from the default options.
//
// # Concurrency
//
// A loop belongs to the goroutine that runs its frames, and its callbacks run
// there. [GameLoop.Invalidate] and [GameLoop.Post] may be called from any
// goroutine. Nothing else may, unless its comment says so.
package loop
