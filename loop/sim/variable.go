package sim

import (
	"slices"
	"time"
)

var variableKind = &Kind{
	Name: "variable", Rule: "Each frame runs one update, as long as the frame.",
	Teaching: true, FollowsDisplay: true, Stretches: true,
	takes:  []string{"time-scale", "max-frame-delta", "snap"},
	driver: framedDriver(func(*Settings) stepper { return variable{} }),
	code: func(f *Frame, _ int) []CodeLine {
		update := CodeLine{CodeStep, "update(" + f.scaledDelta() + ")", f.inMs(f.Stepped)}
		return slices.Concat(f.deltaCode(), []CodeLine{update}, f.drawCode("draw()", f.inMs(f.DrawTime)))
	},
}

type variable struct{}

func (variable) guards(s *Settings) guards { return guards{clamp: s.MaxFrameDelta, snap: s.Snap} }

func (variable) land(f *Frame) time.Duration {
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
