package playback

import (
	"errors"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// RecentTime is how much of a running game its graph shows.
const RecentTime = 5 * time.Second

// Measured reports whether the run shows the steps that a game recorded.
func (m *Session) Measured() bool { return m.scenario.ShowsRecordedSteps() }

// Unchangeable says why nothing can be done to the run, or returns nil.
func (m *Session) Unchangeable() error {
	if m.Measured() {
		return errors.New("these are the game's own steps: c compares replays, which you can change")
	}
	return nil
}

// Note returns the game's note on a frame, or "".
func (m *Session) Note(frame int) string {
	switch {
	case m.Following():
		return m.tape.at(frame).Note
	case m.scenario.Recording != nil:
		return m.scenario.Recording.Notes[frame]
	}
	return ""
}

// Stretch returns the whole of a capture, or the last seconds of a running
// game. Those go back with the frame shown, once it is no longer among them.
func (m *Session) Stretch() Stretch {
	s, recording := Stretch{First: 1, Note: m.Note}, m.scenario.Recording
	steps := func(frame int) int { return recording.Frame(frame).Steps }
	if m.Following() {
		s.First, s.Begins, s.Gaps = m.tape.around(m.Status().Frame, RecentTime)
		s.Long, steps = LongAmong(s.Gaps), func(frame int) int { return m.tape.at(frame).Steps }
	} else if m.overview != nil {
		s.Gaps, s.Long = recording.Gaps, m.overview.Long
	}
	if recording.HasSteps() {
		s.Steps, s.StepRate = steps, m.scenario.AsRecorded().Settings.StepRate
	}
	return s
}

// assumesLimit reports whether a run's step limit is only our default.
func (m *Session) assumesLimit(s *sim.Settings) bool {
	return m.LimitUnnamed && m.Replaying() && s.Loop.Kind().Engine == nil && s.MaxSteps == sim.Defaults().MaxSteps
}

// Scene returns the moment to show. It is valid until the next call.
func (m *Session) Scene() *scene.Scene {
	scene := m.player.Scene()
	for i := range scene.Lanes {
		scene.Lanes[i].LimitAssumed = m.assumesLimit(&scene.Lanes[i].Pending.Settings)
	}
	return scene
}

// Browsing reports whether the graph of a whole capture is shown, behind which nothing plays.
func (m *Session) Browsing() bool { return m.View == panel.Frames && m.overview != nil }

// Tabs returns the views that the runs have. Only a recording has a graph, and a game's own steps have no code.
func (s Summary) Tabs() []string {
	var source sim.Source
	if s.Replaying {
		source.Clock = sim.RecordedClock
	}
	if s.Measured {
		source.Steps = sim.LoggedSteps
	}
	return panel.Tabs(source)
}

// leaveGraph goes to a view in which a change to the runs can be seen.
func (m *Session) leaveGraph() {
	if m.View == panel.Frames {
		m.View = panel.Diagram
	}
}

// settleView leaves a view that the runs don't have.
func (m *Session) settleView() {
	if !slices.Contains(m.Summary().Tabs(), panel.TabOf(m.View)) {
		m.View = panel.Diagram
	}
}

// restartOnFirstFrame starts the runs again when a running game's first frame shows what it logs.
func (m *Session) restartOnFirstFrame() {
	if !m.Following() {
		return
	}
	opened := m.tape.open()
	if opened {
		m.notices.Refuse(m.restart(m.currentScenario()))
	}
}
