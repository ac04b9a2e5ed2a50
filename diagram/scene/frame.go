package scene

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// ClampBeat returns the end of the clamp, which comes before any smoothing.
func ClampBeat(f *sim.Frame) Beat {
	if Smoothing(f) != 0 {
		return Beat{Stage: Cutting, MovesLeft: 1}
	}
	return Beat{Stage: Cutting}
}

// Smoothing returns the real time that an engine held back from a frame, or if
// it is negative, gave back. It is 0 where the ring makes no move for it. In a
// user's loop, it is negative for a gain and positive for a gain lost again.
func Smoothing(f *sim.Frame) time.Duration {
	if f.Settings.Loop.Kind().Engine == nil && f.Own == nil || f.Drift() == 0 {
		return 0
	}
	for _, m := range f.AppendMoves(make([]sim.Move, 0, mostMoves)) {
		if m.Kind == sim.MoveSmooth {
			return time.Duration((m.To - m.From) / f.Drift() * float64(time.Second))
		}
	}
	return 0
}

// usualOwed is how much of a long gap the axis holds for a user's loop, which
// has no setting that says how much it will make up.
const usualOwed = 250 * time.Millisecond

// LossStage returns the stage in which the ring crosses the time that a frame lost.
func LossStage(f *sim.Frame) Stage {
	if f.Own != nil && makes(f, sim.MoveLose) {
		return Cutting
	}
	return Dropping
}

// makes reports whether a frame has a move of that kind.
func makes(f *sim.Frame, kind sim.MoveKind) bool {
	var buffer [mostMoves]sim.Move
	for _, m := range f.AppendMoves(buffer[:0]) {
		if m.Kind == kind {
			return true
		}
	}
	return false
}

// StepsOwed returns the steps that the picture counts before the ring hops.
func StepsOwed(f *sim.Frame) int {
	owed := f.Owed
	if LossStage(f) == Cutting {
		owed = max(0, int(f.InSteps(f.Carried+f.FrameDelta-f.Dropped)+NearlyWhole))
	}
	if owed == f.Steps+1 && JustShort(f) {
		return f.Steps
	}
	return owed
}

// JustShort reports a leftover that the loop's own rounding left a hair under a step.
func JustShort(f *sim.Frame) bool {
	return f.Own != nil && math.Abs(f.InSteps(f.Leftover)-1) < NearlyWhole
}

// ownSpan returns the game time that the axis needs for a frame's hops, and
// for the loss that follows them.
func ownSpan(f *Record) time.Duration {
	if f == nil {
		return 0
	}
	if LossStage(&f.Frame) == Cutting {
		return f.Stepped
	}
	return f.Stepped + f.Dropped
}

// NearlyWhole is how far rounding may leave a step short that the loop counts as whole.
const NearlyWhole = 1e-4
