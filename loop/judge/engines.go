package judge

import (
	"cmp"
	"fmt"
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
func engineLacks(s *sim.Settings, name string) bool {
	engine := s.Engine()
	return engine != nil && slices.Contains(loopsOwn, name) && engine.Settings[name] == ""
}

// instructions say how to make a change in an engine, where setting its own
// name to the value would not do. They take that name and the value.
var instructions = map[string]string{
	"Bevy step-rate":        "call %s(%.1f)",
	"Bevy time-scale":       "call %s(%.1f)",
	"Bevy max-frame-delta":  "call %s(Duration::from_secs_f64(%.3f))",
	"Bevy drawing":          "keep the last two steps' positions, and blend them by %[1]s()",
	"Unity step-rate":       "set %s to 1f / %v",
	"Unity max-frame-delta": "set %s, which is in seconds, to %vf",
	"Unity drawing":         "set each %[1]s to RigidbodyInterpolation.Interpolate",
	"Godot drawing":         "turn on %[1]s, and move things only in _physics_process",
	"Phaser time-scale":     "set %s to 1 / %v",
	"Ebitengine step-rate":  "call %s(%v), and scale up what each Update moves: it gets no delta, so the game would slow down",
}

// inEngine says how to make the changes in an engine, or nothing if that is nil.
func inEngine(engine *sim.Engine, changes []sim.Action) (text string) {
	for _, change := range onlyIf(engine != nil, changes) {
		name, value := change.Setting().Name, change.Value()
		if name == "max-frame-delta" {
			value = time.Duration(value).Seconds()
		}
		own, _, _ := strings.Cut(engine.Settings[name], " ")
		how := cmp.Or(instructions[engine.Name+" "+name], "set %s to %v")
		text += sayIf(own != "", " In %v, %v.", engine.Name, fmt.Sprintf(how, own, value))
	}
	return text
}

// howToInterpolate is the advice for steps that are drawn as they are.
func howToInterpolate(s *sim.Settings) string {
	if !engineLacks(s, "drawing") {
		return "Draw with alpha."
	}
	return strings.TrimSpace(s.Engine().Name + " gives no alpha, so the game has to interpolate for itself. " + s.Engine().WithoutAlpha)
}
