package judge

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/words"
)

func judgeSpeed(e *evidence) RuleResult {
	if t := first(e.plain, (*trial).froze); t != nil {
		return fail(t, "Your game freezes on "+t.machine.Name+".", t.describeFreeze(), freezeCause(t))
	}
	t := first(e.plain, (*trial).offTime)
	if t == nil {
		return pass("Game time keeps up with real time on all six displays.")
	}
	seen := "A player sees slow motion."
	switch speed := t.speed(); {
	case speed == 0:
		seen = "A player sees nothing move."
	case speed > 1:
		seen = "A player sees it in fast forward."
	}
	return fail(t, fmt.Sprintf("Your game runs at %s on %s.", percent(t.speed()), t.machine.Name), seen+" "+e.otherSpeeds(t), speedCause(e.plain))
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

func (t *trial) describeFreeze() string {
	return fmt.Sprintf("A player sees it hang: frame %d ran %d steps, and was not done.", len(t.frames), t.frozen.steps)
}

func (e *evidence) otherSpeeds(than *trial) string {
	var speeds []string
	for _, i := range []int{at30, at60, at144, at240, uneven} {
		if t := e.plain[i]; t != than {
			speeds = append(speeds, percent(t.speed())+" on "+t.machine.Name)
		}
	}
	last := len(speeds) - 1
	return "It runs at " + strings.Join(speeds[:last], ", ") + " and " + speeds[last] + "."
}

var (
	zeroStep = advise("a step of 0, because dividing whole numbers drops the fraction: `1 // 60`, or `1 / 60` in C, C# and Go.",
		"step = 1.0 / 60")
	neverSubtracts = advise("the leftover never shrinks, so a step is always owed. Each step must use up its time:",
		"while leftover >= step:", "    current = update(step)", "    leftover -= step")
	staleLast = advise("`last` is never moved on, so each frame counts all the time since the start again:",
		"delta = now - last", "last = now")
)

// carryLeftover is the whole of the accumulator.
var carryLeftover = []string{
	"leftover += delta",
	"while leftover >= step:",
	"    current = update(step)",
	"    leftover -= step",
}

func freezeCause(t *trial) Advice {
	switch {
	case t.frozen.longest == 0:
		return zeroStep
	case t.speedsUp():
		return staleLast
	}
	return neverSubtracts
}

// speedsUp reports that each of the first frames advances the game further than the one before.
func (t *trial) speedsUp() bool {
	const early = 4
	if len(t.frames) <= early {
		return false
	}
	advance := func(i int) time.Duration { return t.frames[i].game - t.frames[i-1].game }
	return advance(1) < advance(2) && advance(2) < advance(early) && advance(1)*2 < advance(len(t.frames)-1)
}

// steadySteps returns how many steps each settled frame ran, or 0 if that varied.
func (t *trial) steadySteps() int {
	if fewest, most := stepCounts(t.settled()[1:]); fewest == most {
		return most
	}
	return 0
}

// speedCause guesses from how the speed differs between the displays, none of which froze.
func speedCause(on []*trial) Advice {
	_, step := stepRange(on[at30].frames)
	steady := on[at30].steadySteps()
	ignoresClock := steady > 0 && all(on, func(t *trial) bool { return t.steadySteps() == steady && !t.stepsVary() })
	_, most := stepCounts(on[at30].frames)
	neverFast := first(on, (*trial).gainsTime) == nil
	sameEverywhere := all(on, func(t *trial) bool { return math.Abs(t.speed()/on[at60].speed()-1) < 0.02 })

	switch {
	case first(on, (*trial).stepped) == nil:
		return advise("update is never reached. Add each frame's time to a leftover that is set to 0 before the loop, and spend it in steps:",
			slices.Concat([]string{"delta = now - last", "last = now"}, carryLeftover)...)
	case step == 0 && on[at30].stepped():
		return advise("every dt is 0. Either whole numbers were divided, which drops the fraction (write `1.0 / 60`), or `last = now` comes before `delta = now - last`.")
	case on[at240].gainsTime() && first(on, (*trial).speedsUp) != nil && on[at60].speed() > 1.5:
		return staleLast
	case ignoresClock && on[at240].frames[1].steps == 0:
		return neverSubtracts
	case ignoresClock && on[at240].frames[0].steps > 0:
		return advise(fmt.Sprintf("each frame runs %s, however long it took, so the display sets the speed. Measure the time that passed, and advance the game by that:", words.Count(steady, "step")),
			"last = clock()              # before the loop", "", "now = wait_for_frame()      # in each frame", "delta = now - last", "last = now", "current = update(delta)", "draw(current)")
	case ignoresClock && !neverFast:
		return advise("every frame seems long enough to reach your limit, as when milliseconds are mixed with seconds. All times here are in seconds.")
	case all(on, (*trial).losesItsWork):
		return advise("the clock is read again after the work, so the time of the work is never counted. Use one reading a frame:",
			"delta = now - last", "last = now")
	case sameEverywhere:
		return advise("update is given one length, and another is taken off the leftover, or the time is scaled. Use the same step in all three places:", carryLeftover[1:]...)
	case countsWholeMilliseconds(on):
		return advise("each frame's time is rounded to whole milliseconds, so 6.94 ms counts as 6 or 7, and the error adds up. Keep the fraction:", "delta = now - last")
	case neverFast && most == 1 && step > 0 && (on[at240].keepsTime() && on[at144].keepsTime() || all(on, keepsUpOrAlwaysSteps)):
		return advise(fmt.Sprintf("`if` where `while` is needed, or a `%%=` that drops whole steps. A frame on 30 Hz owes %s steps, and none ran more than one. Run all that are owed:",
			words.Number(1/(30*step.Seconds()), 1)), carryLeftover[1:]...)
	case neverFast && on[at60].losesTime() && on[at60].busyStepping():
		return advise(fmt.Sprintf("a step of %s is too short: it takes this machine longer to run than the time that it covers.", words.Length(step)), "step = 1.0 / 60")
	case neverFast && on[at30].losesTime() && (on[at240].keepsTime() && on[at144].keepsTime() || steady > 1 && on[at30].speed() < 0.75):
		return advise(fmt.Sprintf("a clamp or a step limit so tight that ordinary frames meet it. A frame on 30 Hz lasts 33.3 ms, and your game got %s of each. Allow about a quarter of a second, in time or in steps:",
			words.Length(time.Duration(on[at30].speed()*float64(time.Second)/30))), "leftover += min(delta, 0.25)")
	case neverFast || on[at240].losesTime():
		return advise("time that is too short for a step is thrown away, by `leftover = 0` or by rounding the number of steps. Set the leftover to 0 only before the loop, and carry it from frame to frame:", carryLeftover...)
	}
	return advise("steps run that are not yet owed, as when their number is rounded up, or is at least one. A short frame must run none, and carry its time to the next:", carryLeftover...)
}

// countsWholeMilliseconds reports that the speeds are those of frame times that have been rounded.
func countsWholeMilliseconds(on []*trial) bool {
	fits := func(round func(float64) float64) bool {
		return all(on[:uneven], func(t *trial) bool {
			period := words.Ms(t.frames[1].time)
			return math.Abs(t.speed()-round(period)/period) < 0.01
		})
	}
	return fits(math.Floor) || fits(math.Round) || fits(math.Ceil)
}

// busyStepping reports that the last frame's work took longer than the game time that it gave.
func (t *trial) busyStepping() bool {
	last := t.frames[len(t.frames)-1]
	const manySteps = 20
	return last.steps > manySteps && last.work > time.Duration(last.steps)*last.longest
}

func keepsUpOrAlwaysSteps(t *trial) bool { return t.keepsTime() || t.steadySteps() == 1 }

// losesItsWork reports that the time lost is about that of the steps, or of all the work.
func (t *trial) losesItsWork() bool {
	var work, stepWork time.Duration
	for _, f := range t.settled()[1:] {
		work, stepWork = work+f.work, stepWork+f.stepWork
	}
	game, clock := t.passed()
	lost := clock - game
	return (lost-work).Abs() < work/8 || (lost-stepWork).Abs() < stepWork/8
}
