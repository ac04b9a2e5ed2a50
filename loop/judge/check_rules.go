package judge

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/words"
)

func pass(format string, figures ...any) RuleResult {
	return RuleResult{Verdict: Pass, Figure: fmt.Sprintf(format, figures...)}
}

func fail(on Machine, figure, seen string, advice Advice) RuleResult {
	return RuleResult{Verdict: Fail, Figure: figure, Seen: "A player " + seen, Advice: advice, Machine: &on}
}

func waitsFor(earlier RuleID) RuleResult {
	return RuleResult{Verdict: Untried, Figure: "Not judged until " + string(earlier) + " holds."}
}

func percent(share float64) string { return words.Fixed(100*share, 0) + "%" }

func (t *trial) froze() bool { return t.frozen != nil }

func (t *trial) freezes(on Machine, when string, advice Advice) RuleResult {
	return fail(on, "Your game freezes "+when+".", fmt.Sprintf("sees it hang: frame %d ran %d steps, and was not done.", len(t.frames), t.frozen.Steps), advice)
}

func (e *exam) offTime(t *trial) bool { return t.froze() || !t.Settled().KeepsTime(e.step) }

func (e *exam) drawnOffTime(t *trial) bool { return !t.Settled().AsDrawn(e.unit).KeepsTime(e.step) }

func (e *exam) breaksSpeed(t *trial) bool { return e.offTime(t) || e.drawnOffTime(t) }

// excused reports that speed has been blamed for this trial, whose other measures would only show that again.
func (e *exam) excused(t *trial) bool { return e.asks(Speed) && e.breaksSpeed(t) }

func (e *exam) motionError(t *trial) float64 { return t.Settled().MotionError(e.unit) }

func (t *trial) drawsSeldom() bool {
	return t.noVSync && t.Settled().FrameRate() < (1-speedSlack)*fewestPictures
}

func (e *exam) judders(t *trial) bool {
	return t.froze() || e.unit == 0 || t.Settled().Pictures == 0 || t.drawsSeldom() || e.motionError(t) >= t.MotionLimit(e.unit)
}

func (e *exam) upset(t *trial) bool { return e.breaksSpeed(t) || t.StepsVary() || e.judders(t) }

func (e *exam) speed() RuleResult {
	if t := find(e.plain, (*trial).froze); t != nil {
		return t.freezes(t.machine.with(), "on "+t.machine.Name, e.cause(freezeCauses, t))
	}
	subject, fails, causes, speed := "Your game runs", e.offTime, speedCauses, func(t *trial) float64 { return t.Settled().Speed() }
	if find(e.plain, fails) == nil {
		subject, fails, causes = "What you draw moves", e.drawnOffTime, slices.Concat(drawnSpeedCauses, blendCauses)
		speed = func(t *trial) float64 { return t.Settled().AsDrawn(e.unit).Speed() }
	}
	off := func(t *trial) float64 { return math.Abs(speed(t) - 1) }
	t := worst(e.plain, fails, off)
	if t == nil {
		return pass("Game time keeps up with real time on %s.", e.allMachines())
	}
	seen := "sees slow motion."
	if speed(t) == 0 {
		seen = "sees nothing move."
	} else if speed(t) > 1 {
		seen = "sees it in fast forward."
	}
	if other := worst(e.plain, func(o *trial) bool { return fails(o) && speed(o) > 1 != (speed(t) > 1) }, off); other != nil {
		seen += " It is " + percent(speed(other)) + " on " + other.machine.Name + "."
	}
	return fail(t.machine.with(), subject+" at "+percent(speed(t))+" on "+t.machine.Name+".", seen, e.cause(causes, t))
}

