package diagram

import (
	"math"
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
	if r.H == 1 || area.X == r.X {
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
	if l.overloaded() {
		speed, _ = l.Pending.Settings.HeldSpeed()
	}
	ink := Plain
	if math.Abs(speed-f.Scale()) > 0.05*f.Scale() && f.Scale() > 0 && speed > 0 {
		ink = Alarm
	}
	return Line{Quiet.Say("speed "), ink.Say(fixed(100*speed, 0) + "%")}
}

func recentRates(l *Lane, f *Record) (frames, steps, drawn, speed float64) {
	from := l.steadySince()
	span := (f.Time - from.Time).Seconds()
	if span == 0 || f.Woke || l.Pending.Asleep || l.Frozen != "" {
		return 0, 0, 0, 0
	}
	a, b := &from.Tally, &f.Tally
	steps, stepped := float64(b.Steps-a.Steps), b.Stepped-a.Stepped
	if a.Panics == b.Panics {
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
