package watched

import (
	"errors"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// CheckLive says why the scenario cannot run on the live clock, or returns nil.
func CheckLive(s *presets.Scenario) error {
	if s.Vs == nil {
		return nil
	}
	changes := s.Runs()[1].Settings.Changes(s.Settings)
	for _, e := range s.Vs.Entries {
		changes = append(changes, e.Action)
	}
	for _, change := range changes {
		if why := change.Setting().WhyShared(&s.Settings, sim.LiveClock); why != "" {
			return errors.New(why)
		}
	}
	return nil
}

// Shared says why B cannot have a value of its own for the setting, or returns nil.
func (m *Model) Shared(s *sim.Setting) error {
	first := m.Settings(0)
	if why := s.WhyShared(&first, m.Clock()); why != "" && m.Comparing() {
		return errors.New(why)
	}
	return nil
}

// Clock says where the frames come from.
func (m *Model) Clock() sim.Clock {
	switch {
	case m.Replaying():
		return sim.RecordedClock
	case m.live:
		return sim.LiveClock
	}
	return sim.SimulatedClock
}
