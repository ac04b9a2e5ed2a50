package panel

import (
	"math"
	"strconv"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/words"
)

// drawRates draws the recent rates and the counters, as far as they fit.
func drawRates(c *canvas.Canvas, r canvas.Rect, l *scene.Lane) {
	f := begin(c, r, l)
	if f == nil {
		return
	}
	frames, steps, drawn, _ := diagram.RecentRates(l, f)
	perSecond := func(v float64, name string) canvas.Line {
		return canvas.Line{canvas.Strong.Say(words.Rate(v)), canvas.Quiet.Say(" " + name + "/s")}
	}
	panics, clamps := diagram.Counters(l, f)
	area := indented(r, 0)
	if area.X > r.X {
		writeName(c, r.X, r.Y, l, "rates")
	}
	phrases := []canvas.Line{perSecond(frames, f.Kind().Turn()+"s"), perSecond(steps, "steps"), perSecond(drawn, "drawn"), diagram.SpeedFigure(l, f)}
	if r.H == 1 || area.X == r.X || f.Own != nil {
		writeFlowing(c, area, append(phrases, panics, clamps)...)
		return
	}
	writeFlowing(c, area, phrases...)
	writeName(c, r.X, r.Y+1, l, "guards")
	writeFlowing(c, indented(r, 1), panics, clamps)
}

// drawPacing draws the measured refresh period, and the state of snapping, half
// rate and chores where they are in use.
func drawPacing(c *canvas.Canvas, r canvas.Rect, l *scene.Lane) {
	f := begin(c, r, l)
	if f == nil {
		return
	}
	var phrases []canvas.Line
	add := func(when bool, name, value string) {
		if when {
			phrases = append(phrases, canvas.Line{canvas.Quiet.Say(name + " "), canvas.Plain.Say(value)})
		}
	}
	s, display := f.Settings, f.Kind().FollowsDisplay
	add(f.Halved, "half rate, retry in", words.Fixed(f.RetryIn.Seconds(), 1)+" s")
	add(s.HalfRate && display && !f.Halved, "rate", "full")
	add(f.Chores > 0 || s.Budget > 0, "chores", strconv.Itoa(f.ChoresLeft)+" to do, "+strconv.Itoa(f.Chores)+" done this frame")
	add(s.Budget > 0, "budget", words.Length(s.Budget))
	add(f.Snapped, "snapped", words.Fixed(words.Ms(f.RawDelta), 2)+" → "+words.Fixed(words.Ms(f.UnscaledDelta), 2)+" ms")
	add(f.Clamped && f.CoolingDown(), "cool-down", "cut "+words.SteadyLength(f.ClampedOff()))
	add(s.Loop.Kind().Engine != nil, "smoothing", words.Signed(-words.Ms(scene.Smoothing(&f.Frame)), 1)+" ms")
	add(s.FrameLimit > 0 && display, "limiter slept", words.SteadyLength(f.Limited))
	add(s.SleepResolution > 0, "overslept", words.SteadyLength(f.Overslept))
	add(s.StallEvery > 0 || f.Stall > 0, "stall", words.SteadyLength(f.Stall))
	add(display && f.Refresh == 0, "refresh period", "not yet known")
	add(display && f.Refresh > 0, "refresh period", words.Fixed(words.Ms(f.Refresh), 2)+" ms ("+words.Fixed(1/f.Refresh.Seconds(), 1)+" Hz)")
	add(!display, "step time", words.SteadyLength(f.StepTime))
	add(!display, "draw time", words.SteadyLength(f.DrawTime))
	area := indented(r, 0)
	if area.X > r.X {
		writeName(c, r.X, r.Y, l, "pacing")
	}
	writeFlowing(c, area, phrases...)
}

// drawLedger draws where the time went as one stacked bar, with its figures on the
// rows under it.
func drawLedger(c *canvas.Canvas, r canvas.Rect, l *scene.Lane) {
	f := begin(c, r, l)
	if f == nil {
		return
	}
	sums := &f.Tally
	lost := diagram.LossLook(f).Name
	alwaysNamed := 3
	if f.Own != nil {
		alwaysNamed = 2 // it has no clamp that we can see
	}
	parts := [...]struct {
		name  string
		shade rune
		ink   canvas.Ink
		time  time.Duration
	}{
		{"stepped", '█', canvas.Step, sums.Stepped},
		{lost, '▓', canvas.Alarm, sums.Dropped},
		{"clamped", '▒', canvas.Clamp, sums.Clamped},
		{"paused", '░', canvas.Quiet, sums.Paused},
		{"slept", '·', canvas.Quiet, sums.Slept},
	}
	writeName(c, r.X, r.Y, l, "ledger")
	total, present := 0.0, 0
	for _, part := range parts {
		total += part.time.Seconds()
		if part.time > 0 {
			present++
		}
	}
	// Each part gets a cell first, so that one hitch in an hour still shows.
	x, spare, sum, given := r.X+NameWidth, float64(r.W-NameWidth-present), 0.0, 0
	var legend []canvas.Line
	for i, part := range parts {
		if part.time > 0 {
			sum += part.time.Seconds()
			more := int(math.Round(spare*sum/total)) - given
			c.Row(x, x+more, r.Y, part.shade, part.ink)
			x, given = x+more+1, given+more
		}
		swatch := string(part.shade)
		if i == 0 {
			swatch = "■" // a full block would merge with the bar above
		}
		if part.time > 0 || i < alwaysNamed {
			legend = append(legend, canvas.Line{part.ink.Say(swatch), canvas.Quiet.Say(" " + part.name + " "), canvas.Plain.Say(words.SteadyLength(part.time))})
		}
	}
	if f.Own != nil {
		legend = append(legend, ownLedger(f)...)
	}
	writeFlowing(c, indented(r, 1), legend...)
}

// ownLedger returns what a user's loop needs for its ledger to add up to the clock.
func ownLedger(f *scene.Record) (figures []canvas.Line) {
	add := func(when bool, name string, d time.Duration) {
		if when {
			figures = append(figures, canvas.Line{canvas.Quiet.Say(name + " "), canvas.Plain.Say(words.SteadyLength(d))})
		}
	}
	add(f.Tally.Shift >= time.Millisecond, "gained", f.Tally.Shift)
	add(diagram.LeavesStepsOwed(&f.Frame), "owed", f.Leftover)
	add(diagram.RunsAhead(&f.Frame), "past the clock", -f.Leftover)
	return figures
}