func (e *exam) fixed() RuleResult {
	var all Measures
	for _, t := range e.plain {
		if t.LongestStep > 0 {
			all.ShortestStep, all.LongestStep = min(cmp.Or(all.ShortestStep, t.LongestStep), t.ShortestStep), max(all.LongestStep, t.LongestStep)
		}
	}
	ms := func(step time.Duration) string { return words.Number(words.Ms(step), 2) + " ms" }
	t := worst(e.plain, (*trial).StepsVary, func(t *trial) float64 { return float64(t.LongestStep - t.ShortestStep) })
	switch {
	case all.LongestStep == 0:
		return waitsFor(Speed)
	case t == nil && !all.StepsVary():
		return pass("Every step is %s.", ms(all.LongestStep))
	}
	t = cmp.Or(t, e.plain[at144]) // each display has a step of its own
	advice := e.cause(unequalStepCauses, t)
	advice.mayBeMeant = true
	return fail(t.machine.with(), "Your steps last from "+ms(all.ShortestStep)+" to "+ms(all.LongestStep)+".",
		"jumps to another height on another machine, and a long step can pass through a wall.", advice)
}

func (e *exam) smooth() RuleResult {
	t := worst(e.plain, func(t *trial) bool { return e.judders(t) && !e.excused(t) }, e.motionError)
	switch {
	case t == nil && find(e.plain, e.excused) != nil, t != nil && e.plain[at60].Settled().Game == 0:
		return waitsFor(Speed)
	case t == nil:
		return pass("The worst motion error is %.2f ms.", e.motionError(worst(e.plain, func(*trial) bool { return true }, e.motionError)))
	case t.froze():
		return t.freezes(t.machine.with(), "on "+t.machine.Name, e.cause(freezeCauses, t))
	case t.Settled().Pictures == 0:
		return fail(t.machine.with(), "Your game draws nothing on "+t.machine.Name+".", "sees no new picture.",
			Advice{Text: "Call draw once in every frame, after the steps.", mayBeMeant: !t.hasDrawn})
	case t.drawsSeldom():
		return fail(t.machine.with(), "Your game draws "+words.Rate(t.Settled().FrameRate())+" pictures a second on "+t.machine.Name+".",
			"sees things move in jerks. It takes at least 20.", Advice{mayBeMeant: true})
	case e.unit == 0:
		return fail(e.plain[at60].machine.with(), "What you draw does not move on "+e.plain[at60].machine.Name+".", "sees a still picture.", e.cause(blendCauses, t))
	}
	return fail(t.machine.with(), fmt.Sprintf("Your game judders on %s, by %s ms a frame.", t.machine.Name, words.Number(e.motionError(t), 1)),
		"sees things move in jerks, where they should glide.", e.cause(slices.Concat(judderCauses, blendCauses), t))
}

// recovery is how a loop came out of trouble.
type recovery struct {
	// madeUp is the most that the game gained on the clock, and shown the most that it or a picture did.
	madeUp, shown time.Duration
	// atOnce is what the first frame ran.
	atOnce time.Duration
	// later has the frames from recoveryTime on.
	later Sums
}

// recoveryAfter measures from the first frame after a time, which is the one that finds the trouble over.
func (e *exam) recoveryAfter(t *trial, at time.Duration) (r recovery) {
	first := max(1, t.after(at))
	if first >= len(t.frames) {
		return r
	}
	before, woke := t.frames[first-1], t.frames[first]
	for _, f := range t.frames[first:] {
		r.madeUp = max(r.madeUp, f.Game-before.Game-(f.time-woke.time))
		r.shown = max(r.shown, r.madeUp, seconds(ratio(f.position-before.position, e.unit))-(f.time-woke.time))
	}
	r.atOnce, r.later = woke.Game-before.Game, t.Whole.Since(t.frames[t.after(woke.time+recoveryTime)].Sums)
	return r
}

// races reports that too much was made up. Game time comes in whole steps, so it may be a little over.
func (e *exam) races(r recovery) bool { return r.shown > mostMadeUp+min(e.step, mostMadeUp/10) }

// relapse says how the game differs from what it was before some trouble, or is empty.
func (e *exam) relapse(r recovery) string {
	earlier := e.plain[at60].Settled()
	drawn := r.later.AsDrawn(e.unit)
	for _, later := range []Sums{r.later, drawn} {
		// Without the gap rule, catching up is taken to be deliberate.
		if later.Due > 0 && !later.RunsAt(earlier.Speed(), recoveredSlack, e.step) && (e.asks(Gap) || later.Speed() < earlier.Speed()) {
			return "runs at " + percent(later.Speed())
		}
	}
	if float64(r.later.Pictures+1) < recoveredRate*earlier.FrameRate()*r.later.Real.Seconds() {
		return "draws only " + words.Rate(r.later.FrameRate()) + " frames a second"
	}
	return ""
}

