package panel

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
)

// drawHistory draws a column a frame, the newest on the right: its length over
// its steps, and if there is room, whether it drew.
func drawHistory(p pen) {
	r, c := p.Area, p.cells
	chart := canvas.Rect{X: r.X + nameWidth, Y: r.Y, W: addHistoryCounters(p) - r.X - nameWidth, H: r.H - 1}
	pitch := 1
	if p.Overloaded() {
		pitch = 4 // there are few frames, and their steps need several digits
	}
	frames := slices.Collect(p.backFrom(p.LastRevealed(p.shown), chart.W/pitch))
	drawnRow := -1
	if r.H >= 3 && (p.Pending.Settings.MaxFPS > 0 || slices.ContainsFunc(frames, func(f *scene.Record) bool { return !f.Render })) {
		chart.H, drawnRow = chart.H-1, chart.Bottom()
		p.name(drawnRow, "drawn")
	}
	p.name(chart.Bottom()-1, "frames")
	p.name(chart.Bottom(), "steps")

	tallest, usualSteps := historyScale(p.run, frames)
	var event canvas.Span
	var eventColumn int
	for i, f := range frames {
		x, look, width := chart.Right()-1-i*pitch, historyLook(f), max(1, pitch-1)
		for left := range width {
			drawBar(c, x-left, chart, float64(f.Gap)/float64(tallest), look.Ink)
		}
		mark := stepsMark(f.Steps, width, f.LostTime())
		if f.Steps > usualSteps && !f.LostTime() {
			mark.Ink = strong // or a 2 could not be found in a row of 1s
		}
		c.PutRight(x+1, chart.Bottom(), mark)
		if f.Render {
			c.Set(x, drawnRow, '•', plain)
		} else {
			c.Set(x, drawnRow, '×', faint)
		}
		c.Mark(canvas.Rect{X: x + 1 - pitch, Y: r.Y, W: pitch, H: r.H}, scene.FrameTick, &f.Frame)
		// An event's name goes before its bar, once it is sure to hide no other event.
		if look.Text != "" && chart.H > 0 && pitch == 1 && !p.Hides(scene.Panicked) {
			event, eventColumn = look.Ink.Say(" "+look.Text+" "), x
		} else if eventColumn-x == len(event.Text) {
			c.Put(x, chart.Y, event)
		}
	}
}

// addHistoryCounters returns the column at which the chart must end.
func addHistoryCounters(p pen) int {
	r := p.Area
	panics, clamps := diagram.Counters(p.Lane, p.shown)
	if r.H == 1 {
		return p.cells.PutRight(p.cells.PutRight(r.Right(), r.Y, clamps...)-2, r.Y, panics...) - 2
	}
	p.textRight(r.Bottom()-2, panics...)
	p.textRight(r.Bottom()-1, clamps...)
	return min(diagram.ClockColumn(r), r.Right()-max(10, panics.Width()+1))
}

// historyScale returns the frame length that fills the chart, and the most steps that are usual.
func historyScale(r run, frames []*scene.Record) (tallest time.Duration, usualSteps int) {
	// Scaling to the longest frame would let one spike flatten the rest.
	const usualFramesHigh = 4
	usual := r.UsualGap()
	if f := r.shown; !f.Kind().FollowsDisplay {
		usual = max(usual, time.Duration(float64(f.FixedDelta)/max(f.Scale(), 1))) // catching up is not the usual
	}
	steps := []int{}
	for _, f := range frames {
		tallest, steps = max(tallest, f.Gap), append(steps, f.Steps)
	}
	if !r.Overloaded() {
		tallest = usualFramesHigh * usual
	}
	slices.Sort(steps)
	return cmp.Or(tallest, time.Millisecond), max(1, append(steps, 0)[len(steps)/2])
}

// historyLook returns the ink of a frame's bar, with the name of what is special about it.
func historyLook(f *scene.Record) canvas.Span {
	switch {
	case f.Clamped && f.CoolingDown():
		return violet.Say("cool-down")
	case f.Clamped:
		return violet.Say("clamp")
	case f.Panicked:
		return red.Say("panic")
	case f.Notable() && f.LostTime():
		return red.Say("lost")
	case f.Rollback > 0:
		return plain.Say("rollback")
	case f.Hitch > 0:
		return plain.Say("hitch")
	case f.Woke:
		return quiet.Say("wake")
	case f.Changed != nil:
		return plain.Say(strings.ReplaceAll(f.Changed.Name(), "-", " "))
	case f.Stall > 0:
		return quiet.Say("stall")
	case f.SingleSteps > 0:
		return blue.Say("single step")
	case f.Chores > 0:
		return quiet.Say("")
	}
	return faint.Say("")
}
