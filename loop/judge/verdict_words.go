package judge

import (
	"cmp"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// These give the figures of each fault, and no more than was measured.

func (e *Evidence) askCheck() string {
	return sayIf(e.Source.Editable(), " `hitchlab check` gives the usual cause.")
}

func (e *Evidence) noisyClock() string {
	return sayIf(e.Settings.Jitter > 0, " The timestamps are noisy.")
}

func tellFrozen(e *Evidence) string { return e.Frozen + "." + e.askCheck() }

func tellUnfinished(e *Evidence) string {
	return say("the last one came at %v, and the next is at least %v later. The totals leave that out: --for %v would include it.",
		e.LastRender, e.nextPicture-e.LastRender, sim.FormatDuration(min(e.nextPicture.Truncate(time.Second)+2*time.Second, sim.Horizon)))
}

func tellSpeed(e *Evidence) string {
	off, m := e.offTheClock(), &e.Measures
	speed := words.Percent(off.Speed())
	text := say("it runs at %v of real time.", speed)
	switch {
	case e.stoodStill():
		text = say("it ran no step for %v, from %v on.", m.LongestStill, m.StillFrom)
	case off == e.worstSecond:
		text = say("in its worst second, from %v on, it ran at %v of real time.", e.worstSecondAt, speed)
	case off != e.Measures.ordinary():
		return say("what it draws moves at %v of real time, though its steps keep up.", speed) + e.askCheck()
	}
	behind := m.Whole.behind()
	return text + sayIf(behind > stepsOfSlack*e.step, " In all it lost %v.", behind) + e.likelyCause() + e.askCheck()
}

// stoodStill reports that most of the time that is missing passed in one stretch with no step.
func (e *Evidence) stoodStill() bool {
	return e.Steps > 0 && e.Measures.LongestStill > max(4*e.step, e.offTheClock().behind().Abs()/2)
}

func tellGuarded(e *Evidence) string {
	return say("%v of ordinary length met a guard, so the game fell behind the clock: %v.", words.Count(e.guarded.frames, "frame"), e.guarded.losses()) +
		e.noisyClock() + e.engineGuard()
}

// tellLost is empty if every loss came in a spiral, a stall or a stretch, which have findings of their own.
func tellLost(e *Evidence) string {
	return sayIf(e.lost.lost > 0, "%v. The picture stood still, and then the game fell behind the clock: %v.%v%v",
		e.lost.worst(), e.lost.losses(), e.whereInFrame(&e.lost), e.engineGuard())
}

// tellHeldUp is empty in the same way, and where the one long frame was a leap.
func tellHeldUp(e *Evidence) string {
	g, found := &e.madeUp, e.faults()
	if g.stood == 0 || len(e.longStarts) == 1 && found[leap] > 0 {
		return ""
	}
	return say("%v, against a usual %v.%v", g.worst(), e.FrameTimes.Median(), e.whereInFrame(g)) +
		sayIf(found[offSpeed]+found[leap]+found[race] == 0, " The game made that time up.") +
		cmp.Or(sayIf(g.longest < time.Second/60 && e.game == nil, " It is still within one refresh of a 60 Hz display."),
			" No loop can hide it: find what holds such a frame up.")
}

func tellLeap(e *Evidence) string {
	if e.startsAhead() {
		return say("its first frame ran %v of the game, which has then begun without the player.", e.headStart) + e.askCheck()
	}
	return say("%v of it passed between two pictures, so a player finds that it has run on without them.", e.Measures.Leap) + e.askCheck()
}

func tellRace(e *Evidence) string {
	return say("it fell behind the clock, and then made up %v in fast forward.", e.Measures.MadeUp) + e.askCheck()
}

func tellUneven(e *Evidence) string { return "pictures come unevenly, " + e.gapRange() + "." }

func tellSpread(e *Evidence) string {
	return say("the quickest tenth of the pictures take %v or less, and the slowest tenth %v or more.", e.gaps.at(0.1), e.gaps.at(0.9))
}

func (e *Evidence) gapRange() string { return say("from %v to %v apart", e.gaps.at(0), e.gaps.Max()) }

func tellJerky(e *Evidence) string {
	if e.Measures.ordinary().Moved == 0 {
		return "what it draws does not move." + e.askCheck()
	}
	return say("the positions that it draws do not move evenly, and are off by %v ms a frame.", e.Measures.ordinary().MotionError(e.unit)) + e.noisyClock() + e.askCheck()
}

func tellLowRate(e *Evidence) string {
	if e.game == nil {
		return say("it draws %v pictures a second, and one stood for %v.", e.FrameRate(), e.Measures.LongestPicture) + e.askCheck()
	}
	return say("the usual frame takes %v, which is %v a second, and %v. Make a frame's work cheaper, or if it sleeps, count the work as part of the wait.",
		e.game.usual, 1/e.game.usual.Seconds(),
		cmp.Or(sayIf(e.game.Aim > lowestRate, "the game aims for %v", words.Number(e.game.Aim, 2)), say("under %v is low for any game", lowestRate)))
}

func tellLostPresses(e *Evidence) string {
	if e.Source.Editable() {
		return say("%v of %v gave no jump.", e.Presses.Lost, e.Presses.Count) + cmp.Or(sayIf(!e.readButton, " Your loop never calls pressed()."), e.askCheck())
	}
	return cmp.Or(sayIf(e.Presses.Lost > 0, "%v of %v reached", e.Presses.Lost, e.Presses.Count), words.Percent(e.share(e.losing))+" of presses would reach") +
		" no step, because input is read once a frame. Keep each until a step takes it."
}

func tellDoubledPresses(e *Evidence) string {
	if e.Source.Editable() {
		return say("jumps with no press of their own came to %v, beside %v presses.", e.Presses.Doubled, e.Presses.Count) + e.askCheck()
	}
	return cmp.Or(sayIf(e.Presses.Doubled > 0, "%v of %v were", e.Presses.Doubled, e.Presses.Count), words.Percent(e.share(e.doubling))+" of presses would be") +
		" seen by several steps, because input is read once a frame. Let only one step take each."
}

func tellLatePresses(e *Evidence) string {
	return say("one waited %v to be seen.", e.Presses.WorstLatency)
}

func tellUnequalSteps(e *Evidence) string {
	return cmp.Or(sayIf(e.Source.Editable(), "its updates last from %v to %v", e.Measures.ShortestStep, e.Measures.LongestStep), "each update is as long as its frame") +
		", so the physics differs from one display to the next."
}

// losses says what became of the time that some frames lost.
func (g *group) losses() string {
	return cmp.Or(sayIf(g.clamped > 0, "the clamp cut off %v", g.clamped)+sayIf(g.clamped > 0 && g.dropped > 0, ", and ")+sayIf(g.dropped > 0, "the step limit dropped %v", g.dropped),
		say("it lost %v that it never made up", g.lost))
}

// worst describes some long frames by the longest of them.
func (g *group) worst() string {
	return cmp.Or(sayIf(g.frames > 1, "%v frames were long, and the worst", g.frames), "one frame") + say(" took %v, at %v", g.longest, g.at)
}

// whereInFrame says where the worst frame's time went, if the game logged what its steps took.
func (e *Evidence) whereInFrame(g *group) string {
	if !e.Source.Logged() || e.game.StepTimes == nil {
		return ""
	}
	return cmp.Or(sayIf(2*g.inSteps > g.longest-e.game.usual, " The stall was inside a step: the steps took %v of it.", g.inSteps),
		say(" The steps took only %v of it, so the time went elsewhere.", g.inSteps))
}
