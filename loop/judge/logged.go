package judge

import (
	"fmt"
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/words"
)

// These are the tests for a game that logged its steps.

const cureSpiral = " Make a step cheaper, or lower the step rate until a step costs less than it covers. A higher step limit would make it worse."

func loggedSpiral(_ *inquiry, e *Evidence) string {
	if !e.Source.Logged() || e.recording == nil || e.lostTime() == 0 {
		return ""
	}
	r, step := e.recording, e.Settings.StepLength()
	outcome := fmt.Sprintf(", so each frame owes more than the last: the spiral of death. The game ran at %s, with up to %s a frame.",
		words.Percent(e.GameSpeed()), words.Count(e.mostSteps, "step")) + cureSpiral
	if r.StepTimes != nil {
		if cost := r.dearStretch(step); cost > 0 {
			return fmt.Sprintf("a step takes %s to run and covers %s", words.Length(cost), words.Length(step)) + outcome
		}
		return ""
	}
	if r.CostGiven && r.givenCost >= step {
		return fmt.Sprintf("a step is said to take %s, and covers %s", words.Length(r.givenCost), words.Length(step)) + outcome
	}
	if added := r.climb(step); added > step && !r.CostGiven {
		return fmt.Sprintf("each added step made the next frame %s longer, and covers %s", words.Length(added), words.Length(step)) + outcome
	}
	return ""
}

// dearStretch returns the cost of a step over the first stretch of frames whose
// steps all cost more than they cover, or 0 if there is none.
func (r *recording) dearStretch(step time.Duration) time.Duration {
	var frames, steps int
	var cost time.Duration
	for i := range r.Gaps {
		switch {
		case r.Steps[i] == 0:
		case r.StepTimes[i] < time.Duration(r.Steps[i])*step:
			frames, steps, cost = 0, 0, 0
		default:
			frames, steps, cost = frames+1, steps+r.Steps[i], cost+r.StepTimes[i]
		}
		if frames == stretchFrames {
			return cost / time.Duration(steps)
		}
	}
	return 0
}

// climb looks for steps that rise by degrees and then stay behind the clock. It
// returns how much each added step lengthened the next frame, or 0. A slow draw
// gets there in one leap, which is how the two are told apart.
func (r *recording) climb(step time.Duration) time.Duration {
	const fewestRises, longestLevel = 3, 12
	first, rises, level := 0, 0, 0
	for i := 1; i+stretchFrames < len(r.Gaps); i++ {
		level++
		switch {
		case r.Steps[i] < r.Steps[i-1] && r.Steps[i] <= r.Steps[first], r.Steps[i] == r.Steps[i-1] && level > longestLevel:
			first, rises, level = i, 0, 0
		case r.Steps[i] > r.Steps[i-1] && r.Steps[i] > r.Steps[first]+rises:
			rises, level = rises+1, 0
		}
		if rises >= fewestRises && r.Steps[i] > r.Steps[first] && r.staysBehind(i, step) {
			if added := (r.Gaps[i+1] - r.Gaps[first+1]) / time.Duration(r.Steps[i]-r.Steps[first]); added > step {
				return added
			}
		}
	}
	return 0
}

// staysBehind reports that each of a stretch of frames is followed by a longer one than its steps cover.
func (r *recording) staysBehind(from int, step time.Duration) bool {
	for i := from; i < from+stretchFrames; i++ {
		if r.Gaps[i+1] <= time.Duration(r.Steps[i])*step {
			return false
		}
	}
	return true
}

// heldByLimit reports that most frames ran the most steps that any did, and owed more.
func (e *Evidence) heldByLimit() bool {
	return e.mostSteps > 1 && 2*e.StepsPerFrame.Count(e.mostSteps) >= e.Frames-1 &&
		e.FrameTimes.Median() > time.Duration(e.mostSteps)*e.Settings.StepLength()
}

// likelyCause guesses why a game is off the clock, from the mistake that would
// give the nearest number of steps on the same frames.
func (e *Evidence) likelyCause() string {
	r, step := e.recording, e.Settings.StepLength()
	var stood, standing, truncated, cleared time.Duration
	clearedSteps, shortestPause := 0, 15*step
	for i, gap := range r.Gaps {
		if r.Steps[i] == 0 {
			standing += gap
		}
		if r.Steps[i] > 0 || i == len(r.Gaps)-1 {
			if standing > shortestPause {
				stood += standing
			}
			standing = 0
		}
		truncated, cleared = truncated+gap.Truncate(time.Millisecond), cleared+gap
		if cleared >= step {
			clearedSteps, cleared = clearedSteps+int(cleared/step), 0
		}
	}
	off := e.offSpeed()
	fits := func(stepped time.Duration) bool { return (stepped - e.Stepped).Abs() <= max(off.Abs()/5, 2*step) }
	switch {
	case e.Steps == 0:
		return " It ran no step at all, so it was paused, or its log does not count the steps."
	case off > 0 && 2*stood > off:
		return fmt.Sprintf(" It ran no step for %s, so it was probably paused. If so, record it without the pause.", words.Length(stood))
	case e.StepsPerFrame.Count(1) >= e.Frames-2 && off < 0:
		return " Likely cause: one step runs in every frame, whatever the time. Add each frame's time to a leftover, and step while that holds a step."
	case e.mostSteps == 1 && 10*e.StepsPerFrame.Count(1) >= 9*e.Frames && off > 0:
		return " Likely cause: at most one step runs in a frame, as with `if` where `while` is needed. Step for as long as the leftover holds a step." + e.limitCaution()
	case e.heldByLimit():
		return fmt.Sprintf(" Likely cause: a step limit of %d, and these frames owe %s.", e.mostSteps, words.Number(math.Ceil(e.FrameTimes.Median().Seconds()/step.Seconds()-0.05), 0)) + e.limitCaution()
	case fits(truncated):
		return " Likely cause: each frame's time is cut to whole milliseconds. Keep times as floats, or in nanoseconds."
	case fits(time.Duration(clearedSteps) * step):
		return " Likely cause: the leftover is cleared after the steps. Take only one step's length off it for each."
	case r.StepRateFrom == "":
		return fmt.Sprintf(" The step rate of %s was assumed. If the game's is %s, give --step-rate. Otherwise it may have been slowed or sped up on purpose.",
			words.Number(e.Settings.StepRate, 3), words.Number(e.Settings.StepRate*(1-off.Seconds()/e.own.ordinaryTime.Seconds()), 0))
	}
	return " It may have been slowed or sped up on purpose. If not, look at how each frame's time is added to the leftover."
}

// limitCaution says whether more steps in a frame can be paid for.
func (e *Evidence) limitCaution() string {
	r, s := e.recording, *e.Settings
	s.StepCost = r.givenCost
	if cost, _ := r.stepCost(&s); r.canPayForMore(&s) {
		return " A step costs only " + words.Length(cost) + ", so the machine can pay for more."
	}
	if e.mostSteps == 1 {
		return " Log step_ms too, to see that a step costs less than it covers."
	}
	return drawOrSpiral + " Log step_ms to settle it."
}
