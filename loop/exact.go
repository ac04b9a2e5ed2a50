package loop

import (
	"math"
	"time"
)

// wholeStep is one step in the unit that both loops count in: nanoseconds
// times the step rate. 1/60 s is no whole number of nanoseconds, but it is a
// whole number of these, so at whole rates nothing is ever rounded.
const wholeStep = 1e9

// longest is where a conversion saturates instead of wrapping: 146 years.
const longest = 1 << 62

// toDuration rounds to the nearest nanosecond.
func toDuration(ns float64) time.Duration {
	// It runs several times a frame, where math.Round would take a tenth of the time.
	if ns >= 0 && ns < 1<<52 {
		return time.Duration(ns + 0.5)
	}
	return time.Duration(math.Round(max(-longest, min(ns, longest))))
}

// addSteps adds counts that are not negative, and stops at the largest int.
func addSteps(a, b int) int { return a + min(b, math.MaxInt-a) }

// addTime adds lengths that are not negative, and stops at the longest one.
func addTime(a, b time.Duration) time.Duration { return a + min(b, math.MaxInt64-max(a, 0)) }

// rounder rounds a series to nanoseconds and carries each remainder into the
// next value, so that the rounded series has the same sum.
type rounder struct{ rest float64 }

func (r *rounder) round(ns float64) time.Duration {
	if ns == 0 {
		return 0
	}
	ns += r.rest
	d := toDuration(ns)
	if d != longest {
		r.rest = ns - float64(d)
	}
	return d
}
