package diagram

import (
	"math"
	"strconv"
	"time"
)

// Rates draws the recent rates and the counters, as far as they fit.
func (c *Canvas) Rates(r Rect, l *Lane) {
	f := c.begin(r, l)
	if f == nil {
		return
	}
	frames, steps, drawn, _ := recentRates(l, f)
	perSecond := func(v float64, name string) Line { return Line{Strong.Say(rate(v)), Quiet.Say(" " + name + "/s")} }
	panics, clamps := l.counters(f)
	area := r.indented(0)
	if area.X > r.X {
		c.name(r.X, r.Y, l, "rates")
	}
	phrases := []Line{perSecond(frames, f.kind().Turn()+"s"), perSecond(steps, "steps"), perSecond(drawn, "drawn"), l.speedFigure(f)}
	if r.H == 1 || area.X == r.X || f.Own != nil {
		c.writeFlowing(area, append(phrases, panics, clamps)...)
		return
	}
	c.writeFlowing(area, phrases...)
	c.name(r.X, r.Y+1, l, "guards")
	c.writeFlowing(r.indented(1), panics, clamps)
}

// speedFigure gives game time over real time. An overloaded loop's is what the
// machine can hold, since its debt is never paid.
func (l *Lane) speedFigure(f *Record) Line {
	_, _, _, speed := recentRates(l, f)
	if l.overloaded() && f.Own == nil {
		speed, _ = l.Pending.Settings.HeldSpeed()
	}
	ink := Plain
	if math.Abs(speed-f.Scale()) > 0.05*f.Scale() && f.Scale() > 0 && speed > 0 {
		ink = Alarm
	}
	return Line{Quiet.Say("speed "), ink.Say(fixed(100*speed, 0) + "%")}
}

// recentRates leaves out a frame whose outcome the picture has yet to show.
func recentRates(l *Lane, f *Record) (frames, steps, drawn, speed float64) {
	f = l.lastRevealed(f)
	from := l.steadySince(f)
	span := (f.Time - from.Time).Seconds()
	if span == 0 || f.Woke || l.Pending.Asleep || l.Frozen != "" {
		return 0, 0, 0, 0
	}
	a, b := &from.Tally, &f.Tally
	steps, stepped := float64(b.Steps-a.Steps), b.Stepped-a.Stepped
	switch {
	case f.Own != nil:
		// More than a step is a debt or a lead, which says nothing of its rate.
		if max(math.Abs(f.InSteps(f.Leftover)), math.Abs(f.InSteps(from.Leftover))) <= 1 && !stepsVary(&f.Frame) {
			steps, stepped = steps+f.InSteps(f.Leftover-from.Leftover), stepped+f.Leftover-from.Leftover
		}
	case a.Panics == b.Panics:
		// Counting the part of a step in the leftover makes a short span exact.
		part := f.Alpha - from.Alpha
		if f.FixedDelta == from.FixedDelta {
			part -= f.InSteps(b.Shift - a.Shift) // snapping's, which is no rate
		}
		steps, stepped = steps+part, stepped+time.Duration(part*float64(f.FixedDelta))
	}
	if !f.kind().FollowsDisplay {
		// Steps that make up for a rollback take the game no further.
		landed := func(r *Record) time.Duration {
			return r.Tally.Game + r.Ahead + time.Duration(float64(r.Work())*r.Scale())
		}
		stepped = landed(f) - landed(from)
	}
	if b.Renders > a.Renders {
		drawn = float64(b.Renders-a.Renders) / max(b.LastRender-a.LastRender, 1).Seconds()
	}
	return float64(b.Frames-a.Frames) / span, max(0, steps) / span, drawn, max(0, stepped.Seconds()) / span
}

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

// Ledger draws where the time went as one stacked bar, with its figures on the
// rows under it.
func (c *Canvas) Ledger(r Rect, l *Lane) {
	f := c.begin(r, l)
	if f == nil {
		return
	}
	sums := &f.Tally
	_, lost := loss(&f.Frame)
	alwaysNamed := 3
	if f.Own != nil {
		alwaysNamed = 2 // it has no clamp that we can see
	}
	parts := [...]struct {
		name  string
		shade rune
		ink   Ink
		time  time.Duration
	}{
		{"stepped", '█', Step, sums.Stepped},
		{lost, '▓', Alarm, sums.Dropped},
		{"clamped", '▒', Clamp, sums.Clamped},
		{"paused", '░', Quiet, sums.Paused},
		{"slept", '·', Quiet, sums.Slept},
	}
	c.name(r.X, r.Y, l, "ledger")
	total, present := 0.0, 0
	for _, part := range parts {
		total += part.time.Seconds()
		if part.time > 0 {
			present++
		}
	}
	// Each part gets a cell first, so that one hitch in an hour still shows.
	x, spare, sum, given := r.X+nameWidth, float64(r.W-nameWidth-present), 0.0, 0
	var legend []Line
	for i, part := range parts {
		if part.time > 0 {
			sum += part.time.Seconds()
			more := int(math.Round(spare*sum/total)) - given
			c.cells.Row(x, x+more, r.Y, part.shade, part.ink)
			x, given = x+more+1, given+more
		}
		swatch := string(part.shade)
		if i == 0 {
			swatch = "■" // a full block would merge with the bar above
		}
		if part.time > 0 || i < alwaysNamed {
			legend = append(legend, Line{part.ink.Say(swatch), Quiet.Say(" " + part.name + " "), Plain.Say(steadyLength(part.time))})
		}
	}
	if f.Own != nil {
		legend = append(legend, ownLedger(f)...)
	}
	c.writeFlowing(r.indented(1), legend...)
}

// ownLedger returns what a user's loop needs for its ledger to add up to the clock.
func ownLedger(f *Record) (figures []Line) {
	add := func(when bool, name string, d time.Duration) {
		if when {
			figures = append(figures, Line{Quiet.Say(name + " "), Plain.Say(steadyLength(d))})
		}
	}
	add(f.Tally.Shift >= time.Millisecond, "gained", f.Tally.Shift)
	add(leavesStepsOwed(&f.Frame), "owed", f.Leftover)
	add(runsAhead(&f.Frame), "past the clock", -f.Leftover)
	return figures
}

// indented returns r without its first rows, and where there is room to spare,
// without the column of names.
func (r Rect) indented(rows int) Rect {
	indent := nameWidth
	if r.W < 62 {
		indent = 0
	}
	return Rect{r.X + indent, r.Y + rows, r.W - indent, r.H - rows}
}
