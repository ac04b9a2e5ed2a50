package judge

import (
	"cmp"
	"time"
)

// recovery is how a loop came out of trouble.
type recovery struct {
	// madeUp is the most that the game gained on the clock, and shown the most that it or a picture did.
	madeUp, shown time.Duration
	// atOnce is what the first frame ran.
	atOnce time.Duration
	races  bool
	// relapse says how the game then differed from what it was before, or is empty.
	relapse string
	// stopped says that it ran no more steps.
	stopped bool
}

// recoveryAfter measures from the first frame after a time, which is the one that finds the trouble over.
func (e *exam) recoveryAfter(t *trial, at time.Duration) (r recovery) {
	first := t.after(at)
	before, woke := t.frames[max(0, first-1)], t.frames[first]
	for _, f := range t.frames[first:] {
		passed := f.time - woke.time
		r.madeUp = max(r.madeUp, f.Game-before.Game-passed)
		r.shown = max(r.shown, r.madeUp, seconds(ratio(f.position-before.position, e.unit))-passed)
	}
	earlier, later := e.on60.settled, t.Whole.Since(t.frames[t.after(woke.time+recoveryTime)].Sums)
	// Game time comes in whole steps, so it may be a little over. Without the gap rule, catching up is taken to be meant.
	r.races = e.asks(Gap) && r.shown > mostMadeUp+min(e.step, mostMadeUp/10)
	r.atOnce, r.stopped = woke.Game-before.Game, later.Game == 0
	r.relapse = sayIf(float64(later.Pictures+1) < recoveredRate*earlier.FrameRate()*later.Real.Seconds(), "draws only %v frames a second", later.FrameRate())
	for _, s := range []Sums{later.AsDrawn(e.unit), later} {
		if !s.RunsAt(e.on60.speed, recoveredSlack, e.step) && (e.asks(Gap) || s.Speed() < e.on60.speed) {
			r.relapse = "runs at " + percent(s.Speed())
		}
	}
	return r
}

func (r recovery) relapses(t *trial) RuleResult {
	return fail(t.machine, say("After %v, your game %v.", t, r.relapse), "finds that it stays broken when the trouble is over.", onlyIf(r.stopped, skipsLongFrames))
}

func (e *exam) gap() RuleResult {
	t := e.afterGap
	switch {
	case e.on60.excused:
		return waitsForSpeed
	case t.froze():
		return t.freezes(noClamp)
	}
	r := e.recoveryAfter(t, settling)
	shown := r.shown.Round(50 * time.Millisecond)
	switch {
	case r.races:
		return fail(t.machine, say("Your game rushes ahead by %v after a 5 s gap.", shown), "who comes back from a pause finds that the game has run on without them. At most 1 s may be made up.", r.cause().orMeant())
	case r.relapse != "":
		return r.relapses(t)
	}
	return pass(say("After a 5 s gap your game carries on, and makes up %v of it.", cmp.Or(sayIf(shown > 0, "about %v", shown), "none")))
}

func (e *exam) overload() RuleResult {
	if e.on60.excused {
		return waitsForSpeed
	}
	limit := cmp.Or(e.LongestFrame, longestPicture)
	for _, t := range []*trial{e.slowSteps, e.slowDraws} {
		if t.froze() {
			return t.freezes(chasesClock)
		}
		speed, r := t.frames[t.after(loadLength)].Speed(), e.recoveryAfter(t, loadLength)
		switch {
		case t.LongestPicture > limit:
			return fail(t.machine.With(), say("A picture stands for %v under %v.", t.LongestPicture, t),
				say("on a slow machine sees the game grind to a halt. None may stand for over %v.", limit), haltCause(t))
		case speed < leastSpeed:
			return fail(t.machine.With(), say("Your game runs at %v under %v.", percent(speed), t), "on a slow machine sees next to nothing move.", onlyIf(r.stopped, skipsLongFrames))
		case r.races:
			return fail(t.machine, say("Your game races to make up %v after %v.", r.shown.Round(100*time.Millisecond), t),
				"sees fast forward once the machine keeps up again. At most 1 s may be made up.", keepsDebt)
		case r.relapse != "":
			return r.relapses(t)
		}
		limit = longestPicture
	}
	return pass(say("When steps cost too much, no picture stands for over %v.", e.slowSteps.LongestPicture))
}
