package sim

import (
	"math"

	"github.com/hitchlab/hitchlab/loop/words"
)

// accumulatorCode writes the accumulator as a script, with its mistake if it has one.
func accumulatorCode(l *listing) {
	blends, latches, pressed := l.Drawing != Stepped, l.HasButton && l.Reading == Latched, l.Presses.Count > 0
	start := either(l.StartLeftover == 0, "0", either(l.StartLeftover == 0.5, "step / 2", "step * "+words.Exact(l.StartLeftover)))
	unlatch := textIf(latches, "waiting = False")
	l.script(l.stepSetup(), l.scaleSetup(), "leftover = "+start, textIf(blends, "previous = 0"), "current = 0", unlatch, "last = clock()")
	l.wait()
	l.count(l.elapsed())
	l.plain("last = now")

	// A press is latched until a step takes it, or kept for this frame only.
	jump := ""
	if latches {
		l.block(CodePlain, "if pressed():", textIf(pressed, "pressed"), pressed, "waiting = True")
		jump = ", waiting"
	} else if l.Reading == PerFrame {
		l.add(CodePlain, "jump = pressed()", textIf(pressed, "pressed"))
		jump = ", jump"
	}
	const alpha = "alpha = leftover / step"
	if l.Mistake == EarlyAlpha {
		l.add(CodePlain, alpha, l.alphaFigure())
	}
	l.accumulatorSteps("current = update(step"+jump+")", unlatch)
	if l.Mistake == ClearLeftover {
		l.add(CodeLimit, "leftover = 0", "dropped "+l.ms(l.Dropped))
	}
	if blends && l.Mistake != EarlyAlpha {
		l.add(CodePlain, alpha, l.alphaFigure())
	}
	switch l.Drawing {
	case Stepped:
		l.draw("draw(current)", "the newest step")
	case Extrapolated:
		l.draw("draw(current + (current - previous) * alpha)", l.ms(l.FixedDelta-l.DrawDelay())+" on")
	default:
		l.draw("draw(previous + (current - previous) * alpha)", "")
	}
}

// accumulatorSteps runs steps for as long as the leftover pays, and the step limit allows.
func (l *listing) accumulatorSteps(update, unlatch string) {
	limited := l.MaxSteps > 0
	l.plain(textIf(limited, "steps = 0"))
	if l.Mistake == IfForWhile {
		l.open(CodePlain, "if leftover >= step:", l.ms(l.Carried+l.FrameDelta), l.LoopSteps() > 0)
	} else {
		// As in package loop, fast-forward raises the limit.
		l.openWhile(textIf(limited, " and steps < "+words.Exact(math.Ceil(float64(l.MaxSteps)*max(l.Scale(), 1)-1e-9))))
	}
	l.plain(textIf(l.Drawing != Stepped, "previous = current"))
	l.update(update)
	l.plain(unlatch)
	l.add(CodePlain, "leftover -= step", textIf(l.turn < l.LoopSteps(), l.ms(l.leftAfter(l.turn+1))+" left"))
	l.plain(textIf(limited, "steps += 1"))
	l.close()
	if limited {
		l.dropIf("leftover >= step", either(l.PanicKeepsFraction, "leftover %= step", "leftover = step / 2"))
	}
}
