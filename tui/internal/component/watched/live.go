package watched

import (
	"fmt"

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
		if err := sharedTicks(s.Settings, change.Setting()); err != nil {
			return err
		}
	}
	return nil
}

// Shared says why B cannot have a value of its own for the setting, or returns nil.
func (m *Model) Shared(s *sim.Setting) error {
	if !m.live || !m.Comparing() {
		return nil
	}
	return sharedTicks(m.player.Settings(0), s)
}

// sharedTicks refuses a difference that A's label would claim and its frames would not have.
func sharedTicks(a sim.Settings, s *sim.Setting) error {
	if name := s.Name(); (name == "display" || name == "vsync") && a.Loop.Kind().FollowsDisplay {
		return fmt.Errorf("live runs share the terminal's ticks, so A and B cannot differ in %s: compare them on the simulated clock", name)
	}
	return nil
}
