package controls

import (
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/keys"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/layout"
)

func (m *Model) shownValue(s *sim.Setting, in *sim.Settings) string { return s.Show(m.valueIn(s, in)) }

// Compose sets the quick settings and the list in their regions, with the values of in.
func (m *Model) Compose(s layout.Screen, in *sim.Settings, now time.Time) {
	m.zones = nil
	m.composeBar(s.Bar, in, now)
	m.composeList(s.List, s.ListBeside, in)
}

// Draw paints them.
func (m *Model) Draw(c *diagram.Canvas) {
	c.Shade(m.bar.area)
	c.Write(m.bar.area, m.bar.line)
	c.Shade(m.list.area)
	c.Write(layout.Inset(m.list.area, 1), m.list.lines...)
}

// Mouse takes the mouse. A click picks a setting, and the wheel moves the one
// under it, or elsewhere in the list, scrolls.
func (m *Model) Mouse(msg tea.MouseMsg) error {
	s, onSetting := m.zones.At(msg.X, msg.Y)
	switch turn := keys.Wheel(msg); {
	case onSetting && turn != 0:
		return m.Nudge(s, turn)
	case onSetting:
		m.pick(slices.Index(pickable, s))
	case m.Picking() && layout.Contains(m.list.area, msg.X, msg.Y):
		m.picked = max(0, min(m.picked-turn, len(pickable)-1))
	}
	return nil
}
