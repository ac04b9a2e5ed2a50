package judge

import (
	"cmp"
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/words"
)

func pass(figure string) RuleResult { return RuleResult{Verdict: Pass, Figure: figure} }

func fail(on Machine, figure, seen string, advice Advice) RuleResult {
	return RuleResult{Verdict: Fail, Figure: figure, Seen: "A player " + seen, Advice: advice, Machine: &on}
}

var waitsForSpeed = RuleResult{Verdict: Untried, Figure: "Not judged until speed holds."}

func percent(share float64) string { return words.Fixed(100*share, 0) + "%" }

func (t *trial) freezes(advice Advice) RuleResult {
	return fail(t.machine, say("Your game freezes on %v.", t), say("sees it hang: frame %v ran %v steps, and was not done.", len(t.frames), t.frozen.Steps), advice)
}

func (e *exam) anyExcused() bool { return find(e.six, func(t *trial) bool { return t.excused }) != nil }

func (e *exam) speed() RuleResult {
	if t := find(e.six, (*trial).froze); t != nil {
		return e.orFromPresses(t.freezes(e.freezeCause(t)))
	}
	drawn := find(e.six, func(t *trial) bool { return t.offTime }) == nil
	// off is negative for a loop that is slow.
	off := func(t *trial) float64 {
		return onlyIf(t.offTime, t.speed-1) + onlyIf(drawn && t.drawnOffTime, t.drawnSpeed-1)
	}
	t := worst(e.six, func(t *trial) float64 { return math.Abs(off(t)) })
	if t == nil {
		return pass("Game time keeps up with real time on fast, slow and uneven machines.")
	}
	seen := cmp.Or(sayIf(off(t) > 0, "sees it in fast forward."), sayIf(off(t) > -1, "sees slow motion."), "sees nothing move.")
	if other := worst(e.six, func(o *trial) float64 { return -off(o) * off(t) }); other != nil {
		seen += say(" It is %v on %v.", percent(1+off(other)), other)
	}
	if drawn {
		return fail(t.machine, say("What you draw moves at %v on %v.", percent(t.drawnSpeed), t), seen, e.drawnSpeedCause(t))
	}
	return e.orFromPresses(fail(t.machine, say("Your game runs at %v on %v.", percent(t.speed), t), seen, e.speedCause()))
}

func (e *exam) fixed() RuleResult {
	shortest, longest := e.on60.ShortestStep, e.on60.LongestStep
	for _, t := range e.six {
		if t.hasStepped {
			shortest, longest = min(shortest, t.ShortestStep), max(longest, t.LongestStep)
		}
	}
	ms := func(step time.Duration) string { return words.Number(words.Ms(step), 2) }
	switch {
	case e.on60.LongestStep == 0:
		return waitsForSpeed
	case longest-shortest <= sameStep:
		return pass(say("Every step is %v ms.", ms(longest)))
	}
	t := cmp.Or(worst(e.six, func(t *trial) float64 { return float64(t.LongestStep - t.ShortestStep) }), e.on144)
	return e.orFromPresses(fail(t.machine, say("Your steps last from %v ms to %v ms, over six machines.", ms(shortest), ms(longest)),
		"jumps to another height on another machine, and a long step can pass through a wall.", unequalStepCause(t).orMeant()))
}

func (e *exam) smooth() RuleResult {
	t := worst(e.six, func(t *trial) float64 { return onlyIf(t.judders && !t.excused, 1+t.motionError) })
	switch {
	case t == nil && e.anyExcused(), e.on60.speed == 0:
		return waitsForSpeed
	case t == nil:
		t = worst(e.six, func(t *trial) float64 { return 1e-9 + t.motionError })
		return pass(say("The worst motion error is %v ms.", words.Fixed(t.motionError, 2)))
	case t.drawsSeldom():
		return fail(t.machine, say("Your game draws %v pictures a second on %v, and its longest frame takes %v.", t.settled.FrameRate(), t, t.longestFrame), "sees no steady motion.",
			Advice{Text: "Draw in every frame, at least 20 times a second, and never wait over 100 ms."}.orMeant())
	case e.unit == 0:
		return fail(e.on60.machine, say("What you draw does not move on %v.", e.on60), "sees a still picture.", e.blendCause())
	}
	return fail(t.machine, say("Your game judders on %v, by %v ms a frame.", t, t.motionError), "sees things move in jerks, where they should glide.", e.judderCause(t))
}

func (e *exam) uptime() RuleResult {
	t, fresh := e.leftOn, e.on144
	switch {
	case fresh.froze() || fresh.excused:
		return waitsForSpeed
	case t.froze():
		return t.freezes(startsAtZero)
	case t.frames[0].stepped-t.frames[0].time > stepsOfSlack*(e.step+sameStep):
		return fail(t.machine, say("After 72 hours of uptime, the first frame runs %v of the game.", t.frames[0].stepped),
			"finds that the game has begun without them. It may run at most two steps.", onlyIf(t.frames[0].stepped > fresh.frames[0].stepped, startsAtZero))
	case t.offTime && !fresh.offTime, t.judders && !fresh.judders:
		return fail(t.machine, say("After 72 hours of uptime, your game runs at %v and judders by %v ms a frame.", percent(t.speed), t.motionError),
			"sees a game that was right after a restart go wrong days later.", narrowClock)
	case t.judders && e.asks(Smooth):
		return RuleResult{Verdict: Untried, Figure: "Not judged until smooth holds."}
	}
	return pass("After 72 hours of uptime, it runs as it did at first.")
}
