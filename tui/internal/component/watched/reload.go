package watched

import (
	"cmp"
	"slices"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// Reload starts the scenario again, from its file if it has one.
func (m *Model) Reload() (err error) {
	s := m.loaded
	if m.reread != nil {
		s, err = m.reread()
		if err != nil {
			return err
		}
	}
	if m.Replaying() {
		return m.replay(s)
	}
	m.notices.Say("Started again")
	return m.Load(s, m.reread)
}

// replay keeps the user's settings, since a recording is there to try them on.
func (m *Model) replay(fresh *presets.Scenario) error {
	s := *fresh
	a, b := m.editedSettings()
	for _, change := range a.Changes(m.loaded.Settings) {
		s.Settings.Apply(change)
	}
	s.Vs = nil
	if m.Comparing() {
		s.Vs = &presets.Versus{Changes: b.Changes(a), Entries: m.scenario.Vs.Entries}
	}
	if err := m.restart(s); err != nil {
		return err
	}
	m.loaded = fresh
	if m.Following() {
		m.notices.Say("Counting afresh from here, with your settings")
	} else {
		m.notices.Say("Playing the recording again, with your settings")
	}
	return nil
}

// editedSettings returns the starting settings of both runs with the user's changes.
// The scenario's timed changes are left out, since they will come again.
func (m *Model) editedSettings() (a, b sim.Settings) {
	runs := m.scenario.Runs()
	a, b = runs[0].Settings, runs[len(runs)-1].Settings
	every, second := m.Log()
	for _, e := range every {
		a.Apply(e.Action)
	}
	both := slices.Concat(every, second)
	slices.SortFunc(both, func(x, y sim.Entry) int { return cmp.Compare(x.Time, y.Time) })
	for _, e := range both {
		b.Apply(e.Action)
	}
	return a, b
}
