package loop

import (
	"math"
	"slices"
	"time"
)

const (
	refreshWindow  = 32
	refreshMinimum = 8
	// mostPeriods is the longest delta that says anything about the display.
	mostPeriods = 4
	// outlierFactor times the mean error bounds ordinary jitter, whose
	// largest error is three times its mean.
	outlierFactor = 4
	// coarseClock is an error that is never an outlier: browsers round
	// timestamps to 1 ms.
	coarseClock = 1.1 * float64(time.Millisecond)
	// tightFit is the mean error, in periods, below which deltas are on a
	// grid. Random deltas give twice this.
	tightFit = 0.125
	// sameRate is the relative error that passes even with no jitter at all.
	sameRate = 0.02
)

// refreshMeter estimates the display's period from recent deltas.
type refreshMeter struct {
	deltas [refreshWindow]float64
	count  int
}

func (m *refreshMeter) observe(delta time.Duration) {
	m.deltas[m.count%refreshWindow] = float64(delta)
	m.count++
}

// period returns nanoseconds, or 0 while too few deltas are known.
func (m *refreshMeter) period() float64 {
	if m.count < refreshMinimum {
		return 0
	}
	var inOrder [refreshWindow]float64
	n := min(m.count, refreshWindow)
	oldest := m.count % n
	copy(inOrder[:], m.deltas[oldest:n])
	copy(inOrder[n-oldest:], m.deltas[:oldest])
	sorted := inOrder
	slices.Sort(sorted[:n])
	deltas, median := inOrder[:n], sorted[n/2]

	// When most frames miss, the median is several periods, and only the few
	// short deltas give that away.
	for k := float64(mostPeriods); k > 1; k-- {
		if guess := median / k; sorted[0] < 1.5*guess && showsPeriod(deltas, guess, median) {
			return average(deltas, guess)
		}
	}
	return average(deltas, median)
}

// showsPeriod reports whether the deltas lie on a grid of the guess, with at
// least one frame that took a single period.
func showsPeriod(deltas []float64, guess, median float64) bool {
	noise := meanError(deltas, guess, guess)
	if noise > tightFit*guess {
		return false
	}
	// Again without the hitches, which would make any short delta look near.
	noise = meanError(deltas, guess, outlierFactor*noise)
	near := min(guess/4, max(sameRate*guess, outlierFactor*noise))
	for i := 1; i < len(deltas); i++ {
		// One late timestamp makes a long delta and then a short one, which
		// together are two ordinary frames.
		catchesUp := math.Abs(deltas[i-1]+deltas[i]-2*median) <= near
		if math.Abs(deltas[i]-guess) <= near && !catchesUp {
			return true
		}
	}
	return false
}

// average divides the deltas' sum by the periods that they stand for. Jitter
// cancels between neighbours, which a median could not use.
func average(deltas []float64, guess float64) float64 {
	limit := max(coarseClock, outlierFactor*meanError(deltas, guess, guess))
	var sum, periods float64
	for _, d := range deltas {
		if n, off := onGrid(d, guess); n >= 1 && n <= mostPeriods && off <= limit {
			sum += d
			periods += n
		}
	}
	if periods == 0 {
		return guess
	}
	return sum / periods
}

// meanError is the mean distance from the grid, counting none above the limit.
func meanError(deltas []float64, period, limit float64) float64 {
	var sum float64
	for _, d := range deltas {
		if _, off := onGrid(d, period); off <= limit {
			sum += off
		}
	}
	return sum / float64(len(deltas))
}

// onGrid returns the nearest whole number of periods, and the distance to it.
func onGrid(delta, period float64) (n, off float64) {
	n = math.RoundToEven(delta / period)
	return n, math.Abs(delta - n*period)
}
