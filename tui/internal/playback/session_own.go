package playback

import (
	"errors"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// HasOwnLoop reports whether the scenario has a script or a program, even while another loop runs.
func (m *Session) HasOwnLoop() bool { return m.scenario.Own != nil }

// OwnLoop returns the user's loop if one of the runs is running it, and otherwise nil.
func (m *Session) OwnLoop() sim.OwnLoop {
	if !m.Measured() && (m.InEffect(0).Loop == sim.Own || m.Pending().Settings.Loop == sim.Own) {
		return m.scenario.Own
	}
	return nil
}

// Script returns the scenario's script, or "" if it has none.
func (m *Session) Script() string { return m.scenario.Script }

// SavedScript returns the script that Save last wrote into a scenario.
func (m *Session) SavedScript() string { return m.savedScript }

// FromCommandLine reports that no preset or lesson has replaced the first scenario.
func (m *Session) FromCommandLine() bool { return m.reread != nil }

// Loads counts the times that a scenario has been loaded, or read again.
func (m *Session) Loads() int { return m.loads }

// RunScript starts again on new code, with the same machine, view and clock.
// Unless a run has the user's loop already, the main run takes it.
func (m *Session) RunScript(text string) error {
	s := m.currentScenario()
	first := s.Settings.Loop
	if err := s.SetScript(text); err != nil {
		return err
	}
	s.Settings.Loop = first
	if m.OwnLoop() != nil {
		return m.restart(s)
	}
	toOwn, err := sim.ParseAction("loop=own")
	if err != nil {
		return err
	}
	return m.restartWith(s, toOwn)
}

// PlayOn runs the user's loop alone on another machine, on the simulated clock.
func (m *Session) PlayOn(machine sim.Scenario) error {
	const lead = 50 * time.Millisecond
	if m.Replaying() {
		return errors.New("a recording has its own frame times, so no other machine can be played here")
	}
	s := m.scenario
	s.Scenario, s.Vs, s.From = machine, nil, 0
	s.Own, s.Settings.Loop = m.scenario.Own, sim.Own
	if len(s.Entries) > 0 { // or the wait for its trouble would be long
		first := slices.MinFunc(s.Entries, func(a, b sim.Entry) int { return int(a.Time - b.Time) })
		s.From = max(0, first.Time-lead)
	}
	m.overload = overload{}
	return m.start(s, false, m.Watch)
}
