package judge

import (
	"fmt"

	"github.com/hitchlab/hitchlab/loop/words"
)

// These are the tests for what goes wrong even when nothing disturbs the loop.

// ordinaryGuarded returns the ordinary frames that met a guard. A cool-down is judged apart.
func (e *Evidence) ordinaryGuarded() group {
	if e.kind().CoolsDown {
		return group{}
	}
	return e.long.ordinary
}

// guardsActOften tells a guard that is set too low from one that meets a hitch.
func (e *Evidence) guardsActOften() bool {
	const often = 0.05
	frames := e.ordinaryGuarded().frames
	return frames >= 2 && e.share(frames) >= often
}

func lowStepLimit(_ *inquiry, e *Evidence) string {
	if !e.guardsActOften() || e.long.ordinary.panics == 0 {
		return ""
	}
	return fmt.Sprintf("an ordinary frame of %s owes more than the %s that may run, so the game runs slow.",
		words.Length(e.long.ordinary.mean()), words.Count(e.mostSteps, "step")) + e.engineGuard()
}

func shortClamp(_ *inquiry, e *Evidence) string {
	if !e.guardsActOften() || e.long.ordinary.clamps == 0 || e.isLockstep() {
		return ""
	}
	return fmt.Sprintf("an ordinary frame lasts %s and is not counted in full, so the game runs slow.", words.Length(e.long.ordinary.mean())) + e.engineGuard()
}

func slowCoolDown(_ *inquiry, e *Evidence) string {
	cut := e.long.ordinary
	if !e.coolDownSlows() || cut.frames == 0 {
		return ""
	}
	return fmt.Sprintf("ordinary frames of %s were not counted in full, so for %s it ran at %s speed.",
		words.Length(cut.mean()), words.Length(cut.time), words.Percent(1-cut.clamped.Seconds()/cut.time.Seconds())) + e.engineGuard()
}

func frameSkipping(_ *inquiry, e *Evidence) string {
	if e.behind == 0 || !e.hasSymptoms() {
		return ""
	}
	s := e.Settings
	return fmt.Sprintf("a step and a draw take about %s and a step covers %s, so %s of the steps go undrawn. The game keeps time.",
		words.Length(s.StepCost+s.DrawCost), words.Length(s.StepLength()), words.Percent(e.share(e.behind)))
}

func missedRefreshes(_ *inquiry, e *Evidence) string {
	if e.missed == 0 || e.unevenFrames == 0 && e.missingRenders() == 0 {
		return ""
	}
	return fmt.Sprintf("the work of %s outlasted the refresh of %s, so the picture before stayed up. Make steps or draws cheaper.",
		words.Count(e.missed, "frame"), words.Length(e.norm.refresh))
}

func lostPresses(_ *inquiry, e *Evidence) string {
	if e.isOwn() {
		return e.ownPresses(e.Presses.Lost, "%d of %d gave no jump.")
	}
	return e.wrongPresses(e.Presses.Lost, e.losingShare(), "reached no step", "would reach no step", "Keep each until a step takes it.")
}

func doubledPresses(_ *inquiry, e *Evidence) string {
	if e.isOwn() {
		return e.ownPresses(e.Presses.Doubled, "jumps with no press of their own came to %d, beside %d presses.")
	}
	return e.wrongPresses(e.Presses.Doubled, e.doublingShare(), "were seen by several steps", "would be seen by several steps", "Let only one step take each.")
}

// wrongPresses tells of the presses that went wrong, or else of the share that would, at random times.
func (e *Evidence) wrongPresses(count int, share float64, did, would, advice string) string {
	const because = ", because input is read once a frame. "
	switch {
	case count > 0:
		return fmt.Sprintf("%d of %d %s", count, e.Presses.Count, did) + because + advice
	case share >= 0.001:
		return words.Percent(share) + " of presses " + would + because + advice
	}
	return ""
}

func (e *Evidence) isLockstep() bool { return !e.kind().CatchesUp && !e.kind().Stretches }

func lockstep(_ *inquiry, e *Evidence) string {
	if !e.isLockstep() {
		return ""
	}
	return "it runs one step a frame whatever the time, so it is right only where the two rates are equal."
}

func variable(_ *inquiry, e *Evidence) string {
	if !e.kind().Stretches {
		return ""
	}
	return "each update is as long as its frame, so the physics differs from one display to the next."
}

func unexplainedMotion(c *inquiry, e *Evidence) string {
	if c.unexplained((*Evidence).unevenCount) || !c.unexplained((*Evidence).unevenMotion) {
		return ""
	}
	return fmt.Sprintf("motion jerks even where frames are even, and over the whole run it is off by %.2f ms.", e.MotionError()) + e.noisyClock()
}

func (e *Evidence) noisyClock() string {
	if !hasJitter(e) {
		return ""
	}
	return " Their timestamps are noisy."
}

func unexplainedSymptom(c *inquiry, e *Evidence) string {
	switch {
	case c.unexplained((*Evidence).unevenCount):
		return "pictures come unevenly, " + e.gapRange() + "."
	case c.unexplained((*Evidence).missingRenders):
		return "there are " + words.Percent(e.missingRenders()) + " fewer pictures than there should be."
	case c.unexplained((*Evidence).lostTime):
		return "the game is " + words.Length(seconds(e.lostTime())) + " off the clock."
	}
	return ""
}

func (e *Evidence) gapRange() string {
	return fmt.Sprintf("from %s to %s apart", words.Length(e.RenderGaps.at(0).least), words.Length(e.RenderGaps.Max()))
}
