package judge

import (
	"math"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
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

// showsSlips reports even frames whose steps are drawn as they are.
func (e *Evidence) showsSlips() bool { return e.drewStepped && e.rhythm.near && e.uneven == 0 }

func flutter(e *Evidence) string {
	const often = 3
	// Rates that nearly fit slip one way only, and flutter slips back each time.
	return sayIf(e.showsSlips() && min(e.rhythm.late, e.rhythm.early) >= often,
		"the leftover sits on a step boundary, and tiny errors in the timestamps push it across and back. A step came late %v times, and early %v.", e.rhythm.late, e.rhythm.early)
}

// beat finds a frame rate and a step rate that nearly fit, so that one slips past the other.
func beat(e *Evidence) string {
	r, frameRate := &e.rhythm, ratio(1, e.FrameTimes.Median().Seconds())
	slipsASecond := e.Settings.StepsPerSecond()*float64(r.frames) - frameRate*float64(r.steps)
	expected, seen, what := slipsASecond*e.Measures.Whole.Real.Seconds(), float64(r.early-r.late), "an extra step"
	if slipsASecond < 0 {
		expected, seen, what = -expected, -seen, "a step too few"
	}
	return sayIf(e.showsSlips() && seen >= 1 && expected >= 0.25 && math.Abs(seen-expected) <= 1+expected/4,
		"%v frames a second slip past %v steps, so every %v a frame runs %v.",
		words.Number(frameRate, 2), words.Number(e.Settings.StepsPerSecond(), 2), seconds(1/math.Abs(slipsASecond)), what)
}
