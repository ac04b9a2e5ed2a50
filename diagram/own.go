package diagram

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Of a user's own loop we see only the steps and the draws. This file reads
// from those what the picture can truly show.

// usualOwed is how much of a long gap the axis holds for a user's loop, which
// has no setting that says how much it will make up.
const usualOwed = 250 * time.Millisecond

// loss returns the part that a frame's lost time is, and the word for it.
func loss(f *sim.Frame) (what part, name string) {
	if f.Own != nil {
		return lostTime, "lost"
	}
	return dropped, "dropped"
}

// lossStage returns the stage in which the ring crosses the time that a frame lost.
func lossStage(f *sim.Frame) Stage {
	if f.Own != nil && makes(f, sim.MoveLose) {
		return Cutting
	}
	return Dropping
}

// makes reports whether a frame has a move of that kind.
func makes(f *sim.Frame, kind sim.MoveKind) bool {
	var buffer [mostMoves]sim.Move
	for _, m := range f.AppendMoves(buffer[:0]) {
		if m.Kind == kind {
			return true
		}
	}
	return false
}

// stepsVary reports a frame whose steps were not all of the usual length, so
// that time cannot be counted in them.
func stepsVary(f *sim.Frame) bool {
	differs := func(step time.Duration) bool { return math.Abs(f.InSteps(step)-1) > 0.01 }
	return f.Own != nil && f.Steps > 0 && (differs(f.Own.ShortestStep) || differs(f.Own.LongestStep))
}

// stepsOwed returns the steps that the picture counts before the ring hops.
func stepsOwed(f *sim.Frame) int {
	owed := f.Owed
	if lossStage(f) == Cutting {
		owed = max(0, int(f.InSteps(f.Carried+f.FrameDelta-f.Dropped)+nearlyWhole))
	}
	if owed == f.Steps+1 && justShort(f) {
		return f.Steps
	}
	return owed
}

// justShort reports a leftover that the loop's own rounding left a hair under a step.
func justShort(f *sim.Frame) bool {
	return f.Own != nil && math.Abs(f.InSteps(f.Leftover)-1) < nearlyWhole
}

// wrongAlpha reports an alpha that the loop gave, and that is no share of a step.
func wrongAlpha(f *sim.Frame) bool {
	const printed = 0.005 // less would read as 0.00 or 1.00
	return f.Own != nil && f.Own.GaveAlpha && (f.Alpha < -printed || f.Alpha > 1+printed)
}

// leavesStepsOwed reports a frame that ended with a whole step or more not run.
func leavesStepsOwed(f *sim.Frame) bool {
	return f.Steps < f.Owed && f.InSteps(f.Leftover) > 1+nearlyWhole
}

// runsAhead reports a game that is more than a step past the clock. Up to one
// step is usual in a loop that steps first and waits afterwards.
func runsAhead(f *sim.Frame) bool { return f.InSteps(f.Leftover) < -1-nearlyWhole }

// lastDrawn returns the latest frame that drew, from so many back, or nil.
func (l *Lane) lastDrawn(back int) *Record {
	for ; back < longestTrail && l.History.Back(back) != nil; back++ {
		if f := l.History.Back(back); f.Render {
			return f
		}
	}
	return nil
}

// givenAlpha returns the alpha that a user's loop last drew with, or nil if it
// gave none. Until a frame's steps are done, that of the draw before is faint.
func (p *picture) givenAlpha() Line {
	back, ink := 0, Leftover
	if p.trail.beat.before(Dropping) {
		back, ink = 1, Faint
	}
	f := p.lane.lastDrawn(back)
	if f == nil || !f.Own.GaveAlpha {
		return nil
	}
	return alphaLine(f, ink)
}

// alphaLine gives a frame's alpha in an ink, or as an alarm if it is wrong.
func alphaLine(f *Record, ink Ink) Line {
	switch {
	case !wrongAlpha(&f.Frame):
		return Line{ink.Say(alphaFigure(f.Alpha))}
	case math.Abs(f.Alpha) < 9.995:
		return Line{Alarm.Say(alphaFigure(f.Alpha) + "!")}
	default:
		return Line{Alarm.Say("alpha " + fixed(f.Alpha, 0) + "!")}
	}
}

// ownSpan returns the game time that the axis needs for a frame's hops, and
// for the loss that follows them.
func ownSpan(f *Record) time.Duration {
	if f == nil {
		return 0
	}
	if lossStage(&f.Frame) == Cutting {
		return f.Stepped
	}
	return f.Stepped + f.Dropped
}

// lostCounter writes all the time that a run has lost, in a few columns.
func lostCounter(lost time.Duration) Span {
	lost = lost.Round(time.Millisecond)
	if lost == 0 {
		return Quiet.Say("lost 0 ms")
	}
	return Alarm.Say("lost " + length(lost))
}

// worthNaming reports whether a loss or a gain gets words. A user's loop may
// have one in any frame, and in passing its words would only flicker.
func (p *picture) worthNaming(m move) bool {
	return m.frame.Own == nil || m.frame.Notable() || p.lane.Past && m.frame == p.frame
}

// shiftLook returns how to draw a smoothing move. In a user's loop it is time
// that was gained, or a gain that was lost again.
func shiftLook(m move) (ink Ink, what part, name string) {
	switch {
	case m.frame.Own == nil:
		return Leftover, smoothed, smoothingName(m.Move)
	case m.To < m.From:
		return Leftover, gainedTime, "gained"
	default:
		return Alarm, lostTime, "lost again"
	}
}
