package sim

import (
	"math"
	"time"
)

// Drawing is what a render shows.
type Drawing int

// The ways of drawing.
const (
	Interpolated Drawing = iota // between the last two steps
	Stepped                     // the newest step
	Extrapolated                // the newest step, carried on by the leftover
)

func (d Drawing) String() string { return Named("drawing").Format(float64(d)) }

// Drawn returns the drawing in use. A loop with no leftover can only draw its steps.
func (s *Settings) Drawn() Drawing {
	if !s.kind().Accumulates {
		return Stepped
	}
	return s.Drawing
}

// MotionError measures judder, after PresentMon's animation error. For two
// renders in a row, the error is the advance of the game time drawn, over the
// time scale, minus the real time between them. Pauses and sleeps are left out.
type MotionError struct {
	pairs                 int
	stepped, interpolated float64 // sums of squares, in ms²
}

// Stepped returns the RMS error, in ms, of drawing the newest step.
func (m MotionError) Stepped() float64 { return math.Sqrt(ratio(m.stepped, float64(m.pairs))) }

// Interpolated returns the RMS error, in ms, of drawing with alpha. It equals
// Stepped for the loops that have no alpha.
func (m MotionError) Interpolated() float64 {
	return math.Sqrt(ratio(m.interpolated, float64(m.pairs)))
}

// Of returns the error of a drawing. Motion error cannot see overshoot, so
// extrapolation has that of interpolation.
func (m MotionError) Of(d Drawing) float64 {
	if d == Stepped {
		return m.Stepped()
	}
	return m.Interpolated()
}

// Since returns the error of the renders after an earlier reading.
func (m MotionError) Since(earlier MotionError) MotionError {
	return MotionError{pairs: m.pairs - earlier.pairs, stepped: m.stepped - earlier.stepped, interpolated: m.interpolated - earlier.interpolated}
}

type motionMeter struct {
	paired     bool // whether the last render can be compared with the next
	hasStepped bool
	stepped    time.Duration
	ideal      float64
	delay      time.Duration
	// moved is how far a user's picture has gone, in its own unit, and movedIn the time that this took.
	moved, movedIn float64
}

// inTime converts the error of a user's loop, which may draw in any unit, by its mean speed so far.
func (m *motionMeter) inTime(off, took float64) float64 {
	// A loop that draws game time may be several times too fast, and that is its error.
	const fastest = 10
	m.moved, m.movedIn = m.moved+off+took, m.movedIn+took
	if unit := ratio(m.moved, m.movedIn); math.Abs(unit) > fastest {
		return (off+took)/unit - took
	}
	return off
}

func (m *motionMeter) add(f *Frame, sum *MotionError) {
	// Below this, a nanosecond of rounding would swamp the error itself.
	const slowest = 1e-6
	scale := f.Scale()
	if scale < slowest || f.Woke {
		m.paired = false
	}
	m.stepped += f.Stepped
	m.hasStepped = m.hasStepped || f.Steps > 0
	m.ideal += float64(f.Gap) * scale
	if !f.Render {
		return
	}
	delay := f.DrawDelay()
	if m.paired {
		toReal := 1 / (scale * millisecond)
		stepped := (float64(m.stepped) - m.ideal) * toReal
		interpolated := stepped - float64(delay-m.delay)*toReal
		if f.Source.Editable() {
			interpolated = m.inTime(interpolated, m.ideal*toReal)
		}
		sum.pairs++
		sum.stepped += stepped * stepped
		sum.interpolated += interpolated * interpolated
	}
	// A user's loop has nothing to blend until its first step.
	canMove := f.observed == nil || m.hasStepped
	m.paired, m.stepped, m.ideal, m.delay = scale >= slowest && canMove, 0, 0, delay
}

// DrawDelay returns how far an interpolated picture is behind the newest step.
func (f *Frame) DrawDelay() time.Duration {
	if !f.Kind().Accumulates {
		return 0
	}
	if f.observed != nil {
		return f.observed.drawDelay
	}
	if f.Settings.Mistake == EarlyAlpha {
		return scaled(f.FixedDelta, 1-f.Alpha)
	}
	return f.FixedDelta - f.Leftover
}
