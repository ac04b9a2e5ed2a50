package playback

import (
	"cmp"
	"errors"
	"slices"

	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// Load starts a scenario afresh, on the clock that is running. After an error nothing has changed.
func (s *Session) Load(next *presets.Scenario, reread Reread) error {
	return s.load(next, reread, pace{live: s.live && next.Recording.Len() == 0})
}

// Follow is Load for a scenario whose frames come from a running game.
func (s *Session) Follow(next *presets.Scenario, reread Reread, feed Feed) error {
	return s.load(next, reread, pace{game: &game{Feed: feed}})
}

// LoadSimulated is Load on the simulated clock, with an observer or nil.
func (s *Session) LoadSimulated(next *presets.Scenario, o Observer) error {
	s.Playing, s.observer = false, o
	return s.load(next, nil, pace{})
}

func (s *Session) load(next *presets.Scenario, reread Reread, at pace) error {
	at.Watch = cmp.Or(next.Watch, presets.DefaultWatch)
	if err := s.start(*next, at); err != nil {
		return err
	}
	s.loaded, s.reread, s.View, s.loads = next, reread, next.View, s.loads+1
	if s.Playing {
		s.View = panel.Game
	}
	s.leaveMissingView()
	return nil
}

// start replaces the player. Every change of scenario or clock comes through here.
func (s *Session) start(next presets.Scenario, at pace) error {
	p := &player{pace: at, observer: s.observer, nonBlocking: s.NonBlocking, recording: s.recording}
	switch {
	case at.game != nil && at.game == s.game && at.game.ended():
		return errors.New("the input has ended, and is not kept to start again from")
	case at.game != nil:
		at.game.describe(&next)
		p.recording = Stretch{Recording: next.Recording.Slice(1, 0)}
	case next.Recording == nil:
		p.recording = Stretch{}
	case next.Recording != p.recording.Recording: // measuring a long one takes a while
		p.recording = newStretch(next.Recording, 0, 0)
	}
	if s.Playing { // the user presses the button, so scripted presses are dropped
		next.Entries = slices.DeleteFunc(slices.Clone(next.Entries), func(e sim.Entry) bool { return e.Action.IsPress() })
	}
	next.AttachScript(true)
	if err := next.Validate(); err != nil {
		return err
	}
	if err := next.CheckLive(); err != nil && at.live {
		return err
	}
	if err := p.begin(next.ShownRuns(), next.From); err != nil {
		return err
	}
	s.Close()
	s.player, s.scenario, s.starts, s.advanced = p, next, s.starts+1, s.clock()
	s.leaveMissingView()
	return nil
}

func (s *Session) restart(next presets.Scenario) error { return s.start(next, s.pace) }

func (s *Session) leaveMissingView() {
	if !slices.Contains(s.Tabs(), panel.TabOf(s.View)) {
		s.View = panel.Diagram
	}
}

// scenarioWith returns the scenario with other starting settings for A and B.
func (s *Session) scenarioWith(a, b sim.Settings) presets.Scenario {
	next := s.scenario
	next.Settings = a
	if next.Vs != nil {
		next.Vs = &presets.Versus{Changes: b.Changes(a), Entries: next.Vs.Entries}
	}
	return next
}

// currentScenario returns the scenario, to start from the settings now in force.
func (s *Session) currentScenario() presets.Scenario {
	if s.Source().Logged() { // its run has the game's settings, and not those of a replay
		return s.scenario
	}
	return s.scenarioWith(s.FirstPending().Chosen, s.Pending().Chosen)
}

// editedSettings returns the starting settings of both runs with the user's changes.
// The scenario's timed changes are left out, since they will come again.
func (s *Session) editedSettings() (a, b sim.Settings) {
	runs := s.scenario.Runs()
	a, b = runs[0].Settings, runs[len(runs)-1].Settings
	for _, e := range s.log.shared {
		a.Apply(e.Action)
	}
	for _, e := range s.log.entries {
		b.Apply(e.Action)
	}
	return a, b
}

// RestartWith applies a setting that only the start of a run can take.
func (s *Session) RestartWith(change sim.Action) error {
	if err := s.Unchangeable(); err != nil {
		return err
	}
	return s.restartWith(s.currentScenario(), change)
}

func (s *Session) restartWith(next presets.Scenario, change sim.Action) error {
	if next.Vs != nil {
		next.Vs.Changes = append(next.Vs.Changes, change)
	} else {
		next.Settings.Apply(change)
	}
	if loop := next.Settings.Loop; loop != s.scenario.Settings.Loop {
		next.Title, next.About = "", loop.Kind().Rule // the scenario's words were about another loop
	}
	return s.restart(next)
}

// RunScript starts again on new code, with the same machine, view and clock.
// Unless a run has the user's loop already, the main run takes it.
func (s *Session) RunScript(text string) error {
	next := s.currentScenario()
	firstLoop := next.Settings.Loop
	if err := next.SetScript(text); err != nil {
		return err
	}
	next.Settings.Loop = firstLoop
	if s.OwnLoop() != nil {
		return s.restart(next)
	}
	toOwn, _ := sim.ParseAction("loop=own") // which is valid
	return s.restartWith(next, toOwn)
}

// ToggleCompare pins the present settings as A, or goes on with B alone.
func (s *Session) ToggleCompare() error {
	next, says := s.currentScenario(), "Pinned as A. Edits change B, and hitches hit both"
	if s.Comparing() {
		next.Scenario, next.Vs, says = next.Runs()[1], nil, "Comparison over: B goes on alone"
	} else {
		next.Vs = &presets.Versus{}
	}
	switch {
	case next.ShowsRecordedSteps():
		says = "Comparison over: these are the game's own steps again"
	case s.Source().Logged():
		says = "A and B are replays, and not the game's own steps. Edits change B"
	}
	if s.View == panel.Frames { // which would not show the change
		s.View = panel.Diagram
	}
	s.notices.Say(says)
	return s.restart(next)
}

// ToggleLive starts again on the other clock.
func (s *Session) ToggleLive() error {
	switch {
	case s.game != nil:
		return errFollowing
	case s.Source().Recorded():
		return errors.New("a recording has its own frame times; for real time, set the watch speed to 1")
	case s.live:
		s.notices.Say("Simulated clock: slow enough to watch")
	default:
		s.notices.Say("Live clock: each tick of this terminal is one real frame")
	}
	return s.start(s.currentScenario(), pace{Watch: s.Watch, live: !s.live})
}

// Reload starts the scenario again, from its file if it has one.
func (s *Session) Reload() (err error) {
	fresh := s.loaded
	if s.reread != nil {
		if fresh, err = s.reread(); err != nil {
			return err
		}
	}
	switch {
	case s.game != nil:
		s.notices.Say("Counting afresh from here, with your settings")
	case s.Source().Recorded():
		s.notices.Say("Playing the recording again, with your settings")
	default:
		s.notices.Say("Started again")
		return s.Load(fresh, s.reread)
	}
	// The user's settings stay, since a recording is there to try them on.
	next, edited := *fresh, s.scenarioWith(s.editedSettings())
	next.Vs = edited.Vs
	for _, change := range edited.Settings.Changes(s.loaded.Settings) {
		next.Settings.Apply(change)
	}
	if err := s.restart(next); err != nil {
		return err
	}
	s.loaded, s.loads = fresh, s.loads+1
	return nil
}
