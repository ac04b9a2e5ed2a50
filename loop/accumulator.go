package loop

import "time"

// shortfall is how far below a whole step still counts as one. Half a step
// plus a 120 Hz frame lands exactly on a boundary, and without it the rounding
// of timestamps would turn the rhythm 1, 0, 1, 0 into a stutter.
const shortfall = float64(time.Microsecond)

// accumulator holds the leftover time.
type accumulator struct {
	rate float64 // steps a second
	step float64 // nanoseconds, unrounded
	left float64 // in units of wholeStep; negative while a shortfall is carried
}

func newAccumulator(o Options) accumulator {
	return accumulator{rate: o.FixedFPS, step: wholeStep / o.FixedFPS, left: o.StartLeftover * wholeStep}
}

func (a *accumulator) add(ns float64) { a.left += ns * a.rate }

func (a *accumulator) owed() int {
	reach := a.left + shortfall*a.rate
	switch { // most frames need no division
	case reach <= wholeStep:
		return 0
	case reach <= 2*wholeStep:
		return 1
	}
	steps := int(reach / wholeStep)
	if float64(steps)*wholeStep >= reach { // short by exactly the shortfall
		steps--
	}
	return steps
}

func (a *accumulator) spend(steps int) { a.left -= float64(steps) * wholeStep }

// drop discards what a panic could not run, and returns it in nanoseconds.
func (a *accumulator) drop(steps int, keepFraction bool) float64 {
	excess := a.left - wholeStep/2
	if keepFraction {
		excess = float64(steps) * wholeStep
	}
	a.left -= excess
	return excess / a.rate
}

// setRate keeps alpha, and returns the nanoseconds that this adds.
func (a *accumulator) setRate(rate float64) float64 {
	before := a.left / a.rate
	// A shortfall would stretch with a longer step until it could be seen.
	a.left, a.rate, a.step = a.shown(), rate, wholeStep/rate
	return a.left/rate - before
}

func (a *accumulator) alpha() float64 { return a.shown() / wholeStep }

func (a *accumulator) leftover() time.Duration { return toDuration(a.shown() / a.rate) }

// shown hides a carried shortfall.
func (a *accumulator) shown() float64 { return max(a.left, 0) }
