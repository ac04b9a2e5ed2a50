package sim

import "time"

var lockstepKind = &Kind{
	Name: "lockstep", Rule: "Each frame runs one step, whatever the time.",
	Teaching: true, FollowsDisplay: true,
	start: func(r *Run, _ *Scenario) error { return r.startFramed(&lockstep{}) },
	code: func(f *Frame, _ int) []CodeLine {
		setup := []string{f.stepSetup(), "wait_for_frame()", "draw(0)"}
		return f.script(setup, f.waitCode(), f.advanceCode("step", f.inMs(f.Stepped)+" for "+f.inMs(f.RawDelta)))
	},
}

type lockstep struct {
	lead    time.Duration // how far it has run from the clock
	stepped rounder
}

func (l *lockstep) decideSteps(f *Frame) time.Duration {
	stepOnce(f)
	f.Stepped = l.stepped.round(float64(min(f.Steps, mostSteps)) * second / f.Settings.StepRate)
	l.lead += f.Stepped - f.FrameDelta
	return l.lead
}
