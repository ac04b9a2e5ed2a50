package diagram

import (
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// smoothing returns the real time that an engine held back from a frame, or if
// it is negative, gave back. It is 0 where the ring makes no move for it.
func smoothing(f *sim.Frame) time.Duration {
	if f.Settings.Loop.Kind().Engine == nil || f.Drift() == 0 {
		return 0
	}
	for _, m := range f.AppendMoves(make([]sim.Move, 0, mostMoves)) {
		if m.Kind == sim.MoveSmooth {
			return time.Duration((m.To - m.From) / f.Drift() * float64(time.Second))
		}
	}
	return 0
}

func smoothingName(m sim.Move) string {
	if m.To > m.From {
		return "held back"
	}
	return "given back"
}

// keptByClamp returns the real time that the clamp let through.
func keptByClamp(f *sim.Frame) time.Duration { return f.RawDelta - f.ClampedOff() }

func smoothingCaption(f *sim.Frame) string {
	held := smoothing(f)
	if held > 0 {
		return "Smoothing holds back " + length(held) + " of " + length(keptByClamp(f)) + " for later frames, so " + length(max(0, keptByClamp(f)-held)) + " counts."
	}
	return "Smoothing adds " + length(-held) + " from other frames to " + length(keptByClamp(f)) + ", so " + length(keptByClamp(f)-held) + " counts."
}

// keepsAWholeStep reports an engine that has the time for one more step, and leaves it for later.
func keepsAWholeStep(f *sim.Frame) bool {
	return f.Alpha > 1-nearlyWhole && f.Settings.Loop.Kind().Engine != nil
}

// clampBeat returns the end of the clamp, which comes before any smoothing.
func clampBeat(f *sim.Frame) Beat {
	if smoothing(f) != 0 {
		return Beat{Stage: Cutting, MovesLeft: 1}
	}
	return Beat{Stage: Cutting}
}
