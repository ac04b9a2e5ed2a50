package sim

import (
	"fmt"
	"strconv"
	"time"

	"github.com/hitchlab/hitchlab/loop/words"
)

// CodeRole says what a line of a loop's code does to the diagram.
type CodeRole int

// The roles. A CodeTest and the lines indented under it run once for each step.
const (
	CodePlain CodeRole = iota
	CodeWait
	CodeClamp
	CodeCount // brings the frame's time in
	CodeTest
	CodeLimit
	CodeStep
	CodeDraw
	CodeChores
	CodeStall
	CodeSmooth
)

// CodeLine is a line of a loop's code, with what it came to in one frame.
type CodeLine struct {
	Role        CodeRole
	Text, Value string
}

// Code returns the loop as it ran this frame, with only the guards that are
// on. turn is how many of the frame's steps have been run, for the values of
// the lines that repeat. It is a script where [Settings.Listing] gives one, and
// otherwise has pseudo-code. The lines above the CodeWait only set the loop up.
func (f *Frame) Code(turn int) []CodeLine { return f.Kind().code(f, turn) }

// LoopSteps returns the steps that the loop itself ran: all but the single steps.
func (f *Frame) LoopSteps() int { return f.Steps - f.SingleSteps }

// inFigures writes game time in ms, with enough decimals to tell steps apart.
func (f *Frame) inFigures(d time.Duration) string {
	decimals := 1
	if f.FixedDelta < 2*time.Millisecond {
		decimals = 3
	}
	return strconv.FormatFloat(words.Ms(d), 'f', decimals, 64)
}

func (f *Frame) inMs(d time.Duration) string { return f.inFigures(d) + " ms" }

func (f *Frame) alphaFigure() string {
	return "alpha " + strconv.FormatFloat(f.alphaBelow(0.99), 'f', 2, 64)
}

// alphaBelow keeps an alpha under 1 from being rounded up to it.
func (f *Frame) alphaBelow(most float64) float64 {
	if f.Alpha < 1 {
		return min(f.Alpha, most)
	}
	return f.Alpha
}

// either chooses between two texts.
func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

// textIf returns the text while the condition holds, and otherwise "".
func textIf(holds bool, text string) string { return either(holds, text, "") }

// scaledDelta leaves the time scale out while it does nothing.
func (f *Frame) scaledDelta() string { return either(f.Scale() == 1, "delta", "delta * scale") }

func (f *Frame) waitCode() CodeLine {
	line := CodeLine{CodeWait, "now = wait_for_frame()", "frame " + strconv.Itoa(f.Index)}
	if f.Settings.FrameLimit > 0 {
		line.Text = limiterCode[f.Settings.Limiter] + "; " + line.Text
		line.Value = "slept " + f.inMs(f.Limited+f.Overslept)
	}
	return line
}

// deltaCode is how a loop that follows a display finds its frame's length.
func (f *Frame) deltaCode() []CodeLine {
	lines := []CodeLine{f.waitCode(), {CodePlain, "delta = now - last; last = now", f.inMs(f.RawDelta)}}
	// A script reads its button where it needs it.
	if f.Settings.Reading == PerFrame && f.Kind().engine != nil {
		lines = append(lines, CodeLine{CodePlain, "pressed = went_down_this_frame()", strconv.FormatBool(f.Presses.Count > 0)})
	}
	if most := f.Settings.MaxFrameDelta; most > 0 {
		cut := either(f.Clamped, "cut to "+f.inMs(f.UnscaledDelta), "no clamp")
		lines = append(lines, CodeLine{CodeClamp, "delta = min(delta, " + words.Exact(most.Seconds()) + ")", cut})
	}
	if f.Settings.Snap > 0 {
		lines = append(lines, CodeLine{CodePlain, "delta = snap(delta, refresh_period)", f.inMs(f.UnscaledDelta)})
	}
	return lines
}

// broughtIn is the game time that the frame's own steps are paid from.
func (f *Frame) broughtIn() time.Duration {
	return f.FrameDelta - time.Duration(f.SingleSteps)*f.FixedDelta
}

func (f *Frame) countCode() CodeLine {
	carried := f.CarriedIn()
	in := f.Carried + f.Shift + f.broughtIn() - carried
	return CodeLine{CodeCount, "leftover += " + f.scaledDelta(), f.inFigures(carried) + " + " + f.inFigures(in) + " = " + f.inMs(carried+in)}
}

// whileCode asks whether the leftover pays for another step.
func (f *Frame) whileCode(turn int) CodeLine {
	left := max(0, f.Carried+f.Shift+f.broughtIn()-round(float64(turn)*second/f.Settings.StepRate))
	test := f.inFigures(left) + either(turn < f.Owed, " >= ", " < ") + f.inFigures(f.FixedDelta)
	return CodeLine{CodeTest, "while leftover >= step:", textIf(turn > 0 && turn >= f.Owed, "in the end ") + test}
}

// dropCode is a step limit, with what it dropped once it is reached.
func (f *Frame) dropCode(turn int, text string) CodeLine {
	return CodeLine{CodeLimit, text, textIf(f.Panicked && turn >= f.LoopSteps(), "dropped "+f.inMs(f.Dropped))}
}

// leftoverDrawCode is drawCode for a loop that can choose its drawing.
func (f *Frame) leftoverDrawCode() []CodeLine {
	switch f.Settings.Drawing {
	case Stepped:
		return f.drawCode("draw(state)", "the newest step")
	case Extrapolated:
		return f.drawCode("draw(state + speed * leftover)", f.inMs(f.Leftover)+" on")
	default:
		return f.drawCode("draw(alpha = leftover / step)", f.alphaFigure())
	}
}

// drawCode ends a frame with its draw, and whatever follows that.
func (f *Frame) drawCode(call, value string) []CodeLine {
	s := f.Settings
	lines := f.aroundDraw(CodeLine{CodeDraw, textIf(s.MaxFPS > 0 || s.HalfRate, "if draw_is_due(): ") + call, either(f.Render, value, "draw skipped")})
	if s.OnDemand {
		lines = append(lines, CodeLine{CodePlain, "if nothing_moves(): last = wait_for_input()", either(f.Sleeps, "asleep", "awake")})
	}
	return lines
}

// aroundDraw puts the frame's stall before its draw, and its chores after.
func (f *Frame) aroundDraw(draw CodeLine) (lines []CodeLine) {
	if f.Stall > 0 {
		lines = append(lines, CodeLine{CodeStall, "collect_garbage()", "stalled " + f.inMs(f.Stall)})
	}
	lines = append(lines, draw)
	if budget := f.Settings.Budget > 0; budget || f.Chores > 0 {
		text := either(budget, "while chores and budget_left(): do_chore()", "while chores: do_chore()")
		lines = append(lines, CodeLine{CodeChores, text, strconv.Itoa(f.Chores) + " done"})
	}
	return lines
}

// stepValue goes beside the line that runs a step.
func (f *Frame) stepValue(turn int) string {
	switch steps := f.LoopSteps(); {
	case turn < steps:
		return fmt.Sprintf("step %d of %d owed", turn+1, max(f.Owed, steps))
	case steps == 0:
		return "no step"
	default:
		return "ran " + strconv.Itoa(steps)
	}
}
