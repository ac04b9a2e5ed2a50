// Package controls is the component that changes the loop: the settings, the
// one that is picked, and the keys that cause trouble.
package controls

import (
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/component/notice"
	"github.com/hitchlab/hitchlab/tui/internal/component/watched"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/field"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/layout"
)

const (
	defaultHitch = 120 * time.Millisecond
	unpicked     = -1
)

var (
	loopSetting = setting("loop")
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

// Model is what the keys remember.
type Model struct {
	game    game
	runs    *watched.Model
	notices *notice.Board

	picked int          // an index of pickable, or unpicked
	entry  *field.Model // nil unless the picked one's value is being typed
	hitch  float64

	bar   bar
	list  settingList
	zones layout.Zones[*sim.Setting]
}

// New returns the controls of these runs.
func New(r *watched.Model, notices *notice.Board) *Model {
	m := &Model{runs: r, notices: notices}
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

// Picking reports whether a setting is picked.
func (m *Model) Picking() bool { return m.picked != unpicked }

// Unpick leaves no setting picked.
func (m *Model) Unpick() { m.picked, m.entry = unpicked, nil }

// Pick moves to the next setting in that direction.
func (m *Model) Pick(direction int) error {
	if m.Picking() {
		m.picked = (m.picked + direction + len(pickable)) % len(pickable)
	} else {
		m.picked = min(direction, 0) + 1 // down begins at the step rate, and up at the loop
	}
	return nil
}
