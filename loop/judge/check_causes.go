package judge

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/words"
)

// Advice is a sentence or two, and the lines of a script that would follow it.
// The sentences name no variable, since the loop may be in any language.
type Advice struct {
	Text string
	Code []string

	mayBeMeant bool
}

func because(text, code string) Advice {
	return Advice{Text: "Usual cause: " + text, Code: strings.FieldsFunc(code, func(r rune) bool { return r == '\n' })}
}

// name matches a word of code, with the = that gives it a value or the ( that calls it.
var name = regexp.MustCompile(`#.*|([a-z_]\w*)( = |\()?`)

// fittedTo keeps the code only for a script or a Python program that has every variable which that code does not set up itself.
func (a Advice) fittedTo(source []string) Advice {
	known := []string{"", "if", "while"}
	for _, match := range name.FindAllStringSubmatch(strings.Join(source, "\n"), -1) {
		known = append(known, match[1])
	}
	for _, line := range a.Code {
		// From the right, since a line reads before it sets.
		for _, match := range slices.Backward(name.FindAllStringSubmatch(line, -1)) {
			if source == nil || match[2] == "" && !slices.Contains(known, match[1]) {
				a.Code = nil
			}
			known = append(known, match[1])
		}
	}
	return a
}

// A cause is named only when the trials show its own mark. t is the one that failed.
type cause struct {
	marked func(e *exam, t *trial) bool
	advice Advice
}

// cause returns the advice of the first that fits, or none.
func (e *exam) cause(causes []cause, t *trial) Advice {
	for _, c := range causes {
		if c.marked(e, t) {
			return c.advice
		}
	}
	return Advice{}
}

func always(*exam, *trial) bool { return true }

const (
	stepsCode = "while leftover >= step:\n    current = update(step)\n    leftover -= step"
	deltaCode = "delta = now - last\nlast = now"
	clampCode = "delta = min(now - last, 0.25)"
	alphaCode = "alpha = leftover / step\ndraw(previous + (current - previous) * alpha)"
	saveCode  = "while leftover >= step:\n    previous = current\n    current = update(step)\n    leftover -= step"
	latchCode = "waiting = False             # before the loop\nif pressed():               # in each frame\n    waiting = True\n" +
		"current = update(step, waiting)   # in each step\nwaiting = False"
)

var (
	zeroStep      = because("every step has a length of 0. Either whole numbers were divided, which drops the fraction, or the frame's time is saved before the last one is taken from it.", "")
	staleLast     = because("the last frame's time is never moved on, so each frame counts all the time since the start again.", deltaCode)
	neverSpent    = because("the leftover never shrinks, so a step is always owed. Each step must use up its time.", stepsCode)
	drawsInSteps  = because("draw is inside the loop of steps, so a frame with no step draws nothing, and one with two draws twice. Draw once, after the steps.", "")
	noClamp       = because("nothing limits the time that one frame may count. Clamp it, and the rest of a gap is thrown away.", clampCode)
	keepsDebt     = because("a step limit spreads the steps out, but their time stays owed. Throw away what is left at the limit.", "if leftover >= step:        # after the steps\n    leftover = step / 2")
	chasesClock   = because("the clock is read again between steps, so slow steps never catch up with it. Read it once a frame, and clamp the time that the frame may count.", clampCode)
	startsAtZero  = because("the last frame's time starts at 0, but a clock starts anywhere, so the first frame counts all the time before the game. Read the clock before the loop.", "")
	narrowClock   = because("the time is kept in a 32-bit float, or a whole number that overflows. After three days such a float moves in jumps of 16 ms. Keep it in 64 bits (a double).", "")
	stepsOnPress  = because("a press runs a step of its own, or the loop waits on it. Only keep the press, and give it to the next step that is owed.", latchCode)
	readsNoButton = Advice{Text: "To try this rule, read the button in each frame, and keep a press until a step takes it as its jump.", Code: strings.Split(latchCode, "\n")}
)

var freezeCauses = []cause{
	{func(_ *exam, t *trial) bool { return t.frozen.Observed().LongestStep == 0 }, zeroStep},
	{speedsUp, staleLast},
	{always, neverSpent},
}

