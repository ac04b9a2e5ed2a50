package diagnose

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// loopsOwn are the settings of the loop itself. The others belong to the
// game's code or to the machine, and so go with any engine.
var loopsOwn = strings.Fields("step-rate time-scale max-fps max-frame-delta max-steps start-leftover panic-keeps snap half-rate drawing jitter-fix")

// engineLacks reports that the settings stand for an engine which has no such setting.
func engineLacks(s *sim.Settings, setting *sim.Setting) bool {
	engine, name := s.Engine(), setting.Name()
	// A cap that is on already is the game's own.
	if engine == nil || setting == maxFPS && s.MaxFPS > 0 {
		return false
	}
	return slices.Contains(loopsOwn, name) && engine.Settings[name] == ""
}

// engineGuard returns a sentence to add on how the run's engine loses time, or "".
func (e *Evidence) engineGuard() string {
	if engine := e.Settings.Engine(); engine != nil {
		return " " + engine.Guard
	}
	return ""
}

// speakOf adds what the finding's remedy is called in an engine.
func (f *Finding) speakOf(engine *sim.Engine) {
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
