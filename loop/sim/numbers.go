package sim

import (
	"cmp"
	"math"
	"time"
)

// Lengths of time in nanoseconds, for sums that must not be rounded.
const (
	millisecond = 1e6
	second      = 1e9
	hour        = 3600 * second
)

// sameTime is how near two times are when rounding alone has parted them.
const sameTime = time.Microsecond

// round is used several times a frame, where math.Round takes a tenth of a run.
func round(ns float64) time.Duration {
	whole := time.Duration(ns)
	return whole + time.Duration(2*(ns-float64(whole)))
}

// scaled returns so many times a length.
func scaled(d time.Duration, by float64) time.Duration {
	if by == 1 { // as in most frames
		return d
	}
	return round(float64(d) * by)
}

// rounder rounds a series to nanoseconds, and carries what each rounding
// leaves, so that the sum stays exact.
type rounder struct{ rest float64 }

func (r *rounder) round(ns float64) time.Duration {
	d := round(ns + r.rest)
	r.rest += ns - float64(d)
	return d
}

func confine[T cmp.Ordered](v, low, high T) T { return max(low, min(v, high)) }

// ratio is 0 where there is nothing to divide by.
func ratio(a, b float64) float64 {
	if b == 0 {
		return 0
	}
	return a / b
}

func bit(on bool) float64 {
	if on {
		return 1
	}
	return 0
}

func finite(v float64) bool { return math.Abs(v) <= math.MaxFloat64 }