func (e *exam) gap() RuleResult {
	t := e.afterGap
	if e.excused(e.plain[at60]) {
		return waitsFor(Speed)
	}
	if t.froze() {
		return t.freezes(t.machine, "after a 5 s gap", noClamp)
	}
	r := e.recoveryAfter(t, settling)
	figure := "Your game makes up about " + words.Number(r.shown.Round(50*time.Millisecond).Seconds(), 2) + " s of a 5 s gap."
	switch relapse := e.relapse(r); {
	case e.races(r):
		advice := e.cause(catchUpCauses, t)
		advice.mayBeMeant = true
		return fail(t.machine, figure, "who comes back from a pause finds that the game has run on without them. At most 1 s may be made up.", advice)
	case relapse != "":
		return fail(t.machine, "After a 5 s gap, your game "+relapse+".", "who comes back from a pause finds that the game stays broken.", e.cause(relapseCauses, t))
	}
	return pass("%s", figure)
}

func (e *exam) overload() RuleResult {
	if e.excused(e.plain[at60]) {
		return waitsFor(Speed)
	}
	var longest time.Duration
	for i, t := range e.loads {
		loaded, under := t.machine.with(), "under "+t.machine.Name
		if t.froze() {
			return t.freezes(loaded, under, chasesClock)
		}
		limit := longestPicture
		if i == 0 {
			limit, longest = cmp.Or(e.LongestFrame, limit), t.LongestPicture
		}
		speed, r := t.frames[t.after(loadLength)].Speed(), e.recoveryAfter(t, loadLength)
		switch relapse := e.relapse(r); {
		case t.LongestPicture > limit:
			return fail(loaded, "A picture stands for "+words.Length(t.LongestPicture)+" "+under+".",
				"on a slow machine sees the game grind to a halt. None may stand for over "+words.Length(limit)+".", e.cause(haltCauses, t))
		case speed < leastSpeed:
			return fail(loaded, "Your game runs at "+percent(speed)+" "+under+".", "on a slow machine sees next to nothing move.", e.cause(relapseCauses, t))
		case e.races(r) && e.asks(Gap):
			return fail(t.machine, "Your game races to make up "+words.Length(r.shown.Round(100*time.Millisecond))+" after "+t.machine.Name+".",
				"sees fast forward once the machine keeps up again. At most 1 s may be made up.", keepsDebt)
		case relapse != "":
			return fail(t.machine, "After "+t.machine.Name+", your game "+relapse+".", "finds that it stays broken once the machine keeps up again.", e.cause(relapseCauses, t))
		}
	}
	return pass("When steps cost too much, no picture stands for over %s.", words.Length(longest))
}

func (e *exam) uptime() RuleResult {
	const after = "After 72 hours of uptime, "
	t, fresh := e.leftOn, e.plain[at144]
	switch {
	case fresh.froze() || e.excused(fresh):
		return waitsFor(Speed)
	case t.froze():
		return t.freezes(t.machine, "after 72 hours of uptime", startsAtZero)
	case t.frames[0].stepped-t.frames[0].time > stepsOfSlack*(e.step+sameStep):
		return fail(t.machine, after+"the first frame runs "+words.Length(t.frames[0].stepped)+" of the game.",
			"finds that the game has begun without them. It may run at most two steps.", e.cause(headStartCauses, t))
	case e.breaksSpeed(t) && !e.breaksSpeed(fresh):
		return fail(t.machine, after+"your game runs at "+percent(t.Settled().AsDrawn(e.unit).Speed())+".", "sees a game that was right after a restart go wrong days later.", narrowClock)
	case e.judders(t) && !e.judders(fresh):
		return fail(t.machine, after+"your game judders by "+words.Number(e.motionError(t), 1)+" ms a frame.", "sees a game that was smooth after a restart move in jerks days later.", narrowClock)
	case e.judders(t) && e.asks(Smooth):
		return waitsFor(Smooth)
	}
	return pass(after + "it runs as it did at first.")
}
