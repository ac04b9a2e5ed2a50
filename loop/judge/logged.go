package judge

import (
	"cmp"
	"time"
)

// These are the causes that show in the steps that a game logged.

// climbingSteps finds a spiral where nothing says what a step costs. Its steps rise by
// degrees, and each is followed by a longer frame than it covers. A slow draw gets there in one leap.
// It returns how much longer each added step made the next frame, or 0.
func (e *Evidence) climbingSteps() time.Duration {
	const fewestRises, longestLevel = 3, 12
	g := e.game
	if !e.Source.Logged() || e.InSteps > 0 {
		return 0
	}
	first, top, rises := 0, 0, 0
	for i := 1; i+1 < g.Len(); i++ {
		switch {
		case g.Gaps[i+1] <= time.Duration(g.Steps[i])*e.step || g.Steps[i] < g.Steps[first] || i-top > longestLevel:
			first, top, rises = i, i, 0
		case g.Steps[i] > g.Steps[top]:
			top, rises = i, rises+1
		}
		if rises < fewestRises || i-first < stretchFrames {
			continue
		}
		if added := (g.Gaps[top+1] - g.Gaps[first+1]) / time.Duration(g.Steps[top]-g.Steps[first]); added > e.step+e.step/20 {
			return added
		}
	}
	return 0
}

// heldByLimit reports that most logged frames ran the most steps that any did, and owed more.
func (e *Evidence) heldByLimit() bool {
	most := e.MostSteps()
	return e.Source.Logged() && most > 0 && 2*e.StepsPerFrame.Count(most) >= e.Frames-1 && e.game.usual > time.Duration(most)*e.step*101/100
}

// likelyCause says why a recorded game is off the clock, if one mistake would give nearly its steps on the same frames.
func (e *Evidence) likelyCause() string {
	if !e.Source.Logged() {
		return ""
	}
	var truncated, cleared, leftover time.Duration
	for _, gap := range e.game.Gaps {
		truncated, leftover = truncated+gap.Truncate(time.Millisecond), leftover+gap
		if leftover >= e.step {
			cleared, leftover = cleared+leftover.Truncate(e.step), 0
		}
	}
	off, most := e.Whole.behind(), e.MostSteps()
	return cmp.Or(
		sayIf(e.stoodStill(), " It was probably paused, or its log missed those steps. If so, record it again."),
		sayIf(most == 1 && e.Steps >= e.Frames-2 && off < 0, " Likely cause: one step runs in every frame, whatever the time. Add each frame's time to a leftover, and step while that holds a step."),
		sayIf(e.heldByLimit() && most == 1, " Likely cause: at most one step runs in a frame, as with `if` where `while` is needed. Step for as long as the leftover holds a step."),
		sayIf(e.heldByLimit(), " Likely cause: a step limit of %v, and these frames owe %v.%v", most, e.game.usual.Seconds()/e.step.Seconds(), sayIf(e.InSteps == 0, drawOrSpiral)),
		sayIf((truncated-e.Stepped).Abs() <= off/5, " Likely cause: each frame's time is cut to whole milliseconds. Keep times as floats, or in nanoseconds."),
		sayIf((cleared-e.Stepped).Abs() <= off/5, " Likely cause: the leftover is cleared after the steps. Take only one step's length off it for each."),
		sayIf(e.game.StepRateFrom == "", " The step rate of %v was assumed: --step-rate gives another.", e.Settings.StepRate),
	)
}
