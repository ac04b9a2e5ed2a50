package judge

import (
	"fmt"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/words"
)

func (t *trial) stepsVary() bool {
	shortest, longest := stepRange(t.frames)
	return longest-shortest > sameStep
}

func judgeFixed(e *evidence) RuleResult {
	var every, settled []frame
	for _, t := range e.plain {
		every, settled = append(every, t.frames...), append(settled, t.settled()...)
	}
	shortest, longest := stepRange(every)
	switch {
	case longest == 0:
		return waitsFor(Speed)
	case longest-shortest <= sameStep:
		return pass("Every step is " + stepLength(longest) + ".")
	}
	const seen = "A player's jump reaches another height on another machine, and a long step can pass through a wall."
	t := first(slices.Concat(e.plain[uneven:], e.plain), (*trial).stepsVary)
	if t == nil {
		t = e.plain[at144] // each display has a step of its own
	}
	cause := advise("the step is changed as the game starts. Give every update the same one, also the first.")
	if low, high := stepRange(settled); high-low > sameStep {
		shortest, longest, cause = low, high, varyingCause(t)
	}
	return fail(t, fmt.Sprintf("Your steps last from %s to %s.", stepLength(shortest), stepLength(longest)), seen, cause)
}

func stepLength(step time.Duration) string { return words.Number(words.Ms(step), 2) + " ms" }

func varyingCause(t *trial) Advice {
	if t.steadySteps() == 1 {
		return advise("update is given the frame's own time. Save that time up in a leftover instead, and spend it in equal steps:",
			slices.Concat([]string{"step = 1.0 / 60             # these three before the loop", "leftover = 0", "current = 0", "", "delta = now - last          # in each frame", "last = now"}, carryLeftover, []string{"draw(current)"})...)
	}
	return advise("update is given the frame's time, a share of it, or what is left of it. Give it only whole steps, and let the rest wait for the next frame:", carryLeftover...)
}
