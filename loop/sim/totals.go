package sim

import (
	"maps"
	"slices"
	"time"
)

// Ledger says where time went. Both halves balance to 1 µs:
//
//	Real = Clamped + Slept + Snapped + ClockError + Passed
//	Game + StartLeftover + Shift + Lead = Stepped + Leftover + Dropped
type Ledger struct {
	// Real is the true time up to the last frame.
	Real time.Duration
	// Clamped and Slept never became game time.
	Clamped, Slept time.Duration
	// Snapped is what snapping or smoothing took from deltas, and ClockError what jitter
	// and clock resolution did. Either may be negative.
	Snapped, ClockError time.Duration
	// Passed went on to be scaled. Paused is the part of it scaled by 0.
	Passed, Paused time.Duration

	// Game is the game time brought in.
	Game, StartLeftover, Shift time.Duration
	// Lead is how much more a loop with no accumulator stepped than came in.
	Lead                       time.Duration
	Stepped, Leftover, Dropped time.Duration
}

// Tally is the part of [Totals] that has a fixed size, so that a copy can be
// kept with each frame.
type Tally struct {
	Ledger
	Frames, Renders, Steps int
	Clamps, Panics         int
	// LastRender is the time of the last frame that drew.
	LastRender time.Duration
	// RolledBack is the game time that rollbacks took back. Stepped counts it twice.
	RolledBack time.Duration
	Motion     MotionError
}

// GameSpeed returns stepped time over real time. Steps that ran again after a rollback count once.
func (t *Tally) GameSpeed() float64 {
	return ratio((t.Stepped - t.RolledBack).Seconds(), t.Real.Seconds())
}

// Totals add up frames. The zero value is empty, and may start at any frame.
type Totals struct {
	Tally
	// StepsPerFrame and StepsPerRender leave out frame 0.
	StepsPerFrame, StepsPerRender Histogram
	Presses                       Presses
	// WallsPassed and UnseenHits are left to a caller that plays a [Game].
	WallsPassed, UnseenHits int

	stepsUndrawn int
	motion       motionMeter
}

// Add counts the next frame.
func (t *Totals) Add(f *Frame) {
	if t.Frames == 0 {
		t.StartLeftover = f.Carried
	}
	t.Frames++
	t.Steps += f.Steps
	t.stepsUndrawn += f.Steps
	if f.Rollback > 0 {
		t.RolledBack += round(float64(f.Rollback) * f.Settings.gameStep())
	}
	if f.Clamped {
		t.Clamps++
	}
	if f.Panicked {
		t.Panics++
	}
	if f.Index > 0 {
		t.StepsPerFrame.add(f.Steps)
	}
	if f.Render {
		if f.Index > 0 {
			t.StepsPerRender.add(t.stepsUndrawn)
		}
		t.Renders++
		t.LastRender, t.stepsUndrawn = f.Time, 0
	}
	t.add(f)
	if p := &f.Presses; p.Count|p.Taken|p.Lost|p.Doubled|p.Shown != 0 {
		t.Presses.add(p)
	}
	t.motion.add(f, &t.Motion)
}

func (l *Ledger) add(f *Frame) {
	l.Real += f.Gap
	if f.Woke {
		l.Slept += f.Slept
	} else {
		l.ClockError += f.Gap - f.RawDelta
	}
	l.Clamped += f.ClampedOff()
	l.Snapped += f.Smoothed
	if f.Snapped {
		l.Snapped += f.RawDelta - f.UnscaledDelta
	}
	l.Passed += f.UnscaledDelta
	if f.Scale() == 0 {
		l.Paused += f.UnscaledDelta
	}
	l.Game += f.FrameDelta
	l.Shift += f.Shift
	l.Stepped += f.Stepped
	l.Dropped += f.Dropped
	l.Leftover = f.Leftover
	if !f.Kind().Accumulates {
		l.Lead += f.Stepped - f.FrameDelta
	}
}

// Histogram counts how often each number of steps came up.
type Histogram struct {
	small [32]int // a map would cost more than the rest of a frame
	large map[int]int
}

func (h *Histogram) add(steps int) {
	if steps < len(h.small) {
		h.small[steps]++
		return
	}
	if h.large == nil {
		h.large = map[int]int{}
	}
	h.large[steps]++
}

// Count returns how often that number of steps came up.
func (h *Histogram) Count(steps int) int {
	if steps >= 0 && steps < len(h.small) {
		return h.small[steps]
	}
	return h.large[steps]
}

// Values returns the numbers of steps that came up, in rising order.
func (h *Histogram) Values() []int {
	var values []int
	for steps, count := range h.small {
		if count > 0 {
			values = append(values, steps)
		}
	}
	return append(values, slices.Sorted(maps.Keys(h.large))...)
}
