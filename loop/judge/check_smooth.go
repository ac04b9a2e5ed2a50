package judge

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/words"
)

// mostMotionError is in ms.
const mostMotionError = 1

// motionError is that of the settled frames, in ms.
func (t *trial) motionError() float64 {
	frames := t.settled()
	return frames[len(frames)-1].motion.Since(frames[0].motion).Interpolated()
}

// stopsDrawing reports a last second with no draw, which has no motion to measure.
func (t *trial) stopsDrawing() bool {
	end := t.frames[len(t.frames)-1].time
	return !slices.ContainsFunc(t.frames, func(f frame) bool { return f.drew && f.time >= end-time.Second })
}

func (t *trial) judders() bool {
	return t.froze() || !t.stepped() || t.stopsDrawing() || t.motionError() >= mostMotionError
}

// drawsNearItsSteps is false where a leftover that only grows has carried the blend away.
func (t *trial) drawsNearItsSteps() bool {
	last := t.frames[len(t.frames)-1]
	return (last.drawn - last.game).Abs() < time.Second
}

func judgeSmooth(e *evidence) RuleResult {
	t := first(e.plain, (*trial).judders)
	if t == nil {
		worst := 0.0
		for _, t := range e.plain {
			worst = max(worst, t.motionError())
		}
		return pass(fmt.Sprintf("The worst motion error is %.2f ms.", worst))
	}
	// Time that is lost or gained shows as judder too, so only a display with none can tell.
	if first(e.plain, (*trial).offTime) != nil && e.asks(Speed) {
		t = first(e.plain[:uneven], func(t *trial) bool { return t.judders() && t.withinSteps(0) && t.drawsNearItsSteps() })
	}
	switch {
	case t == nil || !t.froze() && !t.stepped():
		return waitsFor(Speed)
	case t.froze():
		return fail(t, "Your game freezes on "+t.machine.Name+".", t.describeFreeze(), freezeCause(t))
	case t.stopsDrawing():
		return fail(t, "Your game stops drawing on "+t.machine.Name+".", "A player sees a still picture.", advise("draw is under a condition. Call it once in every frame, after the steps."))
	}
	return fail(t, fmt.Sprintf("Your game judders on %s, by %s ms a frame.", t.machine.Name, words.Number(t.motionError(), 1)),
		fmt.Sprintf("A player sees things move in jerks, where they should glide. This motion error must be under %d ms.", mostMotionError), judderCause(t))
}

var blend = []string{
	"previous = 0                # before the loop",
	"",
	"while leftover >= step:",
	"    previous = current",
	"    current = update(step)",
	"    leftover -= step",
	"alpha = leftover / step",
	"draw(previous + (current - previous) * alpha, alpha)",
}

// moment is what a loop knows when it draws, in seconds.
type moment struct{ current, step, leftover, steps float64 }

// wrongBlends are mistakes, each with the position that it draws, give or take a constant.
var wrongBlends = []struct {
	draws func(moment) float64
	cause Advice
}{
	{
		func(m moment) float64 { return m.current },
		advise("the newest step is drawn as it is, though frames fall between steps. Keep the position before it too, and draw a blend of the two, by how much of a step is left over:", blend...),
	},
	{
		func(m moment) float64 { return m.current - m.leftover },
		advise("the blend runs backwards: `previous` and `current` are swapped, or it uses `1 - alpha`. An alpha of 0 must give `previous`:", blend[6:]...),
	},
	{
		func(m moment) float64 { return m.current + m.leftover + m.steps*m.step },
		advise("alpha is worked out before the steps, while the leftover still holds their time. Work it out after them:", blend[2:]...),
	},
	{
		func(m moment) float64 { return m.current - m.steps*(m.step-m.leftover) },
		advise("`previous` is saved once a frame, so the blend spans no step or several. Save it before each step:", blend[2:6]...),
	},
	{
		func(m moment) float64 { return m.current + m.step*m.leftover },
		advise("the blend uses the leftover in seconds, which is tiny. It needs the share of a step, from 0 to 1:", blend[6:]...),
	},
	{
		func(m moment) float64 { return m.current * m.leftover / m.step },
		advise("`previous` keeps its first value. Save it before each step:", blend[2:6]...),
	},
}

func judderCause(t *trial) Advice {
	frames := t.settled()
	draws := slices.DeleteFunc(slices.Clone(frames), func(f frame) bool { return !f.drew })
	if t.offTime() {
		return advise("the game does not keep time, which the speed rule explains.")
	}
	if len(draws) < len(frames) {
		return advise("only some frames draw, as when draw is inside the loop of steps. Draw in every frame, after the steps, with a blend of the last two:", blend...)
	}
	// A guess must explain most of the error.
	best := t.motionError() / 4
	cause := advise("what is drawn is not the game's position at the frame's time. Blend the last two positions that update returned, by the share of a step that is left over:", blend...)
	for _, wrong := range wrongBlends {
		if misfit := misfit(frames, wrong.draws); misfit < best-1e-6 {
			best, cause = misfit, wrong.cause
		}
	}
	return cause
}

// misfit says how far the frames' motion is from that of a wrong blend, as an RMS in ms.
func misfit(frames []frame, draws func(moment) float64) float64 {
	_, step := stepRange(frames)
	// The leftover is how far the game is behind the clock, beyond the least that it ever is.
	least := frames[0].time - frames[0].game
	for _, f := range frames {
		least = min(least, f.time-f.game)
	}
	off := func(f frame) float64 {
		return f.drawn.Seconds() - draws(moment{f.game.Seconds(), step.Seconds(), (f.time - f.game - least).Seconds(), float64(f.steps)})
	}
	squares := 0.0
	for i := 1; i < len(frames); i++ {
		change := 1000 * (off(frames[i]) - off(frames[i-1]))
		squares += change * change
	}
	return math.Sqrt(squares / float64(len(frames)-1))
}
