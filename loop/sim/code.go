package sim

import (
	"strconv"
	"time"
)

// CodeRole says what a line of a loop's code does to the diagram.
type CodeRole int

// The roles. A loop's lines from CodeTest to CodeStep run once for each step.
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
)

// CodeLine is a line of pseudo-code, with what it came to in one frame.
type CodeLine struct {
	Role        CodeRole
	Text, Value string
}

// Code returns the loop as it ran this frame, with only the guards that are
// on. turn is how many of the frame's steps have been run, for the values of
// the lines that repeat.
func (f *Frame) Code(turn int) []CodeLine { return f.Settings.Loop.Kind().code(f, turn) }

// LoopSteps returns the steps that the loop itself ran: all but the single steps.
func (f *Frame) LoopSteps() int { return f.Steps - f.SingleSteps }

// figure writes game time in ms, with enough decimals to tell steps apart.
func (f *Frame) figure(d time.Duration) string {
	decimals := 1
	if f.FixedDelta < 2*time.Millisecond {
		decimals = 3
	}
	return strconv.FormatFloat(float64(d)/millisecond, 'f', decimals, 64)
}

func (f *Frame) inMs(d time.Duration) string { return f.figure(d) + " ms" }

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

// scaledDelta leaves the time scale out while it does nothing.
func (f *Frame) scaledDelta() string {
	if f.Scale() == 1 {
		return "delta"
	}
	return "delta * scale"
}

func (f *Frame) waitCode() CodeLine {
	return CodeLine{CodeWait, "now = wait_for_frame()", "frame " + strconv.Itoa(f.Index)}
}

// deltaCode is how a loop that follows a display finds its frame's length.
func (f *Frame) deltaCode() []CodeLine {
	lines := []CodeLine{f.waitCode(), {CodePlain, "delta = now - last; last = now", f.inMs(f.RawDelta)}}
	if f.Settings.Reading == PerFrame {
		lines = append(lines, CodeLine{CodePlain, "pressed = went_down_this_frame()", strconv.FormatBool(f.Presses.Count > 0)})
	}
	if most := f.Settings.MaxFrameDelta; most > 0 {
		line := CodeLine{CodeClamp, "delta = min(delta, " + hitchAction.Show(float64(most)) + ")", "no clamp"}
		if f.Clamped {
			line.Value = "cut to " + f.inMs(f.UnscaledDelta)
		}
		lines = append(lines, line)
	}
	if f.Settings.Snap > 0 {
		lines = append(lines, CodeLine{CodePlain, "delta = snap(delta, refresh_period)", f.inMs(f.UnscaledDelta)})
	}
	return lines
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
	if s.MaxFPS > 0 || s.HalfRate {
		call = "if draw_is_due(): " + call
	}
	if !f.Render {
		value = "draw skipped"
	}
	lines := append([]CodeLine{{CodeDraw, call, value}}, f.choresCode()...)
	if s.OnDemand {
		line := CodeLine{CodePlain, "if nothing_moves(): last = wait_for_input()", "awake"}
		if f.Sleeps {
			line.Value = "asleep"
		}
		lines = append(lines, line)
	}
	return lines
}

func (f *Frame) choresCode() []CodeLine {
	done := strconv.Itoa(f.Chores) + " done"
	switch {
	case f.Settings.Budget > 0:
		return []CodeLine{{CodeChores, "while chores and budget_left(): do_chore()", done}}
	case f.Chores > 0:
		return []CodeLine{{CodeChores, "while chores: do_chore()", done}}
	}
	return nil
}

// stepValue goes beside the line that runs a step.
func (f *Frame) stepValue(turn int) string {
	switch steps := f.LoopSteps(); {
	case turn < steps:
		return "step " + strconv.Itoa(turn+1) + " of " + strconv.Itoa(max(f.Owed, steps)) + " owed"
	case steps == 0:
		return "no step"
	default:
		return "ran " + strconv.Itoa(steps)
	}
}
