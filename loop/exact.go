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

func toDuration(ns float64) time.Duration {
	if math.Abs(ns) > longest {
		ns = math.Copysign(longest, ns)
	}
	return time.Duration(math.RoundToEven(ns))
}

// rounder rounds a series to nanoseconds and carries each remainder into the
// next value, so that the rounded series has the same sum.
type rounder struct{ rest float64 }

func (r *rounder) round(ns float64) time.Duration {
	if ns == 0 {
		return 0
	}
	ns += r.rest
	whole := math.RoundToEven(ns)
	r.rest = ns - whole
	return toDuration(whole)
}
