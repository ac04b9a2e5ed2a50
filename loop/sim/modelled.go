package sim

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"time"
)

// rules are an engine's own way of turning deltas into steps.
type rules interface {
	// advance takes a frame's raw delta, and sets its Owed and Steps, and
	// whatever else differs from a frame that is taken as it is.
	advance(*Frame)
	// leftover returns the leftover to report, in steps.
	leftover(*Settings) float64
}

// modelled keeps the books for an engine's rules.
type modelled struct {
	rules         rules
	carried       time.Duration
	sinceRender   time.Duration
	game, stepped rounder
}

func modelledDriver(newRules func() rules) func(*Run, source) (driver, error) {
	return framedDriver(func(s *Settings) stepper {
		r := newRules()
		return &modelled{rules: r, carried: round(r.leftover(s) * s.gameStep())}
	})
}

func (*modelled) guards(*Settings) guards { return guards{} }

func (m *modelled) land(f *Frame) time.Duration {
	f.Owed, f.Steps = 0, 0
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

	m.sinceRender += f.FrameDelta
	f.RenderDelta = m.sinceRender
	if f.Render {
		m.sinceRender = 0
	}
	return f.FixedDelta - f.Leftover
}

func confine[T cmp.Ordered](v, low, high T) T { return max(low, min(v, high)) }

// chosenStepsCode runs steps whose number was chosen beforehand, and draws.
func (f *Frame) chosenStepsCode(turn int, limit ...CodeLine) []CodeLine {
	return slices.Concat(
		[]CodeLine{{CodeTest, "while steps > 0:", strconv.Itoa(max(0, f.Owed-turn)) + " to go"}},
		limit,
		[]CodeLine{{CodeStep, "    update(step); leftover -= step; steps -= 1", f.stepValue(turn)}},
		f.leftoverDrawCode(),
	)
}
