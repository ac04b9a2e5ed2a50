// Package overlay is the component for pages that cover the screen: the help,
// and lists to pick from.
package overlay

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram"
)

// Page is what an overlay shows.
type Page interface {
	// update reports whether the page is done, and what to do once it has closed.
	update(msg tea.Msg) (done bool, then func() error)
	compose(width, height int) []diagram.Line
	typing() bool
}

// Model holds the open page, if there is one.
type Model struct {
	page  Page
	area  diagram.Rect
	lines []diagram.Line
}

// Open covers the screen with a page, which takes the keys until it is done.
func (m *Model) Open(p Page) {
	m.page = p
	m.compose()
}

// Showing reports whether a page is open.
func (m *Model) Showing() bool { return m.page != nil }

// Typing reports whether q is a letter to the page, and no command.
func (m *Model) Typing() bool { return m.Showing() && m.page.typing() }

// Resize takes the size of the screen.
func (m *Model) Resize(width, height int) {
	m.area = diagram.Rect{X: 1, W: width - 2, H: height}
	m.compose()
}

// Update gives a key or the mouse to the open page.
func (m *Model) Update(msg tea.Msg) error {
	done, then := m.page.update(msg)
	if done {
		m.page = nil
	}
	m.compose()
	if then != nil {
		return then()
	}
	return nil
}

func (m *Model) compose() {
	if m.Showing() && m.area.W > 0 && m.area.H > 2 {
		m.lines = m.page.compose(m.area.W, m.area.H)
	}
}

// Draw paints the open page, whose last row is its keys.
func (m *Model) Draw(c *diagram.Canvas) {
	c.Shade(diagram.Rect{Y: m.area.H - 1, W: m.area.W + 2, H: 1})
	c.Write(m.area, m.lines...)
}

// filled returns exactly so many lines.
func filled(lines []diagram.Line, rows int) []diagram.Line {
	return slices.Concat(lines, make([]diagram.Line, rows))[:rows]
}
