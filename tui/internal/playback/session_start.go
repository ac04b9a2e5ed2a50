package playback

import (
	"cmp"
	"errors"
	"slices"

	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// Load starts a scenario afresh. After an error nothing has changed.
func (m *Session) Load(s *presets.Scenario, reread func() (*presets.Scenario, error)) error {
	return m.load(s, reread, m.live)
}

// LoadSimulated is Load on the simulated clock, whichever is running, with an observer.
func (m *Session) LoadSimulated(s *presets.Scenario, o Observer) error {
	m.Playing, m.observer = false, o
	return m.load(s, nil, false)
}

func (m *Session) load(s *presets.Scenario, reread func() (*presets.Scenario, error), live bool) error {
	feed := m.Feed
	if m.loaded != nil {
		m.Feed = nil // another scenario has its own frames
	}
	if err := m.start(*s, live && s.Recording.Len() == 0, cmp.Or(s.Watch, presets.DefaultWatch)); err != nil {
		m.Feed = feed
		return err
	}
	m.loads++
	m.loaded, m.reread, m.View, m.overload = s, reread, s.View, overload{}
	if m.Playing {
		m.View = panel.Game
	}
	m.settleView()
	return nil
}

func (m *Session) start(s presets.Scenario, live bool, watch float64) error {
	if m.Following() && m.tape != nil && m.tape.Ended() {
		return errors.New("the input has ended, and is not kept to start again from")
	}
	if m.Playing { // the user presses the button, so scripted presses are dropped
		s.Entries = slices.DeleteFunc(slices.Clone(s.Entries), func(e sim.Entry) bool { return e.Action.IsPress() })
	}
	var fed *tape
	if m.Following() {
		fed = m.tape.rewound(m.Feed)
		fed.describe(&s)
	}
	s.AttachScript(true)
	setup := Setup{Runs: s.ShownRuns(), From: s.From, Watch: watch, Live: live, NonBlocking: m.NonBlocking}
	if fed != nil {
		setup.Feed = fed
	}
	if err := s.Validate(); err != nil {
		return err
	}
	if live {
		if err := s.CheckLive(); err != nil {
			return err
		}
	}
	if m.observer != nil {
		if live {
			setup.From = 0
		}
		hold := m.observer.Restart(len(setup.Runs), setup.From)
		setup.Held, setup.Observe = hold && !live, m.observer.Observe
	}
	p, err := NewPlayer(setup)
	if err != nil {
		return err
	}
	if m.player != nil {
		m.Close()
	}
	m.scenario, m.live, m.player, m.starts = s, live, p, m.starts+1
	m.tape = fed
	if s.Recording.Len() == 0 {
		m.overview = nil
	} else if !m.overview.Of(s.Recording.Gaps) {
		m.overview = NewOverview(s.Recording.Gaps)
	}
	m.settleView()
	m.Ticker.TakeElapsed(m.now())
	return nil
}

// currentScenario returns the scenario, to start from the settings now in force.
func (m *Session) currentScenario() presets.Scenario {
	s := m.scenario
	if m.Measured() { // its run has the game's settings, and not those of a replay
		return s
	}
	s.Settings = m.Settings(0)
	if s.Vs != nil {
		b := m.Settings(1)
		s.Vs = &presets.Versus{Changes: b.Changes(s.Settings), Entries: s.Vs.Entries}
	}
	return s
}

func (m *Session) restart(s presets.Scenario) error { return m.start(s, m.live, m.Watch) }

// RestartWith applies a setting that only the start of a run can take.
func (m *Session) RestartWith(change sim.Action) error {
	if err := m.Unchangeable(); err != nil {
		return err
	}
	return m.restartWith(m.currentScenario(), change)
}

func (m *Session) restartWith(s presets.Scenario, change sim.Action) error {
	if s.Vs != nil {
		s.Vs.Changes = append(s.Vs.Changes, change)
	} else {
		s.Settings.Apply(change)
	}
	if loop := s.Settings.Loop; loop != m.scenario.Settings.Loop {
		s.Title, s.About = "", loop.Kind().Rule // the scenario's words were about another loop
	}
	return m.restart(s)
}

// ToggleCompare pins the present settings as A, or goes on with B alone.
func (m *Session) ToggleCompare() error {
	s := m.currentScenario()
	if m.Comparing() {
		s.Settings, s.Entries, s.Vs = m.Settings(1), slices.Concat(s.Entries, s.Vs.Entries), nil
		m.notices.Say("Comparison over: B goes on alone")
	} else {
		s.Vs = &presets.Versus{}
		m.notices.Say("Pinned as A. Edits change B, and hitches hit both")
	}
	switch {
	case s.ShowsRecordedSteps():
		m.notices.Say("Comparison over: these are the game's own steps again")
	case m.Measured():
		m.notices.Say("A and B are replays, and not the game's own steps. Edits change B")
	}
	m.leaveGraph()
	return m.restart(s)
}

// ToggleLive starts again on the other clock.
func (m *Session) ToggleLive() error {
	if m.Following() {
		return errFollowing
	}
	if m.Replaying() {
		return errors.New("a recording has its own frame times; for real time, set the watch speed to 1")
	}
	if m.live {
		m.notices.Say("Simulated clock: slow enough to watch")
	} else {
		m.notices.Say("Live clock: each tick of this terminal is one real frame")
	}
	return m.start(m.currentScenario(), !m.live, m.Watch)
}

// Reload starts the scenario again, from its file if it has one.
func (m *Session) Reload() (err error) {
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
func (m *Session) replay(fresh *presets.Scenario) error {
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
	m.loaded, m.loads = fresh, m.loads+1
	if m.Following() {
		m.notices.Say("Counting afresh from here, with your settings")
	} else {
		m.notices.Say("Playing the recording again, with your settings")
	}
	return nil
}

// editedSettings returns the starting settings of both runs with the user's changes.
// The scenario's timed changes are left out, since they will come again.
func (m *Session) editedSettings() (a, b sim.Settings) {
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
