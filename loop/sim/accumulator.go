package sim

import (
	"math"
	"slices"
	"strconv"
	"time"
)

var accumulatorKind = &Kind{
	Name: "accumulator", Rule: "Each frame runs as many whole steps as its time pays for.",
	Teaching: true, FollowsDisplay: true, Accumulates: true, CatchesUp: true,
	takes: []string{"time-scale", "max-frame-delta", "max-steps", "start-leftover", "panic-keeps", "snap", "mistake", "engine"},
	driver: framedDriver(func(s *Settings) stepper {
		return &accumulator{leftover: round(s.StartLeftover * second / s.StepRate)}
	}),
	code: accumulatorCode,
}

// accumulator takes the steps as package loop scheduled them.
type accumulator struct {
	leftover time.Duration
	mistake  Mistake // the last frame's
}

func (a *accumulator) guards(s *Settings) guards {
	return guards{clamp: s.MaxFrameDelta, snap: s.Snap, steps: s.MaxSteps}
}

func (a *accumulator) land(f *Frame) time.Duration {
	f.Carried = a.leftover
	if f.Settings.Mistake != NoMistake || a.mistake != NoMistake {
		a.mistaken(f)
	}
	a.leftover, a.mistake = f.Leftover, f.Settings.Mistake
	return f.FixedDelta - f.Leftover
}

func accumulatorCode(f *Frame, turn int) []CodeLine {
	count := f.countCode()
	test, step := f.whileCode(turn)
	if f.Settings.Mistake != NoMistake {
		return append(f.deltaCode(), mistakenCode(f, count, test, step)...)
	}
	body := []CodeLine{count, test, step}
	if f.Settings.MaxSteps > 0 {
		count.Text += "; steps = 0"
		step.Text += "; steps += 1"
		body = []CodeLine{count, test, limitCode(f, turn), step}
	}
	return slices.Concat(f.deltaCode(), body, f.leftoverDrawCode())
}

func limitCode(f *Frame, turn int) CodeLine {
	s := f.Settings
	// As in package loop, fast-forward raises the limit.
	limit := int(math.Ceil(float64(s.MaxSteps)*max(f.Scale(), 1) - 1e-9))
	keep := "leftover = step / 2"
	if s.PanicKeepsFraction {
		keep = "leftover %= step"
	}
	return f.dropCode(turn, "    if steps == "+strconv.Itoa(limit)+": "+keep+"; break")
}
