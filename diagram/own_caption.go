package diagram

import (
	"strconv"
	"time"

	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// These are the words for a user's own loop. They tell what it did and never
// why, since its guards cannot be seen.

// ownBeatCaption returns the caption for a beat, or "" if the usual one is true.
func ownBeatCaption(f *sim.Frame, beat scene.Beat) string {
	m, _ := beat.EndingMove(f)
	switch {
	case beat.Stage == scene.Cutting && m.Kind == sim.MoveLose:
		return ownLossCaption(f)
	case beat.Stage == scene.Cutting && m.Kind == sim.MoveSmooth:
		return ownShiftCaption(f)
	case beat.Stage == scene.Counting:
		return ownSumCaption(f)
	case beat.Stage == scene.Hopping && beat.Hop > 0:
		return ownHopCaption(f, beat.Hop)
	case beat.Stage == scene.Drawing && !f.Render:
		return "It does not draw in this frame."
	case beat.Stage == scene.Drawing && wrongAlpha(f):
		return "It draws with an alpha of " + words.Fixed(f.Alpha, 2) + ", which should be from 0 to 1."
	}
	return ""
}

func ownLossCaption(f *sim.Frame) string {
	if !f.Own.GaveAlpha {
		return words.Length(f.Dropped) + " has been owed for half a second, so it counts as lost."
	}
	return words.Length(f.RawDelta) + " passed, and the loop lost " + words.Length(f.Dropped) + "."
}

// ownShiftCaption explains a leftover that is not what the sum gives. Only the
// loop's alpha can say so.
func ownShiftCaption(f *sim.Frame) string {
	byAlpha := "By its alpha of " + words.Fixed(f.Alpha, 2) + ", it "
	if f.Shift > 0 {
		return byAlpha + "gained " + words.Length(f.Shift) + " that never passed."
	}
	return byAlpha + "lost " + words.Length(-f.Shift) + " that it had gained."
}

func ownSumCaption(f *sim.Frame) string {
	decimals := decimalsFor(f.FixedDelta)
	figure := func(v float64) string { return words.Number(v, decimals) + " ms" }
	carried, in := words.Ms(f.Carried), words.Ms(f.FrameDelta)
	sum := figure(carried) + " carried + " + figure(in) + " passed" + equals(carried, in, decimals) + figure(carried+in) + "."
	switch {
	case scene.LossStage(f) == scene.Cutting:
		sum = "That leaves " + words.Length(max(0, f.Carried+f.FrameDelta-f.Dropped)) + "."
	case f.Owed < int(f.InSteps(f.Carried+f.FrameDelta)):
		sum = words.Length(f.FrameDelta) + " passed." // what it seems to carry comes from a wrong alpha
	case figure(min(carried, 0)) != figure(0):
		sum = "It was " + words.Length(-f.Carried) + " past the clock, and " + words.Length(f.FrameDelta) + " passed."
	}
	switch owed := scene.StepsOwed(f); {
	case stepsVary(f):
		return sum
	case scene.JustShort(f) && owed == f.Steps:
		return sum + " That is just short of " + words.Count(owed+1, "step") + "."
	case owed == 0:
		return sum + " No step is owed."
	default:
		return sum + " That is " + words.Count(owed, "step") + " owed."
	}
}

func ownHopCaption(f *sim.Frame, hop int) string {
	step, each := "Step "+strconv.Itoa(hop)+" of "+strconv.Itoa(f.Steps), ownStepLength(f)
	if f.Steps == 1 {
		step = "One step"
	}
	text := step + " moves the game on by " + each + "."
	switch owed := scene.StepsOwed(f); {
	case owed == f.Steps, stepsVary(f):
		return text
	case owed == 0:
		return "No step is owed. " + text
	default:
		return words.Count(owed, "step") + " owed. " + text
	}
}

// ownStepLength writes how long a frame's steps were, as a range if they differ.
func ownStepLength(f *sim.Frame) string {
	shortest, longest := words.Length(f.Own.ShortestStep), words.Length(f.Own.LongestStep)
	if shortest == longest {
		return longest
	}
	return shortest + " to " + longest
}

// ownSteps writes the steps that ran, with their length if it is not the usual one.
func ownSteps(f *sim.Frame) string {
	switch {
	case f.Steps == 0:
		return "no step"
	case stepsVary(f):
		return words.Count(f.Steps, "step") + " of " + ownStepLength(f)
	default:
		return words.Count(f.Steps, "step")
	}
}

// ownOutcomeCaption says how a frame ended.
func ownOutcomeCaption(f *sim.Frame) string {
	ran := words.Length(f.RawDelta) + " passed, and " + ownSteps(f) + " ran. "
	switch {
	case f.LostTime() && !f.Own.GaveAlpha:
		return ownLossCaption(f)
	case f.LostTime():
		return ran + words.Length(f.Dropped) + " is lost."
	case f.Hitch == 0:
		return Explain(f)
	case wrongAlpha(f) && f.Steps >= f.Owed:
		return ran + "Its alpha of " + words.Fixed(f.Alpha, 2) + " is wrong."
	case LeavesStepsOwed(f), stepsVary(f) && f.Leftover-f.Carried >= time.Millisecond:
		return ran + words.Length(f.Leftover) + " is still owed."
	case RunsAhead(f):
		return ran + "It is still " + words.Length(-f.Leftover) + " past the clock."
	case f.Shift < 0 && scene.Smoothing(f) != 0:
		return ran + words.Length(-f.Shift) + " of its gain is lost."
	default:
		return ran + "No time is lost."
	}
}

// explainOwn returns a frame's arithmetic, whose figures add up.
func explainOwn(f *sim.Frame) string {
	decimals := decimalsFor(f.FixedDelta)
	figure := func(v float64) string { return words.Fixed(v, decimals) }
	carried, in := words.Ms(f.Carried), words.Ms(f.FrameDelta)
	text := figure(carried) + " carried + " + figure(in) + " in" + equals(carried, in, decimals) + figure(carried+in) + " ms: " + ownSteps(f)
	if lost := f.Dropped - f.Shift; figure(words.Ms(lost)) != figure(0) {
		word := " lost"
		if lost < 0 {
			word = " gained"
		}
		text += ", " + words.SteadyLength(lost.Abs()) + word
	}
	if figure(min(words.Ms(f.Leftover), 0)) != figure(0) {
		return text + ", " + figure(-words.Ms(f.Leftover)) + " ms past the clock."
	}
	return text + ", " + figure(words.Ms(f.Leftover)) + " ms left."
}

// ownHabit returns a caption for what a user's loop keeps getting wrong, or "".
// It looks at many frames and gives no figure, so that it stands still.
func ownHabit(l *scene.Lane) string {
	const frames, glimpses = 12, 4
	var seen, ahead, owing, losing, wrong int
	for ; seen < scene.MostFramesBack; seen++ {
		f := l.History.Back(seen)
		if f == nil || f.Own == nil || seen >= frames && l.Now-f.Time > glimpses*l.Glimpse {
			break
		}
		tally := func(n *int, holds bool) {
			if holds {
				*n++
			}
		}
		tally(&ahead, RunsAhead(&f.Frame) && ahead == seen)
		tally(&owing, LeavesStepsOwed(&f.Frame) && owing == seen)
		tally(&losing, f.LostTime())
		tally(&wrong, wrongAlpha(&f.Frame))
	}
	const habit = 3 // frames
	switch {
	case ahead >= habit:
		return "The game is past the clock: it has run steps that were not owed."
	case losing >= habit:
		return "It keeps losing time, so the game runs slow."
	case owing >= habit:
		return "The game cannot catch up: frames end with steps still owed."
	case wrong >= habit:
		return "Its alpha is wrong: a share of one step is from 0 to 1."
	}
	return ""
}

// ownFaultCaption is for a press that was lost or doubled.
func ownFaultCaption(f *scene.Record) string {
	switch {
	case f.Game.Presses.Doubled > 0:
		return "That press was doubled: more than one step jumped for it."
	case !f.Own.ReadButton:
		return "That press was lost: the loop did not read the button."
	default:
		return "That press was lost: no step jumped for it."
	}
}
