package sim

import "time"

var variableKind = &Kind{
	Name: "variable", Rule: "Each frame runs one update, as long as the frame.",
	Teaching: true, FollowsDisplay: true, Stretches: true,
	newStepper: func(*Settings) stepper { return variable{} },
	code: func(l *listing) {
		l.script(l.scaleSetup(), "last = wait_for_frame()", "draw(0)")
		l.delta()
		l.updateOnce(l.scaled("delta"), l.ms(l.Stepped))
	},
}

type variable struct{}

func (variable) decideSteps(f *Frame) time.Duration {
	stepOnce(f)
	f.Stepped = f.FrameDelta
	return 0
}

// stepOnce puts one step in the place of the accumulator's. Frame 0 and a
// paused frame run none.
func stepOnce(f *Frame) {
	f.Owed, f.Leftover, f.Alpha, f.Shift = 0, 0, 0, 0
	f.Steps = f.SingleSteps
	if f.Index > 0 && f.Scale() > 0 {
		f.Steps++
	}
}
