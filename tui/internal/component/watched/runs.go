// Package watched is the component that owns what is being watched: the scenario,
// its player, and the ticks that move it.
package watched

import (
	"errors"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/component/notice"
	"github.com/hitchlab/hitchlab/tui/internal/playback/overview"
	"github.com/hitchlab/hitchlab/tui/internal/playback/playhead"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/ticker"
)

// Witness follows the runs, as a lesson's tutor does.
type Witness interface {
	// Restart reports whether the new runs should begin held. Their frames up
	// to from are never watched.
	Restart(runs int, from time.Duration) (hold bool)
	// Observe reports whether the picture should be held on the frame.
	Observe(run int, r *diagram.Record) bool
	Acted(withCardKey bool)
}

// Model is one run, or the two of a comparison.
type Model struct {
	// View is the name of the view, which is loaded and saved with the scenario.
	// It is empty for the first.
	View string
	// Playing says that the user is at the game's button.
	Playing bool
	// Witness may be nil. It sees the frames from the next start on.
	Witness Witness
	Ticker  ticker.Ticker
	// Feed, unless it is nil, brings the frames of the first scenario loaded.
	Feed playhead.Feed

	now     func() time.Time
	notices *notice.Board

	loaded   *presets.Scenario
	reread   func() (*presets.Scenario, error) // nil where there is no file
	scenario presets.Scenario                  // as the runs last started
	live     bool
	player   *playhead.Player
	overview *overview.Overview
	overload overload
	lateness lateness
}

// New returns a model with nothing loaded.
func New(now func() time.Time, notices *notice.Board, live bool) *Model {
	return &Model{now: now, notices: notices, live: live}
}

// Player returns the playhead, which each restart replaces.
func (m *Model) Player() *playhead.Player { return m.player }

// Scenario returns the scenario as the runs last started.
func (m *Model) Scenario() *presets.Scenario { return &m.scenario }

// Live reports whether the clock is the real one.
func (m *Model) Live() bool { return m.live }

// Comparing reports whether there are two runs.
func (m *Model) Comparing() bool { return m.scenario.Vs != nil }

// Replaying reports whether the frames come from a capture, or from a running game.
func (m *Model) Replaying() bool { return len(m.scenario.Capture) > 0 || m.Following() }

// Following reports whether the frames come from a running game.
func (m *Model) Following() bool { return m.Feed != nil }

// Any reports whether the settings of either run pass the test.
func (m *Model) Any(test func(sim.Settings) bool) bool {
	return test(m.player.Settings(0)) || test(m.player.Pending().Settings)
}

// Dismiss takes the witness away, from the runs under way too.
func (m *Model) Dismiss() {
	m.Witness = nil
	m.player.Unobserve()
}

// Do queues an action for every run, or for the main one alone.
func (m *Model) Do(a sim.Action, everyRun bool) error {
	if m.Following() && m.Feed.State().Ended {
		return errors.New("the input has ended, so no frame will come to act on")
	}
	// A recording that has ended still takes settings, for its next replay.
	if forReplay := m.Replaying() && a.ChangesSetting(); m.player.Status().Ended && !forReplay {
		return errors.New("the run is over: r starts it again")
	}
	if err := m.Shared(a.Setting()); err != nil && !everyRun {
		return err
	}
	if m.Witness != nil {
		m.Witness.Acted(false)
	}
	// Latency counts from the key itself, not from the tick before it.
	if a.IsPress() && m.live && !m.Held() {
		return m.player.DoAfter(m.Ticker.Alarm(m.now()), a, everyRun)
	}
	return m.player.Do(a, everyRun)
}
