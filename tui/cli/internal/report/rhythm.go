package report

import (
	"fmt"
	"math"
	"time"
)

// rhythm is the even pattern that a run's steps are close to: so many steps in
// so many frames, one of the two being 1.
type rhythm struct {
	steps, frames int
	frameRate     float64
	// drift is how many steps a second the run gains on that pattern.
	drift float64
}

// findRhythm returns false if the frames are unsteady or near no even pattern.
func findRhythm(e *evidence) (rhythm, bool) {
	const steady, nearSteps, nearFrames = 0.85, 0.2, 0.02
	s := e.settings
	if !s.Loop.Kind().Accumulates || e.changed || e.Paused > 0 || e.share(e.steadyFrames) < steady || e.steadyTime == 0 {
		return rhythm{}, false
	}
	r := rhythm{frameRate: float64(e.steadyFrames) / e.steadyTime.Seconds()}
	perFrame := s.StepRate * s.TimeScale / r.frameRate
	r.steps, r.frames = max(1, int(math.Round(perFrame))), int(max(1, min(math.Round(1/perFrame), longestCadence)))
	r.drift = s.StepRate*s.TimeScale - r.frameRate*float64(r.steps)/float64(r.frames)
	if r.frames > 1 {
		return r, r.frames < longestCadence && math.Abs(perFrame*float64(r.frames)-1) <= nearFrames
	}
	return r, math.Abs(perFrame-float64(r.steps)) <= nearSteps
}

// slips counts the places where the run was a step short of the pattern, and a step over.
func (r rhythm) slips(e *evidence) (short, over int) {
	if r.frames > 1 {
		return e.cadence[r.frames+1], e.cadence[r.frames-1]
	}
	return e.StepsPerFrame.Count(r.steps - 1), e.StepsPerFrame.Count(r.steps + 1)
}

func (r rhythm) finding(name, detail string, tries ...[]string) *finding {
	slips := func(e *evidence) int {
		short, over := r.slips(e)
		return short + over
	}
	return &finding{
		name: name, detail: detail, tries: tries,
		harm: func(e *evidence) float64 { return float64(slips(e)) },
		figures: func(e *evidence) string {
			return fmt.Sprintf("%s, game speed %s", count(slips(e), "uneven frame"), percent(e.GameSpeed()))
		},
	}
}

func findFlutter(e *evidence) *finding {
	const often = 3
	r, ok := findRhythm(e)
	if !ok {
		return nil
	}
	// A beat slips one way only, and flutter slips back each time.
	short, over := r.slips(e)
	if min(short, over) < often {
		return nil
	}
	detail := fmt.Sprintf("While the leftover is near a step boundary, small errors in the timestamps push it across and back: a step came late %d times and early %d times.", short, over)
	return r.finding("Flutter at a step boundary", detail, []string{"start-leftover=0.5"}, []string{"snap=2ms"}, []string{"snap=4ms"})
}

func findBeat(e *evidence) *finding {
	r, ok := findRhythm(e)
	if !ok {
		return nil
	}
	// The pattern slips each time that the drift adds up to one frame's share.
	beatsPerSecond := math.Abs(r.drift) * float64(r.frames)
	short, over := r.slips(e)
	what, net := "an extra step", over-short
	if r.drift < 0 {
		what, net = "a step too few", short-over
	}
	if net < 1 || beatsPerSecond*e.Real.Seconds() < 0.25 {
		return nil
	}
	s := e.settings
	detail := fmt.Sprintf("%s frames a second against %s steps: the two slip past each other, so every %s a frame runs %s.",
		number(r.frameRate, 2), number(s.StepRate*s.TimeScale, 2), length(time.Duration(float64(time.Second)/beatsPerSecond)), what)
	matching := "step-rate=" + number((s.StepRate*s.TimeScale-r.drift)/s.TimeScale, 3)
	return r.finding("A beat between display and step rate", detail, []string{"snap=2ms"}, []string{matching}, []string{matching, "start-leftover=0.5"})
}

func findMisses(e *evidence) *finding {
	const often, always = 0.1, 0.95
	s := e.settings
	if !s.VSync || !s.Loop.Kind().FollowsDisplay || len(e.scenario.Capture) > 0 || e.missed < 2 || e.share(e.missed) < often {
		return nil
	}
	f := &finding{
		name:    "Missed refreshes",
		detail:  fmt.Sprintf("The work of %d of %d frames outlasted a refresh, so they came late.", e.missed, e.Frames-1),
		harm:    func(e *evidence) float64 { return float64(e.paceChanges) },
		figures: func(e *evidence) string { return fmt.Sprintf("%d of %d renders change pace", e.paceChanges, e.Renders) },
	}
	if e.share(e.missed) < always && e.paceChanges > 0 {
		f.tries = [][]string{{"half-rate=true"}}
	}
	return f
}

func findJudder(e *evidence) *finding {
	const visible = 1.0 // ms
	m := e.calmMotion()
	if m.Stepped() < visible || m.Stepped() < 2*m.Interpolated() {
		return nil
	}
	return &finding{
		name: "Judder without interpolation",
		detail: fmt.Sprintf("Renders do not each get the same share of steps. Drawn from steps alone, motion is off by %.2f ms RMS; drawn with alpha, by %.2f ms. So interpolate, if the game does not already.",
			m.Stepped(), m.Interpolated()),
	}
}
