package sim

import "time"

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
