package sim

import (
	"fmt"
	"math"
	"time"
)

// engineRules are an engine's own way of turning deltas into steps.
type engineRules interface {
	// advance takes a frame's raw delta, and sets its Owed and Steps. If the
	// engine smooths, clamps or drops time, it sets those fields too.
	advance(*Frame)
	// leftover returns the leftover to report, in steps.
	leftover(*Settings) float64
}

// engineStepper fills in a frame's ledger from an engine's rules.
type engineStepper struct {
	rules         engineRules
	carried       time.Duration
	game, stepped rounder
}

func (m *engineStepper) decideSteps(f *Frame) time.Duration {
	f.Owed, f.Steps, f.Panicked, f.Dropped = 0, 0, false, 0
	if f.Index > 0 && !f.Woke && f.Drift() > 0 {
		m.rules.advance(f)
	}
	step, left := f.Settings.gameStep(), m.rules.leftover(f.Settings)
	f.Steps += f.SingleSteps
	f.FixedDelta, f.Stepped = round(step), m.stepped.round(float64(f.Steps)*step)
	f.FrameDelta = m.game.round(float64(f.UnscaledDelta)*f.Scale() + float64(f.SingleSteps)*step)
	f.Carried, f.Leftover, f.Alpha = m.carried, round(left*step), min(left, math.Nextafter(1, 0))
	// Whatever moved the reported leftover, besides the time that came and went.
	f.Shift = f.Leftover + f.Stepped + f.Dropped - f.Carried - f.FrameDelta
	m.carried = f.Leftover
	return f.FixedDelta - f.Leftover
}

// openFor opens a block of steps whose number was chosen beforehand.
func (l *listing) openFor(count string) {
	l.open(CodeTest, "for i in range("+count+"):", fmt.Sprint(l.LoopSteps()-l.turn, " to go"), l.LoopSteps() > 0)
}

// engineStep fills the block that is open with a step, and closes it.
func (l *listing) engineStep() {
	l.update("update(step)")
	l.plain("leftover -= step")
	l.close()
}

func (l *listing) engineDraw() {
	switch l.Drawing {
	case Stepped:
		l.draw("draw(state)", "the newest step")
	case Extrapolated:
		l.draw("draw(state + speed * leftover)", l.ms(l.Leftover)+" on")
	default:
		l.draw("draw(alpha = leftover / step)", l.alphaFigure())
	}
}
