package sim

import (
	"math"
	"slices"

	"github.com/hitchlab/hitchlab/loop/words"
)

// accumulatorCode writes the accumulator as a script, with its mistake if it has one.
func accumulatorCode(f *Frame, turn int) []CodeLine {
	s := f.Settings
	before := slices.Concat(f.waitCode(), []CodeLine{f.countCode(f.elapsed()), {Text: "last = now"}}, f.buttonCode())
	var after []CodeLine
	switch alpha := (CodeLine{Text: "alpha = leftover / step", Value: f.alphaFigure()}); {
	case s.Mistake == EarlyAlpha:
		before = append(before, alpha)
	case s.Drawing != Stepped:
		after = append(after, alpha)
	}
	if s.Mistake == ClearLeftover {
		after = slices.Insert(after, 0, CodeLine{Role: CodeLimit, Text: "leftover = 0", Value: "dropped " + f.inMs(f.Dropped)})
	}
	return f.script(f.accumulatorSetup(), before, f.stepsCode(turn), after, f.blendCode())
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
	return []string{
		f.stepSetup(), f.scaleSetup(), "leftover = " + leftover, textIf(s.Drawing != Stepped, "previous = 0"), "current = 0",
		textIf(f.latches(), "waiting = False"), "last = clock()",
	}
}

func (f *Frame) latches() bool { return f.HasButton && f.Settings.Reading == Latched }

// buttonCode latches a press until a step takes it, or keeps it for this frame only.
func (f *Frame) buttonCode() []CodeLine {
	pressed := f.Presses.Count > 0
	switch {
	case f.latches():
		return ifCode(CodeLine{Value: textIf(pressed, "pressed")}, "pressed()", pressed, CodeLine{Text: "waiting = True"})
	case f.Settings.Reading == PerFrame:
		return []CodeLine{{Text: "jump = pressed()", Value: textIf(pressed, "pressed")}}
	}
	return nil
}

// stepsCode runs steps for as long as the leftover pays, and the step limit allows.
func (f *Frame) stepsCode(turn int) []CodeLine {
	s := f.Settings
	test, limited := f.whileCode(turn), s.MaxSteps > 0
	// As in package loop, fast-forward raises the limit.
	limit := words.Exact(math.Ceil(float64(s.MaxSteps)*max(f.Scale(), 1) - 1e-9))
	switch {
	case s.Mistake == IfForWhile:
		test = CodeLine{Text: "if leftover >= step:", Value: f.inMs(f.Carried + f.FrameDelta)}
	case limited:
		test.Text = "while leftover >= step and steps < " + limit + ":"
	}
	jump := either(f.latches(), ", waiting", textIf(s.Reading == PerFrame, ", jump"))
	steps := block(test, f.LoopSteps() > 0,
		CodeLine{Text: textIf(s.Drawing != Stepped, "previous = current")},
		f.updateCode(turn, "current = update(step"+jump+")"),
		CodeLine{Text: textIf(f.latches(), "waiting = False")},
		f.payCode(turn),
		CodeLine{Text: textIf(limited, "steps += 1")})
	if !limited {
		return steps
	}
	drop := f.dropCode(either(s.PanicKeepsFraction, "leftover %= step", "leftover = step / 2"))
	return slices.Concat([]CodeLine{{Text: "steps = 0"}}, steps, ifCode(CodeLine{}, "leftover >= step", f.Panicked, drop))
}

// blendCode draws between the last two steps, at the newest, or beyond it.
func (f *Frame) blendCode() []CodeLine {
	switch f.Settings.Drawing {
	case Stepped:
		return f.drawCode("draw(current)", "the newest step")
	case Extrapolated:
		return f.drawCode("draw(current + (current - previous) * alpha)", f.inMs(f.FixedDelta-f.DrawDelay())+" on")
	default:
		return f.drawCode("draw(previous + (current - previous) * alpha)", "")
	}
}
