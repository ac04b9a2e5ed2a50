package sim

import (
	"math"
	"strconv"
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

func startEngine(newRules func() engineRules) func(*Run, *Scenario) error {
	return func(r *Run, _ *Scenario) error {
		rules := newRules()
		return r.startFramed(&engineStepper{rules: rules, carried: round(rules.leftover(r.settings) * r.settings.gameStep())})
	}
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

// engineStepsCode runs an engine's steps under a head.
func (f *Frame) engineStepsCode(turn int, head CodeLine) []CodeLine {
	return block(head, f.LoopSteps() > 0, f.updateCode(turn, "update(step)"), CodeLine{Text: "leftover -= step"})
}

// chosenStepsCode runs steps whose number was chosen beforehand.
func (f *Frame) chosenStepsCode(turn int, count string) []CodeLine {
	return f.engineStepsCode(turn, CodeLine{Role: CodeTest, Text: "for i in range(" + count + "):", Value: strconv.Itoa(f.LoopSteps()-turn) + " to go"})
}
