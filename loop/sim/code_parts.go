package sim

import (
	"fmt"
	"time"

	"github.com/hitchlab/hitchlab/loop/words"
)

// This file has the lines that several loops' code has in common.

// script adds the lines that set a loop up, and opens its frame.
func (l *listing) script(setup ...string) {
	l.plain(setup...)
	l.open(CodePlain, "while True:", "", true)
}

func (l *listing) stepSetup() string { return "step = 1 / " + words.Exact(l.StepRate) }

func (l *listing) scaleSetup() string {
	return textIf(l.Scale() != 1, "scale = "+words.Exact(l.Scale()))
}

const sinceLast = "now - last"

// scaled leaves the time scale out while it does nothing.
func (l *listing) scaled(delta string) string {
	return either(l.Scale() == 1, delta, either(delta == sinceLast, "("+delta+")", delta)+" * scale")
}

// elapsed is the real time that a frame counts.
func (l *listing) elapsed() string {
	delta := either(l.MaxFrameDelta > 0, "min("+sinceLast+", "+words.Exact(l.MaxFrameDelta.Seconds())+")", sinceLast)
	return either(l.Snap > 0, "snap("+delta+")", delta)
}

func (l *listing) wait() {
	// The machine does the limiter's sleep for a script, so it is only a remark.
	limited := l.FrameLimit > 0
	l.plain(textIf(limited, "# the frame limit: "+limiterCode[l.Limiter]))
	l.add(CodeWait, "now = wait_for_frame()", either(limited, "slept "+l.ms(l.Limited+l.Overslept), l.ms(l.RawDelta)+" later"))
}

// delta begins a frame that has more to do with its length than to add it up.
func (l *listing) delta() {
	l.wait()
	if text := "delta = " + l.elapsed(); l.MaxFrameDelta > 0 {
		l.add(CodeClamp, text, either(l.Clamped, "cut to "+l.ms(l.UnscaledDelta), "no clamp"))
	} else {
		l.plain(text)
	}
	l.plain("last = now")
	// A script reads its button where it needs it.
	if l.Reading == PerFrame && l.Kind().engine != nil {
		l.add(CodePlain, "pressed = went_down_this_frame()", fmt.Sprint(l.Presses.Count > 0))
	}
}

// toSpend is the game time that the frame's own steps are paid from.
func (l *listing) toSpend() time.Duration {
	return l.Carried + l.Shift + l.FrameDelta - time.Duration(l.SingleSteps)*l.FixedDelta
}

func (l *listing) count(delta string) {
	carried, sum := l.CarriedIn(), l.toSpend()
	l.add(CodeCount, "leftover += "+l.scaled(delta), l.figures(carried)+" + "+l.figures(sum-carried)+" = "+l.ms(sum))
}

// leftAfter returns the leftover once so many steps are paid for.
func (l *listing) leftAfter(steps int) time.Duration {
	return max(0, l.toSpend()-round(float64(steps)*second/l.StepRate))
}

// openWhile asks whether the leftover pays for another step, and whatever else the loop asks.
func (l *listing) openWhile(also string) {
	paid := l.turn >= l.Owed
	test := textIf(paid && l.turn > 0, "in the end ") + l.figures(l.leftAfter(l.turn)) + either(paid, " < ", " >= ") + l.figures(l.FixedDelta)
	l.open(CodeTest, "while leftover >= step"+also+":", test, l.LoopSteps() > 0)
}

// update is the line that runs a step.
func (l *listing) update(text string) {
	steps := l.LoopSteps()
	done := either(steps == 0, "no step", fmt.Sprint("ran ", steps))
	l.add(CodeStep, text, either(l.turn < steps, fmt.Sprintf("step %d of %d owed", l.turn+1, max(l.Owed, steps)), done))
}

// updateOnce is a frame's one update, of that length, and its draw.
func (l *listing) updateOnce(length, value string) {
	l.add(CodeStep, "current = update("+length+textIf(l.HasButton, ", pressed()")+")", value)
	l.draw("draw(current)", l.ms(l.DrawTime))
}

// drop is the line with which a step limit drops time.
func (l *listing) drop(text string) {
	l.add(CodeLimit, text, textIf(l.Panicked, "dropped "+l.ms(l.Dropped)))
}

func (l *listing) dropIf(condition, text string) {
	l.open(CodePlain, "if "+condition+":", "", l.Panicked)
	l.drop(text)
	l.close()
}

// draw ends a frame with its draw, and whatever stands around that.
func (l *listing) draw(call, value string) {
	l.stall()
	if value = either(l.Render, value, "draw skipped"); l.MaxFPS > 0 || l.HalfRate {
		l.block(CodeDraw, "if draw_is_due():", value, l.Render, call)
	} else {
		l.add(CodeDraw, call, value)
	}
	l.chores()
	if l.OnDemand {
		l.block(CodePlain, "if nothing_moves():", either(l.Sleeps, "asleep", "awake"), l.Sleeps, "last = wait_for_input()")
	}
}

func (l *listing) stall() {
	if l.Stall > 0 {
		l.add(CodeStall, "collect_garbage()", "stalled "+l.ms(l.Stall))
	}
}

func (l *listing) chores() {
	if l.Budget > 0 || l.Chores > 0 {
		l.block(CodeChores, either(l.Budget > 0, "while chores and budget_left():", "while chores:"), fmt.Sprint(l.Chores, " done"), l.Chores > 0, "do_chore()")
	}
}
