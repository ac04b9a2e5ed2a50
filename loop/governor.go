package loop

import (
	"math"
	"time"
)

const (
	governorWindow = 2 * time.Second
	firstRetry     = 5 * time.Second
	lastRetry      = 120 * time.Second
	// lateFactor lies halfway between a render on time and one a refresh late.
	lateFactor = 1.5
	// missedShare is the part of a window's renders that must miss.
	missedShare = 0.25
)

// FrameRateGovernor draws on every other refresh while renders keep missing
// theirs, because a steady 30 looks smoother than a mix of 30 and 60.
//
// It judges back-to-back windows of 2 s, and halves the rate when a quarter of
// the renders in one came late. It tries full rate again after 5 s, and waits
// twice as long after each failed try, up to 120 s. It never touches
// [Options.MaxFPS]: the lower of the two rates holds.
//
// Turn it on with [Options.HalfRate], and read it from
// [FrameScheduler.Governor].
type FrameRateGovernor struct {
	window          time.Duration
	renders, misses int
	// period is the refresh period at the last miss. The latest measurement will
	// not do: once every frame misses it doubles, and 60 Hz would be halved to 15.
	period  float64
	wait    time.Duration
	retryIn time.Duration
}

// Halved reports whether rendering is at half rate.
func (g FrameRateGovernor) Halved() bool { return g.retryIn > 0 }

// RetryIn returns the real time until full rate is tried again, or 0.
func (g FrameRateGovernor) RetryIn() time.Duration { return g.retryIn }

// allows reports whether a render may come this long after the last.
func (g *FrameRateGovernor) allows(gap time.Duration, measured float64) bool {
	period := g.period
	if measured > 0 {
		period = min(period, measured) // a faster display has been plugged in
	}
	return float64(gap) >= lateFactor*period
}

// observe takes each frame, with the real time since the last render.
func (g *FrameRateGovernor) observe(f *FrameSchedule, gap time.Duration, period, capInterval float64) {
	if g.Halved() {
		g.retryIn = max(0, g.retryIn-f.RawDelta)
		return
	}
	if f.Render && gap > 0 {
		g.renders++
		if period > 0 && float64(gap) > lateAfter(period, capInterval) {
			g.misses++
			g.period = period
		}
	}
	g.window += f.UnscaledDelta
	if g.window >= governorWindow {
		g.judgeWindow()
	}
}

// lateAfter is the longest gap that is no miss. A cap of 48 on 60 Hz skips a
// refresh before every fourth render by design, which must not count.
func lateAfter(period, capInterval float64) float64 {
	capped := math.Ceil(capInterval/period-sameRate) * period
	return max(lateFactor*max(period, capInterval), capped+period/2)
}

func (g *FrameRateGovernor) judgeWindow() {
	// One long hitch can be a quarter of a window's renders by itself.
	if g.misses > 1 && float64(g.misses) >= missedShare*float64(g.renders) {
		g.wait = min(max(2*g.wait, firstRetry), lastRetry)
		g.retryIn = g.wait
	} else {
		g.wait = 0
	}
	g.window, g.renders, g.misses = 0, 0, 0
}
