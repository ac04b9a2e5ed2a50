package judge

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// rhythm is the even pattern that steps come closest to: so many steps in so
// many frames, one of the two being 1. It counts the slips from that pattern.
type rhythm struct {
	steps, frames int
	// near says that the two rates nearly fit the pattern.
	near bool
	// late and early count the places that were a step short, and a step over.
	late, early int
	// since counts the frames after the last step, if counting says that no trouble came among them.
	since    int
	counting bool
}

func (r *rhythm) expect(stepsAFrame float64) {
	const slowest, nearSteps, nearFrames = 16, 0.1, 0.02
	r.steps, r.frames = max(1, int(math.Round(stepsAFrame))), int(max(1, min(math.Round(1/stepsAFrame), slowest)))
	off := math.Abs(stepsAFrame*float64(r.frames) - float64(r.steps))
	r.near, r.counting = off <= nearFrames || r.frames == 1 && off <= nearSteps, false
}

func (r *rhythm) see(f *sim.Frame, calm bool) {
	r.since, r.counting = r.since+1, calm && (r.counting || r.frames == 1)
	if f.Steps == 0 && r.frames > 1 {
		return
	}
	switch off := f.Steps*r.frames - r.since*r.steps; {
	case !r.counting || !r.near:
	case off < 0:
		r.late++
	case off > 0:
		r.early++
	}
	r.since, r.counting = 0, calm
}

// flutters reports steps that slip and slip back. Rates that nearly fit slip one way only.
func (r *rhythm) flutters() bool {
	const often = 3
	return min(r.late, r.early) >= often
}

// beat returns how often the steps slip past the frames, if the two rates account for the slips, or else 0.
func (e *Evidence) beat() time.Duration {
	r := &e.rhythm
	slipsASecond := e.Settings.StepsPerSecond()*float64(r.frames) - ratio(float64(r.steps), e.FrameTimes.Median().Seconds())
	expected, seen := slipsASecond*e.Whole.Real.Seconds(), float64(r.early-r.late)
	return onlyIf(seen*expected >= 0.25 && math.Abs(seen-expected) <= 1+math.Abs(expected)/4, seconds(1/math.Abs(slipsASecond)))
}
