package tui

import (
	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/keys"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/layout"
)

// point gives a click or a turn of the wheel to the component under it.
func (m *model) point(msg tea.MouseMsg) error {
	over := func(r diagram.Rect) bool { return layout.Contains(r, msg.X, msg.Y) }
	switch {
	case m.tooSmall(), m.controls.Entering(), m.strip.Entering():
	case m.overlay.Showing():
		return m.overlay.Update(msg)
	case over(m.regions.Bar), over(m.regions.List):
		return m.controls.Point(msg)
	case over(m.regions.Card):
		return m.lesson.Point(msg)
	case keys.Wheel(msg) != 0:
	default:
		if view, found := m.header.TabAt(msg.X, msg.Y); found {
			m.runs.View = view
		} else if frame, found := m.strip.FrameAt(msg.X, msg.Y); found {
			return m.runs.GoTo(frame)
		} else {
			m.clickPicture(msg.X, msg.Y)
		}
	}
	return nil
}

// clickPicture goes to the frame that was clicked, or says what is there.
func (m *model) clickPicture(x, y int) {
	meaning, frame := m.canvas.At(x, y)
	if frame != nil {
		m.runs.Player().Show(frame)
	} else if meaning != "" {
		m.notices.Say(meaning)
	}
}