var speedCauses = []cause{
	{func(e *exam, _ *trial) bool { return every(e.plain, func(t *trial) bool { return !t.hasStepped }) },
		because("update is never reached. Add each frame's time to a leftover that is set to 0 only before the loop, and spend it in steps.", "leftover += now - last\nlast = now\n"+stepsCode)},
	{func(_ *exam, t *trial) bool { return t.hasStepped && t.LongestStep == 0 }, zeroStep},
	{func(e *exam, t *trial) bool { return e.speedOn(at60) > 1.5 && speedsUp(e, t) }, staleLast},
	{func(e *exam, _ *trial) bool { return e.ignoresClock() && e.plain[at240].frames[1].steps == 0 }, neverSpent},
	{func(e *exam, _ *trial) bool { return e.ignoresClock() && e.noVSync },
		because("each frame advances the game by the same amount, and trusts a wait to keep the pace. But no sleep can shorten a slow frame, and one in whole milliseconds makes 16.67 into 16. Measure the time that passed, and advance the game by that.",
			"last = clock()              # before the loop\nnow = clock()               # in each frame\n"+deltaCode+"\ndraw(update(delta))")},
	{func(e *exam, _ *trial) bool { return e.ignoresClock() && e.plain[at240].frames[0].steps > 0 },
		because("each frame advances the game by the same amount, however long it took, so the machine sets the speed. Measure the time that passed, and advance the game by that.",
			"last = clock()              # before the loop\nnow = wait_for_frame()      # in each frame\n"+deltaCode+"\ndraw(update(delta))")},
	{func(e *exam, _ *trial) bool { return e.ignoresClock() && e.speedOn(at30) > 1 },
		because("every frame seems long enough to reach your limit, as when milliseconds are mixed with seconds. All times here are in seconds.", "")},
	{drawsWithEachStep, drawsInSteps},
	{func(e *exam, _ *trial) bool { return every(e.plain[:uneven], losesItsWork) },
		because("the clock is read again after the work, so the time of the work is never counted. Use one reading a frame.", deltaCode)},
	{func(e *exam, _ *trial) bool { return e.speedsAre(func(float64) float64 { return e.speedOn(at60) }) },
		because("update is given one length, and another is taken off the leftover, or the time is scaled. Use the same step in all three places.", stepsCode)},
	{func(e *exam, _ *trial) bool {
		return slices.ContainsFunc([]func(float64) float64{math.Floor, math.Round, math.Ceil}, func(round func(float64) float64) bool {
			return e.speedsAre(func(ms float64) float64 { return round(ms) / ms })
		})
	}, because("each frame's time is rounded to whole milliseconds, so 6.94 ms counts as 6 or 7, and the error adds up. Keep the fraction.", "")},
	{func(e *exam, _ *trial) bool {
		most, _ := e.plain[at30].mostSteps()
		return most == 1 && !e.plain[uneven].StepsVary() && !e.offTime(e.plain[at144]) || e.speedsAre(func(ms float64) float64 { return min(1, words.Ms(e.step)/ms) })
	}, because("a frame never runs more than one step, as with `if` where `while` is needed, or a `%=` that drops whole steps. Run all that are owed.", stepsCode)},
	{func(e *exam, _ *trial) bool {
		return e.neverFast() && e.step <= 500*time.Microsecond && e.speedOn(at60) < 1
	},
		because("the step is so short that it takes this machine longer to run than the time that it covers.", "")},
	{func(e *exam, _ *trial) bool {
		return e.neverFast() && !e.offTime(e.plain[at144]) && !e.offTime(e.plain[at240])
	},
		because("a clamp or a step limit is so tight that ordinary frames meet it. Allow about a quarter of a second, in time or in steps.", clampCode)},
	{func(e *exam, _ *trial) bool {
		return e.neverFast() && e.plain[at240].anyFrame(func(f frame) bool { return !f.drew })
	}, because("the wait for the next step starts again from now, so each is a little late, and that adds up. Move the due time on by one step's length instead.", "")},
	{func(e *exam, _ *trial) bool { return e.neverFast() || e.speedOn(at240) < 0.95 },
		because("time that is too short for a step is thrown away, by clearing the leftover or by rounding the number of steps. Carry it from frame to frame.", stepsCode)},
	{func(e *exam, _ *trial) bool {
		return !e.plain[at240].anyFrame(func(f frame) bool { return f.steps == 0 })
	},
		because("steps run that are not yet owed, as when their number is rounded up. A short frame must run none, and carry its time to the next.", stepsCode)},
}

var drawnSpeedCauses = []cause{
	{func(e *exam, _ *trial) bool {
		return e.drawnSpeedsAre(func(ms float64) float64 { return ms * 60 / 1000 })
	},
		because("the movement is multiplied by the frame's time twice. Multiply a speed by it once.", "")},
	{func(e *exam, _ *trial) bool {
		return e.drawnSpeedsAre(func(ms float64) float64 { return 1000 / 60.0 / ms })
	},
		because("the position moves by the same amount in each frame. Multiply a speed by the time that passed.", "")},
	{func(e *exam, t *trial) bool {
		return t.StepsVary() && e.motionError(e.plain[at240]) < words.Ms(time.Second/240)
	},
		because("each frame's movement is rounded, and the error adds up. Keep the position's fraction, and round only what you draw.", "")},
}

