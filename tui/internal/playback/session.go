package playback

import (
	"cmp"
	"time"

	"github.com/hitchlab/hitchlab/diagram/panel"
	"github.com/hitchlab/hitchlab/diagram/scene"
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

// Session is the run on screen, or the two of a comparison. A scenario must be
// loaded before anything else is asked of it. It is not safe for concurrent use.
type Session struct {
	// Each restart replaces the player. It is embedded so that no caller can keep an old one.
	*player
	// View is the name of the view, which is loaded and saved with the scenario.
	// It is empty for the first.
	View string
	// Playing says that the user is playing the game, with space as its button.
	Playing bool
	// Covered stops the simulated clock, as while a list is open.
	Covered bool
	// NonBlocking keeps a slow loop of the user's from holding up a tick. It reads the real clock.
	NonBlocking bool
	// MaxStepsDefaulted says that the user has not named a step limit for a recording's replay.
	MaxStepsDefaulted bool

	clock    func() time.Time
	advanced time.Time // up to which the player has been given its time
	notices  *widget.Notices

	loaded        *presets.Scenario
	reread        Reread
	scenario      presets.Scenario // as the runs last started
	starts, loads int
	savedScript   string
}

// Reread reads a scenario's file afresh. It is nil for one that has no file.
type Reread func() (*presets.Scenario, error)

// NewSession returns a session with nothing loaded, on the live clock or the simulated one.
func NewSession(clock func() time.Time, notices *widget.Notices, live bool) *Session {
	return &Session{player: &player{pace: pace{live: live}}, clock: clock, notices: notices}
}

// Scenario returns the one that the runs last started on. It must not be changed.
func (s *Session) Scenario() *presets.Scenario { return &s.scenario }

// Starts counts the times that the runs have started, and so tells one run from the next.
func (s *Session) Starts() int { return s.starts }

// Loads counts the times that a scenario has been loaded, or read again.
func (s *Session) Loads() int { return s.loads }

// FromCommandLine reports that no preset or lesson has replaced the first scenario.
func (s *Session) FromCommandLine() bool { return s.reread != nil }

// Script returns the scenario's script, or "" if it has none.
func (s *Session) Script() string { return s.scenario.Script }

// OwnLoop returns the user's loop if one of the runs is running it, and otherwise nil.
func (s *Session) OwnLoop() sim.OwnLoop {
	if s.Source().Editable() || s.FirstPending().Source.Editable() {
		return s.scenario.Own
	}
	return nil
}

// Readings returns a copy of the main run's figures, for filling in texts.
func (s *Session) Readings() presets.Readings {
	totals, settings := *s.Totals(), s.Pending().Settings
	r := *cmp.Or(s.Newest(), &scene.Record{Frame: sim.Frame{Settings: &settings}})
	return presets.Readings{{Frame: &r.Frame, Totals: &totals, Refresh: r.Refresh}}
}

// StopObserving removes the observer, and drops a hold that it has asked for.
func (p *player) StopObserving() { p.observer, p.holdAfterPlayout = nil, nil }

// Browsing reports whether the graph of a whole capture is shown, behind which nothing plays.
func (s *Session) Browsing() bool { return s.View == panel.Frames && s.scenario.Recording.Len() > 0 }

// Tabs returns the views that the runs have.
func (s *Session) Tabs() []string { return panel.Tabs(s.Source()) }
