package playback

import (
	"errors"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// Observer follows the runs, as a lesson's card does.
type Observer interface {
	// Restart reports whether the new runs should begin held. Their frames up
	// to from are never watched.
	Restart(runs int, from time.Duration) (hold bool)
	// Observe reports whether the picture should be held on the frame.
	Observe(run int, f *sim.Frame, refresh time.Duration) bool
	Acted(withCardKey bool)
}

type player = Player

// Session is one run, or the two of a comparison. What only shows it is given a Summary.
type Session struct {
	// Each restart replaces the player. It is embedded so that no caller can keep an old one.
	*player
	// View is the name of the view, which is loaded and saved with the scenario.
	// It is empty for the first.
	View string
	// Playing says that the user is playing the game, with space as its button.
	Playing bool
	Ticker  Ticker
	// Feed, unless it is nil, brings the frames of the first scenario loaded.
	Feed GameFeed
	// NonBlocking keeps a slow loop of the user's from holding up a tick. It is for the real clock.
	NonBlocking bool
	// LimitUnnamed says that the user has not named a step limit for a recording's replay.
	LimitUnnamed bool

	now     func() time.Time
	notices *widget.Notices

	loaded   *presets.Scenario
	reread   func() (*presets.Scenario, error) // nil where there is no file
	scenario presets.Scenario                  // as the runs last started
	live     bool
	starts   int
	loads    int
	observer Observer // may be nil
	overview *Overview
	tape     *tape // nil unless a running game is followed
	overload overload
	lateness lateness
	// savedScript is the script of the latest file that Save wrote.
	savedScript string
}

// NewSession returns a model with nothing loaded.
func NewSession(now func() time.Time, notices *widget.Notices, live bool) *Session {
	return &Session{now: now, notices: notices, live: live}
}

// Starts counts the times that the runs have started, and so tells one run from the next.
func (m *Session) Starts() int { return m.starts }

// Comparing reports whether there are two runs.
func (m *Session) Comparing() bool { return m.scenario.Vs != nil }

// Replaying reports whether the frames come from a capture, or from a running game.
func (m *Session) Replaying() bool { return m.scenario.Recording.Len() > 0 || m.Following() }

// Following reports whether the frames come from a running game.
func (m *Session) Following() bool { return m.Feed != nil }

// Summary is what the text around the picture says of the runs.
type Summary struct {
	Status
	Scenario *presets.Scenario
	// Failure is the error that stopped a user's loop, or nil.
	Failure error
	// Overview is the whole capture in brief, or nil if there is none.
	Overview *Overview
	// Feed is nil unless a running game is followed.
	Feed                                           GameFeed
	View                                           string
	Playing, Live, Comparing, Replaying, Following bool
	// Measured says that the steps are the game's own, and Browsing that a capture's graph is shown.
	Measured, Browsing bool
	// Loop is the main run's.
	Loop            sim.Loop
	Frames, Starts  int
	Watch, TickRate float64
}

// Summary returns how the runs stand now.
func (m *Session) Summary() Summary {
	return Summary{
		Status: m.Status(), Scenario: &m.scenario, Failure: m.Failure(), Overview: m.overview, Feed: m.Feed, View: m.View,
		Playing: m.Playing, Live: m.live, Comparing: m.Comparing(), Replaying: m.Replaying(), Following: m.Following(),
		Measured: m.Measured(), Browsing: m.Browsing(), Loop: m.Pending().Settings.Loop, Starts: m.starts,
		Frames: m.Totals().Frames, Watch: m.Watch, TickRate: m.TickRate(),
	}
}

// Readings returns a copy of the main run's figures, for filling in texts.
func (m *Session) Readings() presets.Readings {
	totals, settings := *m.Totals(), m.Pending().Settings
	frame, refresh := sim.Frame{Settings: &settings}, time.Duration(0)
	if r := m.Newest(); r != nil {
		frame, refresh = r.Frame, r.Refresh
	}
	return presets.Readings{{Frame: &frame, Totals: &totals, Refresh: refresh}}
}

// StopObserving removes the observer, from the runs under way too.
func (m *Session) StopObserving() {
	m.observer = nil
	m.Unobserve()
}

// Do queues an action for every run, or for the main one alone.
func (m *Session) Do(a sim.Action, everyRun bool) error {
	if err := m.Unchangeable(); err != nil {
		return err
	}
	if m.Following() && m.Feed.State().Ended {
		return errors.New("the input has ended, so no frame will come to act on")
	}
	if m.Failure() != nil {
		return errors.New("your loop has stopped: mend it first")
	}
	// A recording that has ended still takes settings, for its next replay.
	if forReplay := m.Replaying() && a.ChangesSetting(); m.Status().Ended && !forReplay {
		return errors.New("the run is over: r starts it again")
	}
	if err := m.Shared(a.Setting()); err != nil && !everyRun {
		return err
	}
	if a.Setting().Name() == "max-steps" {
		m.LimitUnnamed = false
	}
	if m.observer != nil {
		m.observer.Acted(false)
	}
	// Latency counts from the key itself, not from the tick before it.
	if a.IsPress() && m.live && !m.Held() {
		return m.DoAfter(m.Ticker.Alarm(m.now()), a, everyRun)
	}
	return m.player.Do(a, everyRun)
}
