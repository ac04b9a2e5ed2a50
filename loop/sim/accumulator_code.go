package sim

import (
	"fmt"
	"math"
	"strings"

	"github.com/hitchlab/hitchlab/loop/words"
)

// accumulatorCode writes the accumulator as a script, with its mistake if it has one.
func accumulatorCode(f *Frame, turn int) []CodeLine {
	s := f.Settings
	count, alpha := f.countCode(), CodeLine{CodePlain, "alpha = leftover / step", f.alphaFigure()}
	count.Text += textIf(s.MaxSteps > 0, "; steps = 0")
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
	leftover := "step * " + words.Exact(s.StartLeftover)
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
	return CodeLine{CodePlain, either(f.Settings.Reading == Latched, "if pressed(): jumps += 1", "jump = pressed()"), textIf(f.Presses.Count > 0, "pressed")}
}

// stepsCode runs steps for as long as the leftover pays.
func (f *Frame) stepsCode(turn int) []CodeLine {
	s := f.Settings
	test := f.whileCode(turn)
	if s.Mistake == IfForWhile {
		test = CodeLine{CodePlain, "if leftover >= step:", f.inMs(f.Carried + f.FrameDelta)}
	}
	var limit []CodeLine
	if s.MaxSteps > 0 {
		limit = append(limit, f.limitCode(turn))
	}
	latched := s.Reading == Latched
	step := textIf(s.Drawing != Stepped, "previous = current; ") + either(latched, "current = update(step, jumps)", "current = update(step, jump)")
	pay := "leftover -= step" + textIf(s.MaxSteps > 0, "; steps += 1") + textIf(latched, "; jumps = max(0, jumps - 1)")
	return append([]CodeLine{test}, indented(append(limit, CodeLine{CodeStep, step, f.stepValue(turn)}, CodeLine{Text: pay})...)...)
}

func (f *Frame) limitCode(turn int) CodeLine {
	// As in package loop, fast-forward raises the limit.
	limit := math.Ceil(float64(f.Settings.MaxSteps)*max(f.Scale(), 1) - 1e-9)
	keep := either(f.Settings.PanicKeepsFraction, "leftover %= step", "leftover = step / 2")
	return f.dropCode(turn, fmt.Sprintf("if steps == %.0f: %s; break", limit, keep))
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