var unequalStepCauses = []cause{
	{func(e *exam, t *trial) bool {
		return t.StepsVary() && !t.anyFrame(func(f frame) bool { return f.steps > 0 && (f.longestStep-e.step).Abs() > sameStep }) && t.ShortestStep+sameStep >= e.step
	}, because("the step is changed as the game starts. Give every update the same one, also the first.", "")},
	{func(_ *exam, t *trial) bool { return !t.anyFrame(func(f frame) bool { return f.steps != 1 }) },
		because("update is given the frame's own time. Save that time up in a leftover instead, and spend it in equal steps.",
			"step = 1 / 60               # these three before the loop\nleftover = 0\ncurrent = 0\nleftover += now - last      # in each frame\nlast = now\n"+stepsCode+"\ndraw(current)")},
	{always, because("update is given the frame's time, a share of it, or what is left of it. Give it only whole steps, and let the rest wait for the next frame.", stepsCode)},
}

var judderCauses = []cause{
	{drawsWithEachStep, drawsInSteps},
	{func(_ *exam, t *trial) bool { return t.anyFrame(func(f frame) bool { return !f.drew }) },
		because("only some frames draw, and the others show the last picture again. Draw in every frame.", "")},
	{func(e *exam, _ *trial) bool { return find(e.plain[:uneven], e.judders) == nil },
		because("a frame's time is not counted as it is, as when it is averaged with earlier ones. That goes wrong as soon as frames are uneven.", "")},
}

var catchUpCauses = []cause{
	{func(e *exam, t *trial) bool { return e.recoveryAfter(t, settling).madeUp <= mostMadeUp },
		because("the picture is worked out while the leftover still holds the gap, so it leaps ahead and comes back. Throw that time away first.", "")},
	{func(e *exam, t *trial) bool {
		r := e.recoveryAfter(t, settling)
		return r.atOnce < r.madeUp*3/4
	}, because("a step limit spreads the steps out, but their time stays owed. Clamp the time that a frame may count, or throw away what is left at the limit.", clampCode)},
	{func(e *exam, t *trial) bool { return e.recoveryAfter(t, settling).madeUp < gapLength*9/10 }, because("the clamp is too long. A quarter of a second is plenty.", clampCode)},
	{always, noClamp},
}

var relapseCauses = []cause{
	{func(_ *exam, t *trial) bool {
		return t.Whole.Since(t.frames[t.after(t.length-time.Second)].Sums).Game == 0
	},
		because("a long frame is skipped, but the last frame's time is not moved on, so every later frame seems long too. Move it on in every frame.", "")},
}

var haltCauses = []cause{
	{func(_ *exam, t *trial) bool { return t.anyFrame(func(f frame) bool { return !f.drew }) },
		because("the draw is skipped while the loop is behind, and on a slow machine it always is. Draw in every frame.", "")},
	{func(_ *exam, t *trial) bool { return t.LongestPicture <= longestPicture },
		because("a frame runs every step that it is owed. Limit its steps, and throw away the time that is left at the limit.", "")},
	{always, because("there is no clamp, or it is too long, so each slow frame owes more steps, which make the next one slower. Clamp the time that a frame may count.", clampCode)},
}

var headStartCauses = []cause{
	{func(e *exam, t *trial) bool { return t.frames[0].stepped > e.plain[at144].frames[0].stepped }, startsAtZero},
	{always, because("the loop starts with time already owed. Start with none.", "")},
}

var inputCauses = []cause{
	{func(e *exam, _ *trial) bool { return !e.anyJumps(func(j jumps) bool { return j.taken+j.doubled > 0 }) },
		because("the press never reaches update. Pass it as the second argument.", latchCode)},
	{func(e *exam, t *trial) bool {
		return !t.anyFrame(func(f frame) bool { return f.time > 2*settling && f.steps > f.presses.Taken+f.presses.Doubled })
	},
		because("the press is never cleared, so every later step jumps too. Clear it as soon as a step has taken it.", latchCode)},
	{func(e *exam, _ *trial) bool { return !e.anyJumps(func(j jumps) bool { return j.doubled > 0 }) },
		because("the press is forgotten when its frame runs no step. Keep it until a step takes it, and clear it only there.", latchCode)},
	{func(e *exam, _ *trial) bool { return !e.anyJumps(func(j jumps) bool { return j.lost() > 0 }) },
		because("every step of a frame sees the same press. Clear it as soon as one has taken it.", latchCode)},
	{always, because("the press lasts for one frame, so a frame with no step loses it, and one with two steps jumps twice. Keep it until one step takes it.", latchCode)},
}
