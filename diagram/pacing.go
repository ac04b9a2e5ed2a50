package diagram

import "strconv"

// Pacing draws the measured refresh period, and the state of snapping, half
// rate and chores where they are in use.
func (c *Canvas) Pacing(r Rect, l *Lane) {
	f := c.begin(r, l)
	if f == nil {
		return
	}
	var phrases []Line
	add := func(when bool, name, value string) {
		if when {
			phrases = append(phrases, Line{Quiet.Say(name + " "), Plain.Say(value)})
		}
	}
	s, display := f.Settings, f.kind().FollowsDisplay
	add(f.Halved, "half rate, retry in", fixed(f.RetryIn.Seconds(), 1)+" s")
	add(s.HalfRate && display && !f.Halved, "rate", "full")
	add(f.Chores > 0 || s.Budget > 0, "chores", strconv.Itoa(f.ChoresLeft)+" to do, "+strconv.Itoa(f.Chores)+" done this frame")
	add(s.Budget > 0, "budget", length(s.Budget))
	add(f.Snapped, "snapped", fixed(ms(f.RawDelta), 2)+" → "+fixed(ms(f.UnscaledDelta), 2)+" ms")
	add(f.Clamped && f.CoolingDown(), "cool-down", "cut "+steadyLength(f.ClampedOff()))
	add(s.Loop.Kind().Engine != nil, "smoothing", signed(-ms(smoothing(&f.Frame)), 1)+" ms")
	add(s.FrameLimit > 0 && display, "limiter slept", steadyLength(f.Limited))
	add(s.SleepResolution > 0, "overslept", steadyLength(f.Overslept))
	add(s.StallEvery > 0 || f.Stall > 0, "stall", steadyLength(f.Stall))
	add(display && f.Refresh == 0, "refresh period", "not yet known")
	add(display && f.Refresh > 0, "refresh period", fixed(ms(f.Refresh), 2)+" ms ("+fixed(1/f.Refresh.Seconds(), 1)+" Hz)")
	add(!display, "step time", steadyLength(f.StepTime))
	add(!display, "draw time", steadyLength(f.DrawTime))
	area := r.indented(0)
	if area.X > r.X {
		c.name(r.X, r.Y, l, "pacing")
	}
	c.writeFlowing(area, phrases...)
}
