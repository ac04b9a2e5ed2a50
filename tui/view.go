package tui

import (
	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

// View implements tea.Model. It only paints what Update has made ready.
func (m *model) View() string {
	if m.canvas.stale {
		m.canvas.text, m.canvas.stale = m.paint(), false
	}
	return m.canvas.text
}

func (m *model) paint() string {
	c := &m.canvas.Canvas
	c.Reset(m.width, m.height)
	switch {
	case m.tooSmall():
		c.Write(diagram.Rect{W: m.width, H: m.height}, spans.Wrap(spans.Plain("q quits. hitchlab needs a larger window."), m.width)...)
	case m.overlay.Showing():
		m.overlay.Draw(c)
	default:
		m.header.Draw(c)
		m.panels.Draw(c, m.scene)
		m.findings.Draw(c)
		m.caption.Draw(c)
		m.strip.Draw(c)
		m.controls.Draw(c)
		m.lesson.Draw(c)
		m.footer.Draw(c)
	}
	return c.String()
}
