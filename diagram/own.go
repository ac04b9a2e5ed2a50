package diagram

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// Of a user's own loop we see only the steps and the draws. This file reads
// from those what the picture can truly show.

// Loss returns the part that a frame's lost time is, and the word for it.
func Loss(f *sim.Frame) (what canvas.Part, name string) {
	if f.Own != nil {
		return scene.LostTime, "lost"
	}
	return scene.Dropped, "dropped"
}

// stepsVary reports a frame whose steps were not all of the usual length, so
// that time cannot be counted in them.
func stepsVary(f *sim.Frame) bool {
	differs := func(step time.Duration) bool { return math.Abs(f.InSteps(step)-1) > 0.01 }
	return f.Own != nil && f.Steps > 0 && (differs(f.Own.ShortestStep) || differs(f.Own.LongestStep))
}

// wrongAlpha reports an alpha that the loop gave, and that is no share of a step.
func wrongAlpha(f *sim.Frame) bool {
	const printed = 0.005 // less would read as 0.00 or 1.00
	return f.Own != nil && f.Own.GaveAlpha && (f.Alpha < -printed || f.Alpha > 1+printed)
}

// LeavesStepsOwed reports a frame that ended with a whole step or more not run.
func LeavesStepsOwed(f *sim.Frame) bool {
	return f.Steps < f.Owed && f.InSteps(f.Leftover) > 1+scene.NearlyWhole
}

// RunsAhead reports a game that is more than a step past the clock. Up to one
// step is usual in a loop that steps first and waits afterwards.
func RunsAhead(f *sim.Frame) bool { return f.InSteps(f.Leftover) < -1-scene.NearlyWhole }

// givenAlpha returns the alpha that a user's loop last drew with, or nil if it
// gave none. Until a frame's steps are done, that of the draw before is faint.
func (p *picture) givenAlpha() canvas.Line {
	back, ink := 0, canvas.Leftover
	if p.trail.Beat.Before(scene.Dropping) {
		back, ink = 1, canvas.Faint
	}
	f := p.lane.LastDrawn(back)
	if f == nil || !f.Own.GaveAlpha {
		return nil
	}
	return AlphaLine(f, ink)
}

// AlphaLine gives a frame's alpha in an ink, or as an alarm if it is wrong.
func AlphaLine(f *scene.Record, ink canvas.Ink) canvas.Line {
	switch {
	case !wrongAlpha(&f.Frame):
		return canvas.Line{ink.Say(alphaFigure(f.Alpha))}
	case math.Abs(f.Alpha) < 9.995:
		return canvas.Line{canvas.Alarm.Say(alphaFigure(f.Alpha) + "!")}
	default:
		return canvas.Line{canvas.Alarm.Say("alpha " + words.Fixed(f.Alpha, 0) + "!")}
	}
}

// lostCounter writes all the time that a run has lost, in a few columns.
func lostCounter(lost time.Duration) canvas.Span {
	lost = lost.Round(time.Millisecond)
	if lost == 0 {
		return canvas.Quiet.Say("lost 0 ms")
	}
	return canvas.Alarm.Say("lost " + words.Length(lost))
}

// worthNaming reports whether a loss or a gain gets words. A user's loop may
// have one in any frame, and in passing its words would only flicker.
func (p *picture) worthNaming(m scene.Move) bool {
	return m.Frame.Own == nil || m.Frame.Notable() || p.lane.Past && m.Frame == p.frame
}

// ShiftLook returns how to draw a smoothing move. In a user's loop it is time
// that was gained, or a gain that was lost again.
func ShiftLook(m scene.Move) (ink canvas.Ink, what canvas.Part, name string) {
	switch {
	case m.Frame.Own == nil:
		return canvas.Leftover, scene.Smoothed, smoothingName(m.Move)
	case m.To < m.From:
		return canvas.Leftover, scene.GainedTime, "gained"
	default:
		return canvas.Alarm, scene.LostTime, "lost again"
	}
}
