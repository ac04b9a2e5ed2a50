package tui

import (
	"cmp"

	"github.com/hitchlab/hitchlab/diagram/panel"
)

// In the frames view of a capture, the keys that go from frame to frame move the
// graph's cursor, so that nothing has to be replayed until a frame is opened.
// A running game's cursor is its playhead.

func (m *model) jump(direction int) error {
	if m.watched.Browsing() {
		return m.graph.Jump(direction)
	}
	if frame := m.graph.NextLong(direction); frame > 0 && m.watched.View == panel.Frames {
		return m.watched.GoTo(frame)
	}
	return m.watched.Jump(direction)
}

func (m *model) goTo(frame int) error {
	if m.watched.Browsing() {
		return m.graph.Pick(frame)
	}
	return m.watched.GoTo(frame)
}

func (m *model) goToWorst() error {
	if m.watched.Browsing() {
		return m.graph.Pick(m.watched.Summary().Overview.Worst)
	}
	return m.watched.GoToWorst()
}

// openFrame shows the diagram of a frame.
func (m *model) openFrame(frame int) error {
	m.watched.View = panel.Diagram
	return m.watched.GoTo(frame)
}

// openPicked shows the diagram of the frame at the cursor, or else of the worst.
func (m *model) openPicked() error {
	if frame := cmp.Or(m.graph.Cursor, m.graph.Worst()); frame > 0 {
		return m.openFrame(frame)
	}
	return m.watched.GoToWorst() // which says that no frame has come
}

// setView changes the view, and takes the frame that is picked along.
func (m *model) setView(view string) error {
	browsed, run := m.watched.Browsing(), m.watched.Summary()
	m.watched.View = view
	switch browsing := m.watched.Browsing(); {
	case browsing && !browsed:
		m.graph.Cursor = 0
		if run.Held && !run.AtEnd && !run.Seeking {
			m.graph.Cursor = run.Frame
		}
	case browsed && !browsing && m.graph.Cursor > 0:
		return m.watched.GoTo(m.graph.Cursor)
	}
	return nil
}

// play leaves the graph of a capture for its diagram, which plays unless a frame is picked.
func (m *model) play() error {
	if err := m.setView(panel.Diagram); err != nil || m.graph.Cursor > 0 {
		return err
	}
	return m.watched.Hold(false)
}
