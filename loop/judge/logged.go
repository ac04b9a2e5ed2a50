package judge

import (
	"cmp"
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// These are the causes that show in the steps that a game logged.

// climbingSteps finds a spiral where nothing says what a step costs. Its steps rise by
// degrees, and each is followed by a longer frame than it covers. A slow draw gets there in one leap.
func climbingSteps(e *Evidence) string {
	const fewestRises, longestLevel = 3, 12
	g := e.game
	if !e.Source.Logged() || g.StepTimes != nil || g.CostGiven {
		return ""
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
			return say("each added step made the next frame %v longer, and covers %v, so each frame owes more than the last: the spiral of death. The game ran at %v, with up to %v steps a frame.",
				added, e.step, words.Percent(e.GameSpeed()), e.MostSteps()) + cureSpiral
		}
	}
	return ""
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
	off, most := e.Measures.Whole.behind(), e.MostSteps()
	fits := func(stepped time.Duration) bool { return (stepped - e.Stepped).Abs() <= off/5 }
	cost, _ := e.game.stepCost()
	caution := cmp.Or(sayIf(e.game.canPayForMore(e.Settings), " A step costs only %v, so the machine can pay for more.", cost),
		sayIf(most > 1, drawOrSpiral)+" Log step_ms too, to see that a step costs less than it covers.")
	return cmp.Or(
		sayIf(e.Steps == 0, " It ran no step at all, so it was paused, or its log does not count the steps."),
		sayIf(e.stoodStill(), " It was probably paused. If so, record it without the pause."),
		sayIf(e.StepsPerFrame.Count(1) >= e.Frames-2 && off < 0,
			" Likely cause: one step runs in every frame, whatever the time. Add each frame's time to a leftover, and step while that holds a step."),
		sayIf(e.heldByLimit() && most == 1,
			" Likely cause: at most one step runs in a frame, as with `if` where `while` is needed. Step for as long as the leftover holds a step.%v", caution),
		sayIf(e.heldByLimit(), " Likely cause: a step limit of %v, and these frames owe %v.%v", most, math.Ceil(e.game.usual.Seconds()/e.step.Seconds()-0.05), caution),
		sayIf(fits(truncated), " Likely cause: each frame's time is cut to whole milliseconds. Keep times as floats, or in nanoseconds."),
		sayIf(fits(cleared), " Likely cause: the leftover is cleared after the steps. Take only one step's length off it for each."),
		sayIf(e.game.StepRateFrom == "" && e.offTheClock() != e.worstSecond, " The step rate of %v was assumed. If the game's is %v, give --step-rate.",
			e.Settings.StepRate, math.Round(e.Settings.StepRate*e.Measures.ordinary().Speed())),
	)
}

// predictHigherLimit advises a game that its step limit holds back, from a replay with that limit and a higher one.
func (l *lab) predictHigherLimit(r *Result, f *Finding) {
	recording, s := l.game.Recording, sim.Defaults()
	recording.Replayed, s.StepRate, s.MaxFrameDelta, s.MaxSteps = true, r.Settings.StepRate, 0, r.MostSteps()
	s.StepCost, _ = l.game.stepCost()
	// More steps make the frame longer, which then owes a few more.
	changes := parseChanges(limitFor(math.Ceil(l.game.usual.Seconds()*s.StepRate/(1-s.StepCost.Seconds()*s.StepRate))+1, &s))
	replay := newLab(l.ctx, sim.Scenario{Settings: s, Recording: &recording}, l.span)
	typed := replay.waysToMake(changes)[0]
	if _, after := replay.gain(raiseLimit, typed); after != "" && s.MaxSteps > 1 {
		f.Tries = []Try{{changes, paceFigures(r.Evidence), "predicted " + after, typed}}
	}
}
