package cardstate

import (
	"math"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// symptom is one way for a game to be broken, with what to tell a learner who has left it so.
type symptom struct {
	words string
	// shows is nil for a freeze, which no figure gives.
	shows func(*sim.Totals, *sim.Settings) bool
}

// in reports whether the trial's main run has the symptom.
func (s symptom) in(t *trial) bool {
	if s.shows == nil {
		return t.frozen
	}
	main := t.readings[len(t.readings)-1]
	return s.shows(main.Totals, main.Frame.Settings)
}

var stopped = symptom{"The game has stopped, and it must go on running.", func(t *sim.Totals, s *sim.Settings) bool {
	return s.TimeScale == 0 || t.Paused > t.Real/2
}}

// symptoms have causes before their effects, since the learner is told of the first.
var symptoms = []symptom{
	stopped,
	{"With these settings the game would freeze.", nil},
	{"The time scale is not 1, so the game runs at the wrong speed.", func(_ *sim.Totals, s *sim.Settings) bool {
		return s.TimeScale != 1
	}},
	{"This loop gives up fixed steps that keep time with the clock.", func(_ *sim.Totals, s *sim.Settings) bool {
		return !s.Loop.Kind().CatchesUp
	}},
	{"The loop has a mistake in it: see the setting mistake.", func(_ *sim.Totals, s *sim.Settings) bool {
		return s.Mistake != sim.NoMistake
	}},
	{"Steps cost more than the time that they cover, so the game cannot keep up.", func(_ *sim.Totals, s *sim.Settings) bool {
		_, overloaded := s.HeldSpeed()
		return overloaded
	}},
	{"Ordinary frames hit the step limit or the clamp, so the game runs slow.", func(t *sim.Totals, _ *sim.Settings) bool {
		return t.Panics+t.Clamps > t.Frames/20
	}},
	{"With these settings the game would lose time now and then.", func(t *sim.Totals, _ *sim.Settings) bool {
		return t.Panics+t.Clamps > 0
	}},
	{"With these settings the game runs at the wrong speed.", func(t *sim.Totals, _ *sim.Settings) bool {
		stepping := t.Stepped + t.Leftover // a long step may be nearly due
		return math.Abs((stepping - t.StartLeftover - t.Real).Seconds()) > 0.03*t.Real.Seconds()
	}},
	{"With these settings some presses would be lost or doubled.", func(t *sim.Totals, _ *sim.Settings) bool {
		return t.Presses.Lost+t.Presses.Doubled > 0
	}},
	{"The game draws too few frames for this display.", func(t *sim.Totals, s *sim.Settings) bool {
		return float64(t.Renders) < 0.9*min(s.Display, 60)*(t.Real-t.Slept).Seconds()
	}},
	{"With these settings the motion judders.", func(t *sim.Totals, s *sim.Settings) bool {
		return t.Motion.Of(s.Drawn()) > 1
	}},
}
