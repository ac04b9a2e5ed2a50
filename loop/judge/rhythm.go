package judge

import (
	"fmt"
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// longestCadence is the most frames per step whose pattern is followed.
const longestCadence = 16

// rhythmMeter follows the pace of frames and steps.
type rhythmMeter struct {
	frames, unsteady int
	time, lastGap    time.Duration
	// cadence counts how many frames apart the stepping frames were.
	cadence     [longestCadence + 1]int
	lastStepped int
}

func (m *rhythmMeter) see(f *sim.Frame) {
	if m.frames > 0 && 4*(f.Gap-m.lastGap).Abs() > m.lastGap {
		m.unsteady++
	}
	m.frames, m.time, m.lastGap = m.frames+1, m.time+f.Gap, f.Gap
	if f.Steps == 0 {
		return
	}
	if m.lastStepped > 0 {
		m.cadence[min(f.Index-m.lastStepped, longestCadence)]++
	}
	m.lastStepped = f.Index
}

// rhythm is the even pattern that a run's steps are close to: so many steps in
// so many frames, one of the two being 1.
type rhythm struct {
	steps, frames int
	frameRate     float64
	// drift is how many steps a second the run gains on that pattern.
	drift float64
}

// nearestRhythm returns the pattern that the steps come closest to at a frame rate.
func nearestRhythm(s *sim.Settings, frameRate float64) rhythm {
	perFrame := s.StepsPerSecond() / frameRate
	r := rhythm{frameRate: frameRate, steps: max(1, int(math.Round(perFrame))), frames: int(max(1, min(math.Round(1/perFrame), longestCadence)))}
	r.drift = s.StepsPerSecond() - frameRate*float64(r.steps)/float64(r.frames)
	return r
}

// steadyRhythm returns the pattern that the run keeps when nothing disturbs it.
// It returns false if the frames are unsteady, or near no even pattern.
func (c *inquiry) steadyRhythm(judged *Evidence) (rhythm, bool) {
	const unsteady, nearSteps, nearFrames = 0.003, 0.1, 0.02
	e := c.runs[withoutCauses]
	m, usual := &e.rhythm, e.FrameTimes.Median()
	otherRate := (judged.FrameTimes.Median() - usual).Abs() > usual/50
	if otherRate || e.changed || e.Paused > 0 || m.time == 0 || e.share(m.unsteady) > unsteady {
		return rhythm{}, false
	}
	r := nearestRhythm(e.Settings, float64(m.frames)/m.time.Seconds())
	perFrame := e.Settings.StepsPerSecond() / r.frameRate
	if r.frames > 1 {
		return r, r.frames < longestCadence && math.Abs(perFrame*float64(r.frames)-1) <= nearFrames
	}
	return r, math.Abs(perFrame-float64(r.steps)) <= nearSteps
}

// slips counts the places where the run was a step short of the pattern, and a step over.
func (r rhythm) slips(e *Evidence) (short, over int) {
	if r.frames > 1 {
		return e.rhythm.cadence[min(r.frames+1, longestCadence)], e.rhythm.cadence[r.frames-1]
	}
	return e.StepsPerFrame.Count(r.steps - 1), e.StepsPerFrame.Count(r.steps + 1)
}

// slips counts the steps that were out of the rhythm of a usual frame.
func (e *Evidence) slips() int {
	short, over := nearestRhythm(e.Settings, 1/max(e.FrameTimes.Median(), 1).Seconds()).slips(e)
	return short + over
}

// showsSteps reports that steps are drawn as they are. Only then do uneven ones show.
func (e *Evidence) showsSteps() bool { return e.drawings[sim.Stepped] && e.kind().Accumulates }

func flutter(c *inquiry, e *Evidence) string {
	const often = 3
	r, steady := c.steadyRhythm(e)
	// Rates that nearly fit slip one way only, and flutter slips back each time.
	short, over := r.slips(e)
	if !e.showsSteps() || !steady || min(short, over) < often {
		return ""
	}
	return fmt.Sprintf("the leftover sits on a step boundary, and tiny errors in the timestamps push it across and back. A step came late %d times, and early %d.", short, over)
}

// nearRates finds a frame rate and a step rate that nearly fit, so that one slips past the other.
func nearRates(c *inquiry, e *Evidence) string {
	r, steady := c.steadyRhythm(e)
	// The pattern slips each time that the drift adds up to one frame's share.
	slipsPerSecond := math.Abs(r.drift) * float64(r.frames)
	short, over := r.slips(e)
	what, net := "an extra step", over-short
	if r.drift < 0 {
		what, net = "a step too few", short-over
	}
	if !e.showsSteps() || !steady || net < 1 || slipsPerSecond*e.Real.Seconds() < 0.25 {
		return ""
	}
	return fmt.Sprintf("%s frames a second slip past %s steps, so every %s a frame runs %s.",
		words.Number(r.frameRate, 2), words.Number(e.Settings.StepsPerSecond(), 2), words.Length(seconds(1/slipsPerSecond)), what)
}

func judder(c *inquiry, e *Evidence) string {
	r, _ := c.steadyRhythm(e)
	// Where every frame should step alike, judder only follows from those two.
	follows := r.frames == 1 && has(c.found, "flutter", "beat")
	// A hitch adds to both errors, so they are compared without it.
	calm := c.runs[withoutCauses].Motion
	if !e.showsSteps() || follows || e.Motion.Stepped() < visibleError || calm.Stepped() < 1.5*calm.Interpolated() {
		return ""
	}
	return "pictures do not each get the same share of steps, and each shows the newest step as it is. " + howToInterpolate(e.Settings)
}
