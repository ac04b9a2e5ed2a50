package course

import (
	"math"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// symptom is one way for a game to be broken, with what to tell a learner who has left it so.
type symptom struct {
	words string
	in    func(*trial) bool
}

var stopped = symptom{"The game has stopped, and it must go on running.", func(t *trial) bool {
	return t.settings.TimeScale == 0 || t.Paused > t.Real/2
}}

// symptoms have causes before their effects, since the learner is told of the first.
var symptoms = []symptom{
	stopped,
	{"With these settings the game would freeze.", func(t *trial) bool { return t.frozen }},
	{"The time scale is not 1, so the game runs at the wrong speed.", func(t *trial) bool { return t.settings.TimeScale != 1 }},
	{"This loop gives up fixed steps that keep time with the clock.", func(t *trial) bool { return !t.settings.Loop.Kind().CatchesUp }},
	{"The loop has a mistake in it: see the setting mistake.", func(t *trial) bool { return t.settings.Mistake != sim.NoMistake }},
	{"Steps cost more than the time that they cover, so the game cannot keep up.", func(t *trial) bool {
		_, overloaded := t.settings.HeldSpeed()
		return overloaded
	}},
	{"Ordinary frames hit the step limit or the clamp, so the game runs slow.", func(t *trial) bool { return t.Panics+t.Clamps > t.Frames/20 }},
	{"With these settings the game would lose time now and then.", func(t *trial) bool { return t.Panics+t.Clamps > 0 }},
	{"With these settings the game runs at the wrong speed.", func(t *trial) bool {
		return math.Abs(t.GameSpeed()-1) > 0.03+t.settings.StepLength().Seconds()/trialLength.Seconds()
	}},
	{"With these settings some presses would be lost or doubled.", func(t *trial) bool {
		// The card's own presses may all miss the frames that would lose them.
		atRisk := t.settings.Reading != sim.Latched && t.StepsPerFrame.Count(1) < t.Frames
		return t.Presses.Lost+t.Presses.Doubled > 0 || t.Presses.Count > 0 && atRisk
	}},
	{"The game draws too few frames for this display.", func(t *trial) bool {
		return float64(t.Renders) < 0.97*t.settings.Display*(t.Real-t.Slept).Seconds()
	}},
	{"With these settings the frames come unevenly, so the game stutters.", func(t *trial) bool { return t.jolts > t.Frames/100 }},
	{"With these settings the motion judders.", func(t *trial) bool { return t.Motion.Of(t.settings.Drawn()) > 1 }},
}
