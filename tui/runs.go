package tui

import (
	"cmp"
	"errors"
	"slices"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/player"
)

// load starts a scenario afresh. After an error nothing has changed.
func (m *model) load(s *presets.Scenario, reread func() (*presets.Scenario, error)) error {
	if err := m.start(*s, m.live && len(s.Capture) == 0, cmp.Or(s.Watch, player.DefaultWatch)); err != nil {
		return err
	}
	m.loaded, m.reread, m.view = s, reread, cmp.Or(s.View, presets.Views()[0])
	m.controls.overloaded = false
	return nil
}

func (m *model) start(s presets.Scenario, live bool, watch float64) error {
	setup := player.Setup{Runs: s.Runs(), From: s.From, Watch: watch, Live: live}
	if err := s.Validate(); err != nil {
		return err
	}
	if m.tutor != nil {
		m.tutor.Restart(len(setup.Runs))
		setup.Observe = m.tutor.Observe
	}
	p, err := player.New(setup)
	if err != nil {
		return err
	}
	m.scenario, m.live, m.player, m.pacing = s, live, p, false
	m.ticker.skip(m.now())
	return nil
}

// present returns the scenario, to start from the settings now in force.
func (m *model) present() presets.Scenario {
	s := m.scenario
	s.Settings = m.player.Settings(0)
	if s.Vs != nil {
		b := m.player.Settings(1)
		s.Vs = &presets.Versus{Changes: b.Changes(s.Settings), Entries: s.Vs.Entries}
	}
	return s
}

func (m *model) restart(s presets.Scenario) error { return m.start(s, m.live, m.player.Watch) }

// restartWith applies a setting that only the start of a run can take.
func (m *model) restartWith(change sim.Action) error {
	s := m.present()
	if s.Vs != nil {
		s.Vs.Changes = append(s.Vs.Changes, change)
	} else {
		s.Settings.Apply(change)
	}
	return m.restart(s)
}

func (m *model) comparing() bool { return m.scenario.Vs != nil }

func (m *model) replaying() bool { return len(m.scenario.Capture) > 0 }

func (m *model) toggleCompare() error {
	s := m.present()
	if m.comparing() {
		s.Settings, s.Entries, s.Vs = m.player.Settings(1), slices.Concat(s.Entries, s.Vs.Entries), nil
		m.say("Comparison over: B goes on alone")
	} else {
		s.Vs = &presets.Versus{}
		m.say("These settings are pinned as A. Edits change B, and hitches hit both")
	}
	return m.restart(s)
}

func (m *model) toggleLive() error {
	if m.replaying() {
		return errors.New("a recording has its own frame times; for real time, set the watch speed to 1")
	}
	if m.live {
		m.say("Simulated clock: slow enough to watch")
	} else {
		m.say("Live clock: each tick of this terminal is one real frame")
	}
	return m.start(m.present(), !m.live, m.player.Watch)
}

func (m *model) nextLoop() error {
	loops := loopSetting.Stops()
	next := (int(m.player.Pending().Settings.Loop) + 1) % len(loops)
	if sim.Loop(next) == sim.Ahead && m.replaying() {
		next++
	}
	change, err := loopSetting.To(loops[next])
	if err != nil {
		return err
	}
	return m.change(change)
}

func (m *model) reload() (err error) {
	s := m.loaded
	if m.reread != nil {
		if s, err = m.reread(); err != nil {
			return err
		}
	}
	m.say("Started again")
	return m.load(s, m.reread)
}
