package judge

import (
	"cmp"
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

// engineLacks reports that the settings stand for an engine which has no such
// setting. It may still have an effect here, but advice to change it could not be followed.
func engineLacks(s *sim.Settings, setting *sim.Setting) bool {
	engine, name := s.Engine(), setting.Name()
	return engine != nil && slices.Contains(loopsOwn, name) && engine.Settings[name] == ""
}

// engineGuard returns a sentence to add on how the run's engine loses time, or "".
func (e *Evidence) engineGuard() string {
	if engine := e.Settings.Engine(); engine != nil {
		return " " + engine.Guard
	}
	return ""
}

// instructions say how to make a change in an engine, where setting its own
// name to the value would not do. They take that name and the value.
var instructions = map[[2]string]string{
	{"Bevy", "step-rate"}:        "call %s(%.1f)",
	{"Bevy", "time-scale"}:       "call %s(%.1f)",
	{"Bevy", "max-frame-delta"}:  "call %s(Duration::from_secs_f64(%.3f))",
	{"Bevy", "drawing"}:          "keep the last two steps' positions, and blend them by %[1]s()",
	{"Unity", "step-rate"}:       "set %s to 1f / %v",
	{"Unity", "max-frame-delta"}: "set %s, which is in seconds, to %vf",
	{"Unity", "drawing"}:         "set each %[1]s to RigidbodyInterpolation.Interpolate",
	{"Godot", "drawing"}:         "turn on %[1]s, and move things only in _physics_process",
	{"Phaser", "time-scale"}:     "set %s to 1 / %v",
	{"Ebitengine", "step-rate"}:  "call %s(%v), and scale up what each Update moves: it gets no delta, so the game would slow down",
}

// offer gives the finding its try, if it has one, and says how to make it in the run's engine.
func (f *Finding) offer(tries []Try, s sim.Settings) {
	f.Tries = tries
	if len(tries) == 0 {
		return
	}
	for _, change := range tries[0].Changes {
		s.Apply(change)
		engine := s.Engine()
		if engine == nil {
			continue
		}
		name, value := change.Setting().Name(), change.Value()
		if change.Setting() == maxFrameDelta {
			value = time.Duration(value).Seconds()
		}
		if own, _, _ := strings.Cut(engine.Settings[name], " "); own != "" {
			how := cmp.Or(instructions[[2]string{engine.Name, name}], "set %s to %v")
			f.Detail += fmt.Sprintf(" In %s, %s.", engine.Name, fmt.Sprintf(how, own, value))
		}
	}
}

// howToInterpolate is the advice for steps that are drawn as they are.
func howToInterpolate(s *sim.Settings) string {
	if !engineLacks(s, drawing) {
		return "Draw with alpha."
	}
	engine := s.Engine()
	return strings.TrimSpace(engine.Name + " gives no alpha, so the game has to interpolate for itself. " + engine.WithoutAlpha)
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
	if !e.kind().Smooths {
		return motion
	}
	smooth := e.Motion.Interpolated()
	clock := min(smooth*smooth, e.smoothing.clockErrors/float64(max(e.Frames-1, 1)))
	return min(motion, math.Sqrt(max(0, motion*motion-smooth*smooth)+clock))
}

// coolDownSlows reports that a cool-down changed the game's speed, while it
// lasted or over the whole run.
func (e *Evidence) coolDownSlows() bool {
	cut := e.smoothing.cooled
	return cut > e.longestStep && (10*cut >= e.long.ordinary.time || 100*cut > e.Real)
}
