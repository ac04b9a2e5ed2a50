package sim

import "time"

var lockstepKind = &Kind{
	Name: "lockstep", Rule: "Each frame runs one step, whatever the time.",
	Teaching: true, FollowsDisplay: true,
	newStepper: func(*Settings) stepper { return &lockstep{} },
	code: func(l *listing) {
		l.script(l.stepSetup(), "wait_for_frame()", "draw(0)")
		l.wait()
		l.updateOnce("step", l.ms(l.Stepped)+" for "+l.ms(l.RawDelta))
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
