package tui

import (
	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/tui/internal/spans"
	"github.com/hitchlab/hitchlab/tui/internal/tutor"
)

// Below this there is no room for a diagram.
const leastWidth, leastHeight = 20, 7

// View implements tea.Model. It only paints what Update has made ready.
func (m *model) View() string {
	c := m.canvas
	c.Reset(m.width, m.height)
	switch {
	case m.width < leastWidth || m.height < leastHeight:
		c.Write(diagram.Rect{W: m.width, H: m.height}, spans.Wrap(spans.Plain("q quits. hitchlab needs a larger window."), m.width)...)
	case m.overlay.Showing():
		m.overlay.Draw(c)
	default:
		m.drawRuns(c)
	}
	return c.String()
}

func (m *model) drawRuns(c *diagram.Canvas) {
	p, about, footer := &m.panels, m.about, m.footer
	// With no room for both, the diagram waits until it is time to watch.
	cardOnly := p.Card.H < len(m.card) && m.lesson.Phase() != tutor.Watch && !m.controls.Entering()
	// A notice takes the place of the line on the scenario, or else the footer.
	if line := m.notices.Line(); line != nil && p.About.H > 0 && !m.controls.Entering() {
		about = []diagram.Line{line}
	} else if line != nil {
		footer = line
	}
	m.header.Draw(c)
	if cardOnly {
		c.Write(diagram.Rect{X: 1, Y: 1, W: p.Card.W, H: m.height - 2}, m.card...)
	} else {
		p.Draw(c, m.scene)
		c.Write(p.About, about...)
		c.Write(p.Card, m.card...)
		c.Write(diagram.Rect{X: 1, Y: p.Bar.Y, W: m.width - 2, H: p.Bar.H}, m.bar)
		c.Write(m.sideArea, m.side...)
	}
	c.Write(diagram.Rect{X: 1, Y: m.height - 1, W: m.width - 2, H: 1}, footer)
}
