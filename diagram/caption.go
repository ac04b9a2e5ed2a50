package diagram

import (
	"strconv"
	"time"

	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// A caption tells only what the frame carries. A loop whose rules are not known
// has no panic or clamp to tell of, so its captions say what it did and never why.

// BeatCaption returns a caption that says what one beat of a frame does.
func BeatCaption(f *sim.Frame, beat scene.Beat) string {
	m, _ := beat.EndingMove(f)
	lasts := words.Length(m.Lasts)
	switch {
	case m.Type == sim.MoveLimit && f.Settings.FrameLimit == 0:
		return "Your loop sleeps " + lasts + "."
	case m.Type == sim.MoveLimit:
		return "The limiter sleeps " + lasts + ", to keep to " + words.Rate(f.Settings.FrameLimit) + " frames a second."
	case m.Type == sim.MoveOversleep:
		return "It oversleeps by " + lasts + ": a sleep can end only every " + words.Length(f.Settings.SleepResolution) + "."
	case m.Type == sim.MoveRefresh:
		return "It waits " + lasts + ": the display can refresh no sooner."
	case m.Type == sim.MoveSleep && beat.MovesLeft > 0:
		return sleepCaption(m.Lasts)
	case m.Type == sim.MoveClamp:
		return clampCaption(f)
	case m.Type == sim.MoveLose:
		return lossCaption(f, "the loop lost "+words.Length(f.Dropped)+".")
	case m.Type == sim.MoveSmooth:
		return smoothingCaption(f)
	case m.Type == sim.MoveStall:
		return "A stall holds the " + f.Kind().Turn() + " up for " + lasts + "."
	}
	return stageCaption(f, beat)
}

func stageCaption(f *sim.Frame, beat scene.Beat) string {
	switch beat.Stage {
	case scene.Arriving, scene.Cutting:
		return arrivalCaption(f)
	case scene.Counting:
		return sumCaption(f)
	case scene.Hopping:
		return hopCaption(f, beat.Hop)
	case scene.Working:
		return "Running " + stepCount(f.Steps) + " takes " + words.Length(f.StepTime) + ", and real time moves on."
	case scene.Drawing:
		return drawCaption(f)
	case scene.DoingChores:
		return "It does " + words.Count(f.Chores, "chore") + " in " + words.Length(f.ChoreTime) + "."
	default:
		return outcomeCaption(f)
	}
}

func sleepCaption(slept time.Duration) string {
	return "It sleeps " + words.Length(slept) + ", until real time reaches game time."
}

func arrivalCaption(f *sim.Frame) string {
	switch {
	case f.Rollback > 0:
		return "A rollback puts game time back " + stepCount(f.Rollback) + "."
	case f.Woke:
		return "It wakes after " + words.Length(f.Slept) + ", which is skipped."
	case f.Hitch > 0:
		return "A hitch: no frame came for " + words.Length(f.Gap) + "."
	case f.Kind().FollowsDisplay:
		return "A frame comes after " + words.Length(f.Gap) + "."
	case f.Slept > 0:
		return sleepCaption(f.Slept)
	}
	return "A step is due already, so it does not sleep."
}

// keptByClamp returns the real time that the clamp let through.
func keptByClamp(f *sim.Frame) time.Duration { return f.RawDelta - f.ClampedOff() }

func passedAnd(f *sim.Frame) string { return words.Length(f.RawDelta) + " passed, and " }

func whatCounts(f *sim.Frame) string { return passedAnd(f) + words.Length(keptByClamp(f)) + " counts." }

func clampCaption(f *sim.Frame) string {
	switch {
	case f.CoolingDown():
		return whatCounts(f) + " The cool-down allows no more."
	case f.Owed > 0:
		return whatCounts(f) + " That is still " + stepCount(f.Owed) + " owed."
	}
	return whatCounts(f)
}

// lossCaption tells of a loss that no guard explains. Without an alpha, only time can show one.
func lossCaption(f *sim.Frame, how string) string {
	if !f.KnowsAlpha() {
		return words.Length(f.Dropped) + " has been owed for half a second, so it counts as lost."
	}
	return passedAnd(f) + how
}

// smoothingCaption explains a leftover that is not what the sum gives.
func smoothingCaption(f *sim.Frame) string {
	held, kept := scene.Smoothing(f), keptByClamp(f)
	byAlpha, counts := "By its alpha of "+words.Fixed(f.Alpha, 2)+", it ", ", so "+words.Length(max(0, kept-held))+" counts."
	switch known := f.Source.KnowsRules(); {
	case known && held > 0:
		return "Smoothing holds back " + words.Length(held) + " of " + words.Length(kept) + " for later frames" + counts
	case known:
		return "Smoothing adds " + words.Length(-held) + " from other frames to " + words.Length(kept) + counts
	case f.Shift > 0:
		return byAlpha + "gained " + words.Length(f.Shift) + " that never passed."
	}
	return byAlpha + "lost " + words.Length(-f.Shift) + " that it had gained."
}

// sumCaption says how the time adds up, and how many steps that calls for.
func sumCaption(f *sim.Frame) string {
	if f.Scale() == 0 && f.Source.KnowsRules() || f.Woke {
		return Explain(f)
	}
	how, owed := " ms passed", scene.StepsOwed(f)
	if f.Scale() != 1 || f.Clamped || f.Kind().Smooths && scene.Smoothing(f) != 0 {
		how = " ms came in"
	}
	text := sumOf(f, words.Number, " ms carried", how) + "."
	if scene.LossStage(f) == scene.Cutting {
		text = "That leaves " + words.Length(max(0, f.Carried+f.FrameDelta-f.Dropped)) + "."
	} else if !f.Source.KnowsRules() && f.Owed < int(f.InSteps(f.Carried+f.FrameDelta)) {
		text = words.Length(f.FrameDelta) + " passed." // what it seems to carry comes from a wrong alpha
	}
	switch {
	case stepsVary(f):
		return text
	case keepsAWholeStep(f):
		return text + " Its rhythm calls for " + stepCount(owed) + "."
	case scene.JustShort(f) && owed == f.Steps:
		return text + " That is just short of " + stepCount(owed+1) + "."
	case owed == 0:
		return text + " Too little for a step."
	}
	return text + " That is " + stepCount(owed) + " owed."
}

func hopCaption(f *sim.Frame, hop int) string {
	step, gains := "Step "+strconv.Itoa(hop), " moves game time on by "+stepLength(f)+"."
	switch owed := scene.StepsOwed(f); {
	case hop == 0:
		return "No step runs."
	case f.Kind().Stretches:
		return "One update" + gains
	case f.LoopSteps() == 1 && (owed <= 1 || stepsVary(f)):
		return "One step" + gains
	case stepsVary(f):
		return step + gains
	default:
		return stepCount(owed) + " owed. " + step + gains
	}
}

func drawCaption(f *sim.Frame) string {
	switch {
	case !f.Render && !f.Source.KnowsRules():
		return "It does not draw in this frame."
	case !f.Render:
		return "The draw is skipped: " + whySkipped(f) + "."
	case wrongAlpha(f):
		return "It draws with an alpha of " + words.Fixed(f.Alpha, 2) + ", which should be from 0 to 1."
	case f.DrawTime == 0:
		return "It draws."
	}
	return "It draws, which takes " + words.Length(f.DrawTime) + "."
}

// outcomeCaption returns a caption that says how a frame ended.
func outcomeCaption(f *sim.Frame) string {
	allowed := stepCount(f.Owed) + " owed, " + strconv.Itoa(f.LoopSteps()) + " allowed. "
	switch {
	case f.Panicked && f.Owed <= f.LoopSteps():
		return "It makes up " + stepCount(f.LoopSteps()) + " at most, so " + words.Length(f.Dropped) + " never runs."
	case f.Panicked && (f.Settings.PanicKeepsFraction || f.Kind().Smooths):
		return allowed + "The rest never run."
	case f.Panicked:
		return allowed + "Half a step is kept, and the rest is lost."
	case f.Clamped && f.CoolingDown():
		return "Cool-down: " + whatCounts(f) + " The rest is lost."
	case f.Clamped:
		return whatCounts(f) + " The rest never becomes game time."
	case f.LostTime():
		return lossCaption(f, stepsRun(f)+" ran. "+words.Length(f.Dropped)+" is lost.")
	case f.Rollback > 0:
		return "Rolled back " + stepCount(f.Rollback) + ". It steps without drawing until it is ahead."
	case f.Hitch > 0:
		return hitchOutcome(f)
	}
	return Explain(f)
}

// hitchOutcome is for a long frame that met no guard and lost no time.
func hitchOutcome(f *sim.Frame) string {
	ran := passedAnd(f) + stepsRun(f) + " ran. "
	switch {
	case f.Kind().Smooths && scene.Smoothing(f) > 0:
		return stepCount(f.LoopSteps()) + " ran. Smoothing leaves " + words.Length(scene.Smoothing(f)) + " for later frames to make up."
	case !f.Kind().FollowsDisplay:
		return "It steps without drawing until it is ahead. No time is lost."
	case wrongAlpha(f) && f.Steps >= f.Owed:
		return ran + "Its alpha of " + words.Fixed(f.Alpha, 2) + " is wrong."
	case leavesStepsOwed(f), stepsVary(f) && f.Leftover-f.Carried >= time.Millisecond:
		return ran + words.Length(f.Leftover) + " is still owed."
	case runsAhead(f):
		return ran + "It is still " + words.Length(-f.Leftover) + " past real time."
	case f.Owed > 0 && f.Owed == f.LoopSteps() && !stepsVary(f):
		return stepCount(f.Owed) + " owed, and all ran. No time is lost."
	case f.Kind().Accumulates && f.LoopSteps() > 0:
		return ran + "No time is lost."
	}
	return Explain(f)
}
