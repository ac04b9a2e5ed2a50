package sim

import (
	"fmt"
	"slices"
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
	// Skipped marks a line that the frame did not run.
	Skipped bool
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

// block indents lines under a head, and leaves out those with no text.
func block(head CodeLine, ran bool, body ...CodeLine) []CodeLine {
	lines := []CodeLine{head}
	for _, line := range body {
		if line.Text != "" {
			line.Text, line.Skipped = "    "+line.Text, line.Skipped || !ran
			lines = append(lines, line)
		}
	}
	return lines
}

// ifCode puts a line under a condition. The head gives the if its role and its value.
func ifCode(head CodeLine, condition string, holds bool, then CodeLine) []CodeLine {
	head.Text = "if " + condition + ":"
	return block(head, holds, then)
}

// scaledCode leaves the time scale out while it does nothing.
func (f *Frame) scaledCode(delta string) string {
	if f.Scale() == 1 {
		return delta
	}
	return either(delta == sinceLast, "("+delta+")", delta) + " * scale"
}

func (f *Frame) waitCode() []CodeLine {
	wait := CodeLine{Role: CodeWait, Text: "now = wait_for_frame()", Value: f.inMs(f.RawDelta) + " later"}
	if f.Settings.FrameLimit == 0 {
		return []CodeLine{wait}
	}
	// The machine does the limiter's sleep for a script, so it is only a remark.
	wait.Value = "slept " + f.inMs(f.Limited+f.Overslept)
	return []CodeLine{{Text: "# the frame limit: " + limiterCode[f.Settings.Limiter]}, wait}
}

const sinceLast = "now - last"

// elapsed is the real time that a frame counts.
func (f *Frame) elapsed() string {
	delta := sinceLast
	if most := f.Settings.MaxFrameDelta; most > 0 {
		delta = "min(" + delta + ", " + words.Exact(most.Seconds()) + ")"
	}
	return either(f.Settings.Snap > 0, "snap("+delta+")", delta)
}

// deltaCode begins a frame that has more to do with its length than to add it up.
func (f *Frame) deltaCode() []CodeLine {
	delta := CodeLine{Text: "delta = " + f.elapsed()}
	if f.Settings.MaxFrameDelta > 0 {
		delta.Role, delta.Value = CodeClamp, either(f.Clamped, "cut to "+f.inMs(f.UnscaledDelta), "no clamp")
	}
	lines := append(f.waitCode(), delta, CodeLine{Text: "last = now"})
	// A script reads its button where it needs it.
	if f.Settings.Reading == PerFrame && f.Kind().engine != nil {
		lines = append(lines, CodeLine{Text: "pressed = went_down_this_frame()", Value: strconv.FormatBool(f.Presses.Count > 0)})
	}
	return lines
}

// broughtIn is the game time that the frame's own steps are paid from.
func (f *Frame) broughtIn() time.Duration {
	return f.FrameDelta - time.Duration(f.SingleSteps)*f.FixedDelta
}

func (f *Frame) countCode(delta string) CodeLine {
	carried := f.CarriedIn()
	in := f.Carried + f.Shift + f.broughtIn() - carried
	return CodeLine{Role: CodeCount, Text: "leftover += " + f.scaledCode(delta), Value: f.inFigures(carried) + " + " + f.inFigures(in) + " = " + f.inMs(carried+in)}
}

// leftAfter returns the leftover once so many steps are paid for.
func (f *Frame) leftAfter(steps int) time.Duration {
	return max(0, f.Carried+f.Shift+f.broughtIn()-round(float64(steps)*second/f.Settings.StepRate))
}

// whileCode asks whether the leftover pays for another step.
func (f *Frame) whileCode(turn int) CodeLine {
	test := f.inFigures(f.leftAfter(turn)) + either(turn < f.Owed, " >= ", " < ") + f.inFigures(f.FixedDelta)
	return CodeLine{Role: CodeTest, Text: "while leftover >= step:", Value: textIf(turn > 0 && turn >= f.Owed, "in the end ") + test}
}

func (f *Frame) payCode(turn int) CodeLine {
	return CodeLine{Text: "leftover -= step", Value: textIf(turn < f.LoopSteps(), f.inMs(f.leftAfter(turn+1))+" left")}
}

// dropCode is the line with which a step limit drops time.
func (f *Frame) dropCode(text string) CodeLine {
	return CodeLine{Role: CodeLimit, Text: text, Value: textIf(f.Panicked, "dropped "+f.inMs(f.Dropped))}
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
	draw := []CodeLine{{Role: CodeDraw, Text: call, Value: either(f.Render, value, "draw skipped")}}
	if s.MaxFPS > 0 || s.HalfRate {
		draw = ifCode(draw[0], "draw_is_due()", f.Render, CodeLine{Text: call})
	}
	lines := f.aroundDraw(draw)
	if s.OnDemand {
		lines = append(lines, ifCode(CodeLine{Value: either(f.Sleeps, "asleep", "awake")}, "nothing_moves()", f.Sleeps, CodeLine{Text: "last = wait_for_input()"})...)
	}
	return lines
}

// aroundDraw puts the frame's stall before its draw, and its chores after.
func (f *Frame) aroundDraw(lines []CodeLine) []CodeLine {
	if f.Stall > 0 {
		lines = slices.Insert(lines, 0, CodeLine{Role: CodeStall, Text: "collect_garbage()", Value: "stalled " + f.inMs(f.Stall)})
	}
	if budget := f.Settings.Budget > 0; budget || f.Chores > 0 {
		head := CodeLine{Role: CodeChores, Text: either(budget, "while chores and budget_left():", "while chores:"), Value: strconv.Itoa(f.Chores) + " done"}
		lines = append(lines, block(head, f.Chores > 0, CodeLine{Text: "do_chore()"})...)
	}
	return lines
}

// updateCode is the line that runs a step.
func (f *Frame) updateCode(turn int, text string) CodeLine {
	steps := f.LoopSteps()
	value := either(steps == 0, "no step", "ran "+strconv.Itoa(steps))
	if turn < steps {
		value = fmt.Sprintf("step %d of %d owed", turn+1, max(f.Owed, steps))
	}
	return CodeLine{Role: CodeStep, Text: text, Value: value}
}
