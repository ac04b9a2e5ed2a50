package sim

import (
	"math"
	"strconv"
	"strings"
)

// accumulatorCode writes the accumulator as a script, with its mistake if it has one.
func accumulatorCode(f *Frame, turn int) []CodeLine {
	s := f.Settings
	count, alpha := f.countCode(), CodeLine{CodePlain, "alpha = leftover / step", f.alphaFigure()}
	if s.MaxSteps > 0 {
		count.Text += "; steps = 0"
	}
	before, after := []CodeLine{f.buttonCode(), count}, []CodeLine{alpha}
	switch s.Mistake {
	case ClearLeftover:
		after = []CodeLine{{CodeLimit, "leftover = 0", "dropped " + f.inMs(f.Dropped)}, alpha}
	case EarlyAlpha:
		before, after = append(before, alpha), nil
	}
	return f.script(f.accumulatorSetup(), f.deltaCode(), before, f.stepsCode(turn), after, f.blendCode())
}

func (f *Frame) accumulatorSetup() []string {
	s := f.Settings
	leftover := "step * " + literal(s.StartLeftover)
	switch s.StartLeftover {
	case 0:
		leftover = "0"
	case 0.5:
		leftover = "step / 2"
	}
	names := []string{"previous", "current"}
	if s.Drawing == Stepped {
		names = names[1:]
	}
	if s.Reading == Latched {
		names = append(names, "jumps")
	}
	zeros := strings.Join(names, ", ") + " = 0" + strings.Repeat(", 0", len(names)-1)
	return []string{f.stepSetup() + f.scaleSetup(), "leftover = " + leftover + "; last = clock()", zeros}
}

// buttonCode latches a press until a step takes it, or keeps it for this frame only.
func (f *Frame) buttonCode() CodeLine {
	line := CodeLine{CodePlain, "if pressed(): jumps += 1", ""}
	if f.Settings.Reading == PerFrame {
		line.Text = "jump = pressed()"
	}
	if f.Presses.Count > 0 {
		line.Value = "pressed"
	}
	return line
}

// stepsCode runs steps for as long as the leftover pays.
func (f *Frame) stepsCode(turn int) []CodeLine {
	s := f.Settings
	test := f.whileCode(turn)
	if s.Mistake == IfForWhile {
		test = CodeLine{CodePlain, "if leftover >= step:", f.inMs(f.Carried + f.FrameDelta)}
	}
	var body []CodeLine
	update, pay := "update(step, jump)", "leftover -= step"
	if s.MaxSteps > 0 {
		body, pay = append(body, f.limitCode(turn)), pay+"; steps += 1"
	}
	if s.Reading == Latched {
		update, pay = "update(step, jumps)", pay+"; jumps = max(0, jumps - 1)"
	}
	step := CodeLine{CodeStep, "previous = current; current = " + update, f.stepValue(turn)}
	if s.Drawing == Stepped {
		step.Text = "current = " + update
	}
	return append([]CodeLine{test}, indented(append(body, step, CodeLine{Text: pay})...)...)
}

func (f *Frame) limitCode(turn int) CodeLine {
	s := f.Settings
	// As in package loop, fast-forward raises the limit.
	limit := int(math.Ceil(float64(s.MaxSteps)*max(f.Scale(), 1) - 1e-9))
	keep := "leftover = step / 2"
	if s.PanicKeepsFraction {
		keep = "leftover %= step"
	}
	return f.dropCode(turn, "if steps == "+strconv.Itoa(limit)+": "+keep+"; break")
}

// blendCode draws between the last two steps, at the newest, or beyond it.
func (f *Frame) blendCode() []CodeLine {
	switch f.Settings.Drawing {
	case Stepped:
		return f.drawCode("draw(current, alpha)", "the newest step")
	case Extrapolated:
		return f.drawCode("draw(current + (current - previous) * alpha, alpha)", f.inMs(f.FixedDelta-f.DrawDelay())+" on")
	default:
		return f.drawCode("draw(previous + (current - previous) * alpha, alpha)", "")
	}
}
