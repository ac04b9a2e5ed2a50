package diagram

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/words"
)

// SpeedFigure gives game time over real time. An overloaded loop's is what the
// machine can hold, since its debt is never paid.
func SpeedFigure(l *scene.Lane) canvas.Line {
	f := l.Shown()
	_, _, _, speed := RecentRates(l)
	if l.Overloaded() && f.Source.KnowsRules() {
		speed, _ = l.Pending.Settings.HeldSpeed()
	}
	ink := canvas.Plain
	if math.Abs(speed-f.Scale()) > 0.05*f.Scale() && f.Scale() > 0 && speed > 0 {
		ink = canvas.Alarm
	}
	return canvas.Line{canvas.Quiet.Say("speed "), ink.Say(words.Fixed(100*speed, 0) + "%")}
}

// RecentRates returns the frames, steps and draws a second, and the game speed.
// It leaves out a frame whose outcome the picture has yet to show.
func RecentRates(l *scene.Lane) (frames, steps, drawn, speed float64) {
	f := l.LastRevealed()
	from := l.SteadySince(f)
	span := (f.Time - from.Time).Seconds()
	if span == 0 || f.Woke || l.Pending.Asleep || l.Frozen != "" {
		return 0, 0, 0, 0
	}
	a, b := &from.Tally, &f.Tally
	steps, stepped := float64(b.Steps-a.Steps), b.Stepped-a.Stepped
	switch {
	case !f.Source.KnowsRules():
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
	if !f.Kind().FollowsDisplay {
		// Steps that make up for a rollback take the game no further.
		landed := func(r *scene.Record) time.Duration {
			return r.Tally.Game + r.Ahead + time.Duration(float64(r.Work())*r.Scale())
		}
		stepped = landed(f) - landed(from)
	}
	if b.Renders > a.Renders {
		drawn = float64(b.Renders-a.Renders) / max(b.LastRender-a.LastRender, 1).Seconds()
	}
	return float64(b.Frames-a.Frames) / span, max(0, steps) / span, drawn, max(0, stepped.Seconds()) / span
}
