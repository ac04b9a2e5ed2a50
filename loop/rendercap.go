package loop

import "time"

// roundingSlack absorbs the rounding of timestamps where a frame lands exactly on a
// threshold, as every other one does with a cap of 40 on 60 Hz.
const roundingSlack = 10 * float64(time.Nanosecond)

// renderCap spaces renders by real time. Each lands on the frame nearest to
// when it is due, so a cap at the display's own rate draws every frame.
type renderCap struct {
	interval float64 // nanoseconds; 0 for no cap
	credit   float64 // real time that has passed towards the next render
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

// earn adds a frame's real time to the credit, and reports whether a render is due.
func (c *renderCap) earn(delta time.Duration) bool {
	if c.interval == 0 {
		return true
	}
	c.credit += float64(delta)
	return c.credit+roundingSlack >= c.interval-float64(delta)/2
}

// spend takes one interval off the credit for a render. At most half an
// interval is carried, or a hitch would be followed by a burst of renders.
func (c *renderCap) spend() { c.credit = min(c.credit-c.interval, c.interval/2) }
