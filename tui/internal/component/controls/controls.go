// Package controls is the component that changes the loop: the settings, the
// one that is picked, and the keys that cause trouble.
package controls

import (
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/playback"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

const defaultHitch = 120 * time.Millisecond

var (
	loopSetting = setting("loop")
	drawing     = setting("drawing")
	hitchLength = setting("hitch")
	// pickable are the settings, and the length of the hitch that h causes.
	pickable = append(sim.Table(), hitchLength)
)

// setting is for names written in this package, so a miss is a bug.
func setting(name string) *sim.Setting {
	s, err := sim.Lookup(name)
	if err != nil {
		panic(err)
	}
	return s
}

// Label returns a setting's name as the screen writes it.
func Label(s *sim.Setting) string { return strings.ReplaceAll(s.Name(), "-", " ") }

// Quick is a setting with keys of its own: the small letter down, the capital up.
type Quick struct {
	Down, Up string
	Setting  *sim.Setting
}

// QuickSettings are those of the footer, in order.
var QuickSettings = [...]Quick{
	{"s", "S", setting("step-rate")}, {"t", "T", setting("time-scale")}, {"m", "M", setting("max-fps")}, {"d", "D", setting("display")},
}

// Runs is what the controls need of the runs that they change.
type Runs interface {
	Status() playback.Status
	Pending() sim.Pending
	InEffect(run int) sim.Settings
	Clock() sim.Clock
	Comparing() bool
	HasOwnLoop() bool
	Unchangeable() error
	Shared(*sim.Setting) error
	Do(a sim.Action, everyRun bool) error
	RestartWith(sim.Action) error
}

// Model is the controls. It is in the stack of focus while a setting is picked.
type Model struct {
	// DrawingWasChanged says that the user has tried another way of drawing.
	DrawingWasChanged bool

	watched Runs
	focus   *widget.Focus
	notices *widget.Notices

	picked int            // an index of pickable
	prompt *widget.Prompt // for the picked one's value
	hitch  float64

	lastPress time.Time // of the game's button

	bar   bar
	list  settingList
	zones widget.Zones[*sim.Setting]
}

// New returns the controls of these runs.
func New(runs Runs, stack *widget.Focus, notices *widget.Notices) *Model {
	m := &Model{watched: runs, focus: stack, notices: notices}
	m.Reset(nil)
	return m
}

// Reset forgets everything. If one of the actions is a hitch, h repeats it.
func (m *Model) Reset(actions []sim.Action) {
	m.Unpick()
	m.hitch = float64(defaultHitch)
	for _, a := range actions {
		if a.Setting() == hitchLength {
			m.hitch = a.Value()
		}
	}
}
