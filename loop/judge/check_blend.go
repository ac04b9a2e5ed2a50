package judge

import (
	"math"
	"time"
)

// wrongBlends are the usual mistakes, in the order of [wrongPositions].
var wrongBlends = [...]Advice{
	because("the newest step is drawn as it is, though frames fall between steps. Keep the position before it too, and draw a blend of the two, by how much of a step is left over.",
		"previous = 0                # before the loop", saveCode, alphaCode).orMeant(),
	because("the blend uses the leftover in seconds, which is tiny. It needs the share of a step, from 0 to 1.", alphaCode),
	because("the blend runs backwards: the two positions are swapped, or alpha is taken from 1. An alpha of 0 must give the older one.", alphaCode),
	because("alpha is worked out before the steps, while the leftover still holds their time. Work it out after them.", saveCode, alphaCode),
	because("the previous position is saved once a frame, so the blend spans no step or several. Save it before each step.", saveCode),
	because("the previous position keeps its first value. Save it before each step.", saveCode),
	because("alpha multiplies the whole position. It should multiply only the way from the previous position to the current one.", alphaCode),
}

// wrongPositions returns what each mistake draws, give or take a constant.
func wrongPositions(current, leftover, step, steps float64) []float64 {
	return []float64{
		current,
		current + step*leftover,
		current - leftover,
		current + leftover + steps*step,
		current - steps*(step-leftover),
		current * leftover / step,
		current + current*leftover/step,
	}
}

// blendCause returns the mistake that explains nearly all of the motion on uneven frames, if one does.
func (e *exam) blendCause() Advice {
	t := e.uneven
	frames := t.settledFrames()
	// The leftover is how far the game is behind the clock, beyond the least that it ever is.
	least := time.Duration(math.MaxInt64)
	for _, f := range frames {
		least = min(least, f.behind())
	}
	// A wrong blend can spoil the estimate of the unit.
	for _, unit := range []float64{e.unit, 1} {
		for mistake, advice := range wrongBlends {
			off := func(f frame) float64 {
				return f.position/unit - wrongPositions(f.stepped.Seconds(), (f.behind() - least).Seconds(), e.step.Seconds(), float64(f.steps))[mistake]
			}
			squares := 0.0
			for i := 1; i < len(frames); i++ {
				ms := 1000 * (off(frames[i]) - off(frames[i-1]))
				squares += ms * ms
			}
			// Whole pixels are rounded, which no mistake explains.
			if math.Sqrt(squares/float64(len(frames))) < max(t.settled.MotionError(unit)/100, onlyIf(!t.drewFractions, t.MotionLimit(unit))) {
				return advice
			}
		}
	}
	// Where every frame runs a step, such a loop is right.
	return onlyIf(!e.on30.judders && e.on240.judders, because("between steps, what is drawn does not follow the leftover, as when alpha is worked out inside the loop of steps. Work it out in every frame, after them.", alphaCode))
}
