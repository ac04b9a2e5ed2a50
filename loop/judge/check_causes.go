package judge

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// A cause is named only where the trials show its own mark.

func (e *exam) freezeCause(t *trial) Advice {
	switch {
	case t.frozen.Observed().LongestStep == 0:
		return zeroStep
	case e.speedsUp():
		return staleLast
	}
	return neverSpent
}

func (e *exam) speedCause() Advice {
	usual, fastest := e.on60, e.on240
	neverFast := find(e.six, func(t *trial) bool { return t.offTime && t.speed > 1 }) == nil
	alike := e.speedsAre(0, func(ms float64) float64 { return usual.speed * usual.frameLength() / ms })
	rounded := func(round func(float64) float64) bool {
		return e.speedsAre(0, func(ms float64) float64 { return round(ms) / ms })
	}
	switch {
	case !e.on30.hasStepped:
		return because("update is never reached. Add each frame's time to a leftover that is set to 0 only before the loop, and spend it in steps. If the game waits at a menu, skip that.", "leftover += now - last\nlast = now", stepsCode)
	case e.on30.LongestStep == 0:
		return zeroStep
	case usual.Whole.Game == usual.frames[len(usual.frames)*3/4].Game:
		return because("the updates stop while the frames go on. Either a step is taken off the leftover outside the loop of steps, or the game is over or paused: to be checked, it must play on with no player.")
	case usual.speed > 1.5 && e.speedsUp():
		return staleLast
	case alike && usual.noVSync:
		return because("each frame advances the game by the same amount, however long it took. The loop trusts a wait to keep the pace, has no wait, or has `if` where `while` is needed. No sleep can shorten a slow frame, and one in whole milliseconds makes 16.67 into 16. Measure the time that passed, and advance the game by that.",
			"last = clock()              # before the loop\nnow = clock()               # in each frame", deltaCode, "draw(update(delta))")
	case alike && fastest.frames[1].steps == 0:
		return neverSpent
	case alike && fastest.frames[0].steps > 0:
		return because("each frame advances the game by the same amount, however long it took, so the machine sets the speed. Measure the time that passed, and advance the game by that.",
			"last = clock()              # before the loop\nnow = wait_for_frame()      # in each frame", deltaCode, "draw(update(delta))")
	case alike && !neverFast:
		return because("every frame seems long enough to reach your limit, as when milliseconds are mixed with seconds. All times here are in seconds.")
	case e.drawsWithEachStep():
		return drawsInSteps
	case e.speedsAre(0, func(float64) float64 { return usual.speed }):
		return because("update is given one length and another is taken off the leftover, or the clock is read again after the steps. Use one step, and one reading a frame.", stepsCode)
	case rounded(math.Floor), rounded(math.Round), rounded(math.Ceil):
		return because("each frame's time is rounded to whole milliseconds, so 6.94 ms counts as 6 or 7, and the error adds up. Keep the fraction.")
	case e.on30.Leap <= e.step+sameStep && !e.uneven.StepsVary() && (alike || !e.on144.offTime):
		return because("a frame never runs more than one step, as with `if` where `while` is needed, or a `%=` that drops whole steps. Run all that are owed.", stepsCode)
	case e.step <= sim.Defaults().StepCost:
		return because("the step is so short that it takes this machine longer to run than the time that it covers.")
	case neverFast && !e.on144.offTime && !fastest.offTime:
		return because("a clamp or a step limit is so tight that ordinary frames meet it, or each step waits for a frame. Wait once, and allow about a quarter of a second, in time or in steps.", clampCode)
	case neverFast && fastest.skipsDraws():
		return because("the wait for the next step starts again from now, so each is a little late, and that adds up. Move the due time on by one step's length instead.")
	}
	return onlyIf(neverFast || fastest.speed < 0.95, because("a part of each frame's time is thrown away, by setting the leftover to 0 inside the loop, rounding the number of steps, or reading the clock again after the work. Carry it all from frame to frame.", stepsCode))
}

