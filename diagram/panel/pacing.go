package panel

import (
	"fmt"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/words"
)

// drawPacing draws the measured refresh period, and the state of snapping, half
// rate and chores where they are in use.
func drawPacing(p pen) {
	var phrases []canvas.Line
	add := func(when bool, name, value string) {
		if when {
			phrases = append(phrases, named(name, plain, value))
		}
	}
	f, steady := p.shown, words.SteadyLength
	s, display := f.Settings, f.Kind().FollowsDisplay
	exact := func(d time.Duration) string { return words.Fixed(words.Ms(d), 2) }
	add(f.Halved, "half rate, retry in", words.Fixed(f.RetryIn.Seconds(), 1)+" s")
	add(s.HalfRate && display && !f.Halved, "rate", "full")
	add(f.Chores > 0 || s.Budget > 0, "chores", fmt.Sprintf("%d to do, %d done this frame", f.ChoresLeft, f.Chores))
	add(s.Budget > 0, "budget", words.Length(s.Budget))
	add(f.Snapped, "snapped", exact(f.RawDelta)+" → "+exact(f.UnscaledDelta)+" ms")
	add(f.Clamped && f.CoolingDown(), "cool-down", "cut "+steady(f.ClampedOff()))
	add(f.Kind().Smooths, "smoothing", words.Signed(-words.Ms(scene.Smoothing(&f.Frame)), 1)+" ms")
	add(s.FrameLimit > 0 && display, "limiter slept", steady(f.Limited))
	add(s.SleepResolution > 0, "overslept", steady(f.Overslept))
	add(s.StallEvery > 0 || f.Stall > 0, "stall", steady(f.Stall))
	add(display && f.Refresh == 0, "refresh period", "not yet known")
	add(display && f.Refresh > 0, "refresh period", exact(f.Refresh)+" ms ("+words.Fixed(1/f.Refresh.Seconds(), 1)+" Hz)")
	add(!display, "step time", steady(f.StepTime))
	add(!display, "draw time", steady(f.DrawTime))
	p.flow(p.Area.Y, "pacing", phrases...)
}
