package diagram

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Rates draws the recent rates and the counters, as far as they fit.
func (c *Canvas) Rates(r Rect, l *Lane) {
	f := c.begin(r, l)
	if f == nil {
		return
	}
	t := c.text(plain)
	counter := func(name string, n int, lit ink) {
		if n > 0 {
			t.in(lit)
		}
		t.add(name).int(n).in(plain)
	}
	counter("panics ", f.Tally.Panics, alarm)
	counter("  clamps ", f.Tally.Clamps, clamp)
	mark := t.width()
	t.add("  dropped ").time(f.Tally.Dropped)
	t.fit(mark, max(r.W-12, 24))
	room := c.putRight(r.right(), r.Y, t) - 2 - r.X

	frames, steps, drawn, speed := recentRates(l, f)
	behind := math.Abs(speed-f.Scale()) > 0.05*f.Scale() && f.Scale() > 0 && !l.Pending.Asleep
	// With too little room, the speed is the first to go, unless it is the news.
	for _, shown := range [...]struct{ frames, drawn, speed bool }{
		{true, true, true}, {true, !behind && speed < 1.05, behind || speed >= 1.05}, {true, true, false}, {false, !behind, behind}, {},
	} {
		t = c.text(plain)
		if shown.frames {
			t.in(strong).rate(frames).in(plain).add(" frames/s  ")
		}
		if t.in(strong).rate(steps).in(plain).add(" steps/s"); shown.drawn {
			t.add("  ").in(strong).rate(drawn).in(plain).add(" drawn/s")
		}
		if behind {
			t.in(alarm)
		}
		if shown.speed {
			t.add("  speed ").fixed(100*speed, 0).add("%")
		}
		if t.width() <= room {
			break
		}
	}
	c.put(r.X, r.Y, t.cut(room))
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
		if f.Settings.StepRate == from.Settings.StepRate {
			part -= f.InSteps(b.Shift - a.Shift) // snapping's, which is no rate
		}
		steps, stepped = steps+part, stepped+time.Duration(part*float64(f.FixedDelta))
	}
	if f.Settings.Loop == sim.Ahead {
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
	s, t := f.Settings, c.text(plain)
	if f.Halved {
		t.in(clamp).add("HALF RATE, retry in ").fixed(f.RetryIn.Seconds(), 1).add(" s  ").in(plain)
	} else if s.HalfRate && s.Loop != sim.Ahead {
		t.add("full rate  ")
	}
	if f.Chores > 0 || s.Budget > 0 {
		t.in(strong).count(f.ChoresLeft, "chore").in(plain).add(" to do, ").int(f.Chores).add(" done this frame")
		if s.Budget > 0 {
			t.add(", budget ").time(s.Budget)
		}
		t.add("  ")
	}
	if mark := t.width(); s.Loop != sim.Ahead {
		if t.add("refresh period "); f.Refresh == 0 {
			t.add("not yet known")
		} else {
			t.fixed(ms(f.Refresh), 2).add(" ms (").fixed(1/f.Refresh.Seconds(), 1).add(" Hz)")
		}
		if f.Snapped {
			t.in(good).add("  snapped ").fixed(ms(f.RawDelta), 2).add(" → ").fixed(ms(f.UnscaledDelta), 2).add(" ms")
		}
		if mark > 0 {
			t.fit(mark, r.W)
		}
	}
	c.put(r.X, r.Y, t.cut(r.W))
}
