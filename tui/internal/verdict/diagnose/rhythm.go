package diagnose

import (
	"fmt"
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/verdict/words"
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

// rhythmOf returns false if the frames are unsteady, or near no even pattern.
func rhythmOf(e *Evidence) (rhythm, bool) {
	const unsteady, nearSteps, nearFrames = 0.003, 0.1, 0.02
	s, m := e.Settings, &e.rhythm
	if e.changed || e.Paused > 0 || m.time == 0 || e.share(m.unsteady) > unsteady {
		return rhythm{}, false
	}
	r := rhythm{frameRate: float64(m.frames) / m.time.Seconds()}
	perFrame := s.StepsPerSecond() / r.frameRate
	r.steps, r.frames = max(1, int(math.Round(perFrame))), int(max(1, min(math.Round(1/perFrame), longestCadence)))
	r.drift = s.StepsPerSecond() - r.frameRate*float64(r.steps)/float64(r.frames)
	if r.frames > 1 {
		return r, r.frames < longestCadence && math.Abs(perFrame*float64(r.frames)-1) <= nearFrames
	}
	return r, math.Abs(perFrame-float64(r.steps)) <= nearSteps
}

// slips counts the places where the run was a step short of the pattern, and a step over.
func (r rhythm) slips(e *Evidence) (short, over int) {
	if r.frames > 1 {
		return e.rhythm.cadence[r.frames+1], e.rhythm.cadence[r.frames-1]
	}
	return e.StepsPerFrame.Count(r.steps - 1), e.StepsPerFrame.Count(r.steps + 1)
}

func (r rhythm) finding(id, title, detail string, remedies ...string) Finding {
	slips := func(e *Evidence) int {
		short, over := r.slips(e)
		return short + over
	}
	return Finding{
		ID: id, Title: title, Detail: detail, remedies: append(remedies, "drawing=interpolated"),
		harm:    func(e *Evidence) float64 { return float64(slips(e)) },
		figures: func(e *Evidence) string { return words.Count(slips(e), "step") + " out of rhythm, " + motionFigures(e) },
	}
}

// findRhythm finds uneven steps, which show only where they are drawn as they are.
func (c *inquiry) findRhythm() {
	e := c.rest
	if !e.drawings[sim.Stepped] || !e.Settings.Loop.Kind().Accumulates {
		return
	}
	r, steady := rhythmOf(e)
	if steady {
		c.findFlutter(r)
		c.findBeat(r)
	}
	// Where every frame should step alike, judder only follows from those two.
	follows := r.frames == 1 && has(c.found, "flutter", "beat")
	if m := e.Motion; m.Stepped() >= visibleError && m.Stepped() >= 1.5*m.Interpolated() && !follows {
		advice := "Draw with alpha."
		if lacks(e.Settings, "drawing") {
			advice = e.Settings.Engine().Name + " gives no alpha, so the game has to interpolate for itself."
		}
		c.report(Finding{
			ID: "judder", Title: "Judder", harm: motionError, figures: motionFigures, remedies: []string{"drawing=interpolated"},
			Detail: "pictures do not each get the same share of steps, and each shows the newest step as it is. " + advice,
		})
	}
}

func (c *inquiry) findFlutter(r rhythm) {
	const often = 3
	// A beat slips one way only, and flutter slips back each time.
	if short, over := r.slips(c.rest); min(short, over) >= often {
		detail := fmt.Sprintf("the leftover sits on a step boundary, and tiny errors in the timestamps push it across and back. A step came late %d times, and early %d.", short, over)
		c.report(r.finding("flutter", "Flutter", detail, "snap=2ms", "snap=4ms", "start-leftover=0.5", "jitter-fix=0.5"))
	}
}

func (c *inquiry) findBeat(r rhythm) {
	e := c.rest
	// The pattern slips each time that the drift adds up to one frame's share.
	beatsPerSecond := math.Abs(r.drift) * float64(r.frames)
	short, over := r.slips(e)
	what, net := "an extra step", over-short
	if r.drift < 0 {
		what, net = "a step too few", short-over
	}
	if net < 1 || beatsPerSecond*e.Real.Seconds() < 0.25 {
		return
	}
	detail := fmt.Sprintf("%s frames a second slip past %s steps, so every %s a frame runs %s.",
		words.Number(r.frameRate, 2), words.Number(e.Settings.StepsPerSecond(), 2), words.Length(seconds(1/beatsPerSecond)), what)
	c.report(r.finding("beat", "A beat", detail, "snap=2ms"))
}
