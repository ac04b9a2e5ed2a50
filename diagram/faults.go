package diagram

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// These find what is amiss in a frame from its figures alone, whichever loop made it.

// stepsVary reports a frame whose steps were seen to differ from the usual
// length, so that time cannot be counted in them.
func stepsVary(f *sim.Frame) bool {
	differs := func(step time.Duration) bool { return math.Abs(f.InSteps(step)-1) > 0.01 }
	seen := f.Observed()
	return !f.Source.KnowsRules() && f.Steps > 0 && (differs(seen.ShortestStep) || differs(seen.LongestStep))
}

// wrongAlpha reports an alpha that the loop drew with, and that is no share of a step.
func wrongAlpha(f *sim.Frame) bool {
	const printed = 0.005 // less would read as 0.00 or 1.00
	return f.Observed().GaveAlpha && (f.Alpha < -printed || f.Alpha > 1+printed)
}

// leavesStepsOwed reports a frame that ended with a whole step or more not run.
func leavesStepsOwed(f *sim.Frame) bool {
	return f.Steps < f.Owed && f.InSteps(f.Leftover) > 1+scene.NearlyWhole
}

// runsAhead reports a game that is more than a step past real time. Up to one
// step is usual in a loop that steps first and waits afterwards.
func runsAhead(f *sim.Frame) bool { return f.InSteps(f.Leftover) < -1-scene.NearlyWhole }

// habitCaption tells what a loop keeps getting wrong, or is "". It looks at many
// frames and gives no figure, so that it stands still.
func habitCaption(l *scene.Lane) string {
	const habit, many = 3, 12 // frames
	// often looks at so many frames, and at any more that came within a span.
	often := func(fault func(*sim.Frame) bool, frames int, span time.Duration) bool {
		times := 0
		for f := range l.BackFrom(l.Shown(), scene.MostFramesBack) {
			if frames--; frames < 0 && l.Now-f.Time >= span {
				break
			}
			if fault(&f.Frame) {
				times++
			}
		}
		return times >= habit
	}
	switch span := 4 * l.MinCaptionTime; {
	case l.Shown().Source.KnowsRules():
	case often(runsAhead, habit, 0):
		return "Game time is past real time: the loop has run steps that were not owed."
	case often((*sim.Frame).LostTime, many, span):
		return "It keeps losing time, so the game runs slow."
	case often(leavesStepsOwed, habit, 0):
		return "The game cannot catch up: frames end with steps still owed."
	case often(wrongAlpha, many, span):
		return "Its alpha is wrong: a share of one step is from 0 to 1."
	}
	return ""
}

// FaultCaption is for a frame in which a press was lost or doubled.
func FaultCaption(f *scene.Record) string {
	const lost, doubled = "That press was lost: ", "That press was doubled: "
	switch p, known := &f.Game.Presses, f.Source.KnowsRules(); {
	case p.Doubled > 0 && known:
		return doubled + "its frame ran " + stepCount(f.Steps) + ", and each saw it."
	case p.Doubled > 0:
		return doubled + "more than one step jumped for it."
	case f.Observed().ReadButton:
		return lost + "no step jumped for it."
	case !known:
		return lost + "the loop did not read the button."
	case f.Paused:
		return lost + "the game was paused, and the next frame forgot it."
	case p.Taken > 0:
		return lost + "it was the second in one frame."
	}
	return lost + "its frame ran no step, and the next forgot it."
}
