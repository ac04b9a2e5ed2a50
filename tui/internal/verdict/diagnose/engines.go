package diagnose

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/verdict/words"
)

// loopsOwn are the settings of the loop itself. The others belong to the
// game's code or to the machine, and so go with any engine.
var loopsOwn = strings.Fields("step-rate time-scale max-fps max-frame-delta max-steps start-leftover panic-keeps snap half-rate drawing jitter-fix")

// lacks reports that the settings stand for an engine which has no such setting.
func lacks(s *sim.Settings, name string) bool {
	engine := s.Engine()
	// A cap that is on already is the game's own.
	if engine == nil || name == "max-fps" && s.MaxFPS > 0 {
		return false
	}
	return slices.Contains(loopsOwn, name) && engine.Settings[name] == ""
}

// speakOf adds what the finding and its remedy are called in an engine.
func (f *Finding) speakOf(engine *sim.Engine) {
	if f.guarded {
		f.Detail += " " + engine.Guard
	}
	for _, try := range f.Tries {
		for _, change := range try.Changes {
			name := change.Setting().Name()
			if own := engine.Settings[name]; own != "" && !strings.Contains(f.Detail, own) {
				f.Detail += fmt.Sprintf(" In %s, %s is %s.", engine.Name, name, own)
			}
		}
	}
}

// smoothing measures what an engine moves by design, which is no symptom.
type smoothing struct {
	// cooled is what a cool-down cut from ordinary frames.
	cooled time.Duration
	// clockErrors sums the squares of the errors in the deltas, in ms².
	clockErrors float64
}

func (s *smoothing) see(f *sim.Frame, long bool) {
	off := float64(f.Gap-f.RawDelta) / float64(time.Millisecond)
	s.clockErrors += off * off
	if !long && f.Settings.Loop.Kind().CoolsDown {
		s.cooled += f.ClampedOff()
	}
}

// unsmoothed takes an engine's smoothing out of a motion error. What is left
// comes from drawing steps as they are, and from the clock.
func (e *Evidence) unsmoothed(motion float64) float64 {
	if e.Settings.Loop.Kind().Engine == nil {
		return motion
	}
	smooth := e.Motion.Interpolated()
	clock := min(smooth*smooth, e.smoothing.clockErrors/float64(max(e.Frames-1, 1)))
	return math.Sqrt(max(0, motion*motion-smooth*smooth) + clock)
}

// coolDownSlows reports that a cool-down changed the game's speed, while it
// lasted or over the whole run.
func (e *Evidence) coolDownSlows() bool {
	cut := e.smoothing.cooled
	return cut > e.longestStep && (10*cut >= e.long.ordinary.time || 100*cut > e.Real)
}

func (c *inquiry) findCoolDown() {
	e, cut := c.rest, c.rest.long.ordinary
	if !e.coolDownSlows() || cut.frames == 0 {
		return
	}
	c.report(Finding{
		ID: "short-clamp", Title: "The game runs slow", guarded: true, harm: lostTime, figures: paceFigures,
		Detail: fmt.Sprintf("ordinary frames of %s were not counted in full, so for %s it ran at %s speed.",
			words.Length(cut.time/time.Duration(cut.frames)), words.Length(cut.time), words.Percent(1-cut.clamped.Seconds()/cut.time.Seconds())),
	})
}
