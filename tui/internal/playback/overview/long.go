package overview

import (
	"slices"
	"time"
)

// LongAmong returns the length from which a frame is long: 1.4 times the
// median, and 4 ms more than it.
func LongAmong(gaps []time.Duration) time.Duration {
	usual := median(gaps)
	return usual + max(usual*2/5, 4*time.Millisecond)
}

// median finds the middle gap by bisection. Sorting a copy would double the
// memory that a long capture takes.
func median(gaps []time.Duration) time.Duration {
	if len(gaps) == 0 {
		return 0
	}
	low, high := slices.Min(gaps), slices.Max(gaps)
	for low < high {
		guess, longer := low+(high-low)/2, 0
		for _, gap := range gaps {
			if gap > guess {
				longer++
			}
		}
		if longer > len(gaps)/2 {
			low = guess + 1
		} else {
			high = guess
		}
	}
	return low
}
