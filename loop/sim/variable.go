package sim

import "time"

var variableKind = &Kind{
	Name: "variable", Rule: "Each frame runs one update, as long as the frame.",
	Teaching: true, FollowsDisplay: true, Stretches: true,
	start: func(r *Run, _ *Scenario) error { return r.startFramed(variable{}) },
	code: func(f *Frame, _ int) []CodeLine {
		setup := []string{f.scaleSetup(), "last = wait_for_frame()", "draw(0)"}
		return f.script(setup, f.deltaCode(), f.advanceCode(f.scaledCode("delta"), f.inMs(f.Stepped)))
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