func (e *exam) drawnSpeedCause(t *trial) Advice {
	const msAt60Hz = 1000.0 / 60
	switch {
	case e.speedsAre(e.unit, func(ms float64) float64 { return ms / msAt60Hz }):
		return because("the movement is multiplied by the frame's time twice. Multiply a speed by it once.")
	case e.speedsAre(e.unit, func(ms float64) float64 { return msAt60Hz / ms }):
		return because("the position moves by the same amount in each frame. Multiply a speed by the time that passed.")
	case t.StepsVary() && e.on240.motionError < e.on240.frameLength():
		return because("each frame's movement is rounded, and the error adds up. Keep the position's fraction, and round only what you draw.")
	}
	return e.blendCause()
}

func unequalStepCause(t *trial) Advice {
	if t.anyFrame(func(f frame) bool { return f.steps != 1 }) {
		return because("update is given the frame's time, a share of it, or what is left of it. Give it only whole steps, and let the rest wait for the next frame.", stepsCode)
	}
	return because("update is given the frame's own time. Save that time up in a leftover instead, and spend it in equal steps.",
		"step = 1 / 60               # these three before the loop\nleftover = 0\ncurrent = 0\nleftover += now - last      # in each frame\nlast = now", stepsCode, "draw(current)")
}

func (e *exam) judderCause(t *trial) Advice {
	switch {
	case e.drawsWithEachStep():
		return drawsInSteps
	case t.skipsDraws():
		return because("only some frames draw, and the others show the last picture again. Wait once for each frame, and draw in every one.")
	case find(e.even, func(t *trial) bool { return t.judders }) == nil:
		return because("a frame's time is not counted as it is, as when it is averaged with earlier ones. That goes wrong as soon as frames are uneven.")
	}
	return e.blendCause()
}

func (r recovery) cause() Advice {
	switch {
	case r.madeUp <= mostMadeUp:
		return because("the picture is worked out while the leftover still holds the gap, so it leaps ahead and comes back. Throw that time away first.")
	case r.atOnce < r.madeUp*3/4:
		return keepsDebt
	case r.madeUp < gapLength*9/10:
		return because("the clamp is too long. A quarter of a second is plenty.", clampCode)
	}
	return noClamp
}

func haltCause(t *trial) Advice {
	switch {
	case t.skipsDraws():
		return because("the draw is skipped while the loop is behind, and on a slow machine it always is. Draw in every frame.")
	case t.LongestPicture <= longestPicture:
		return because("a frame runs every step that it is owed. Limit its steps, and throw away the time that is left at the limit.")
	}
	return because("there is no clamp, or it is too long, so each slow frame owes more steps, which make the next one slower. Clamp the time that a frame may count.", clampCode)
}

// speedsAre reports whether the speed on each even display follows from the length
// of its frames. With a unit, it is the speed of what is drawn.
func (e *exam) speedsAre(unit float64, expected func(ms float64) float64) bool {
	return find(e.even, func(t *trial) bool {
		return !(math.Abs(t.settled.AsDrawn(unit).Speed()/expected(t.frameLength())-1) < speedSlack)
	}) == nil
}

// frameLength returns the mean of the settled frames, in ms.
func (t *trial) frameLength() float64 {
	return words.Ms(t.settled.Real) / float64(len(t.settledFrames()))
}

func (t *trial) skipsDraws() bool { return t.anyFrame(func(f frame) bool { return !f.drew }) }

// speedsUp reports that each of the first frames advances the game further than the one before.
func (e *exam) speedsUp() bool {
	frames := e.on60.frames
	advance := func(i int) time.Duration { return frames[i].Game - frames[i-1].Game }
	return len(frames) > 4 && advance(1) < advance(2) && advance(2) < advance(4)
}

func (e *exam) drawsWithEachStep() bool {
	return e.on30.anyFrame(func(f frame) bool { return f.drewTwice }) && !e.on240.anyFrame(func(f frame) bool { return f.drew != (f.steps > 0) })
}
