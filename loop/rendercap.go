package loop

import "time"

// tie absorbs the rounding of timestamps where a frame lands exactly on a
// threshold, as every other one does with a cap of 40 on 60 Hz.
const tie = 10 * float64(time.Nanosecond)

// renderCap spaces renders by real time. Each lands on the frame nearest to
// when it is due, so a cap at the display's own rate draws every frame.
type renderCap struct {
	interval float64 // nanoseconds; 0 for no cap
	credit   float64
}

func (c *renderCap) set(fps float64) {
	interval := 0.0
	if fps > 0 {
		interval = float64(time.Second) / fps
	}
	if interval != c.interval {
		*c = renderCap{interval: interval}
	}
}

// earn adds a frame's real time, and reports whether a render is due.
func (c *renderCap) earn(delta time.Duration) bool {
	if c.interval == 0 {
		return true
	}
	c.credit += float64(delta)
	return c.credit+tie >= c.interval-float64(delta)/2
}

// spend pays for a render. Little is carried, or a hitch would be followed by
// a burst of renders.
func (c *renderCap) spend() {
	if c.credit -= c.interval; c.credit > c.interval/2 {
		c.credit = c.interval / 2
	}
}
