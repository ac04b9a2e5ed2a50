package sim

import (
	"math"
	"time"
)

// Mistake is a common slip in writing an accumulator. Package loop makes none
// of them: they run here only, to be watched.
type Mistake int

// The mistakes.
const (
	NoMistake     Mistake = iota
	IfForWhile            // at most one step a frame
	ClearLeftover         // the leftover is set to 0 after the steps
	EarlyAlpha            // alpha is taken before the steps
)

// decideStepsWrongly decides a frame's steps as the faulty code would, from its
// own leftover. The first frame after the mistake is mended runs the steps still owed.
func (a *accumulator) decideStepsWrongly(f *Frame) {
	mistake := f.Settings.Mistake
	single := time.Duration(f.SingleSteps) * f.FixedDelta
	left := f.Carried + f.FrameDelta - single
	if f.Scale() > 0 {
		f.Owed = int(math.Floor(f.InSteps(left + sameTime)))
	}
	steps := f.Owed
	if mistake == IfForWhile {
		steps = min(steps, 1)
	}
	f.Steps, f.Panicked, f.Dropped, f.Shift = steps+f.SingleSteps, false, 0, 0
	f.Stepped = single + round(float64(steps)*second/f.Settings.StepRate)
	rest := left - (f.Stepped - single)

	switch mistake {
	case NoMistake: // package loop's leftover takes over
	case ClearLeftover:
		f.Dropped, f.Leftover, f.Alpha = max(0, rest), 0, 0
	case EarlyAlpha:
		f.Leftover, f.Alpha = max(0, rest), f.InSteps(left)
	default:
		f.Leftover, f.Alpha = max(0, rest), f.InSteps(max(0, rest))
	}
	f.Shift = f.Leftover + f.Dropped - rest
}
