package tui

import (
	"errors"

	"github.com/hitchlab/hitchlab/tui/internal/component/overlay"
	"github.com/hitchlab/hitchlab/tui/internal/component/panels"
	"github.com/hitchlab/hitchlab/tui/internal/playback/playhead"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/keys"
)

// These are the keys that concern more than one component. The list of
// settings and a lesson's card take enter, esc and the arrows before they get here.

func (m *model) enter() error {
	return errors.New("enter types a value: first pick a setting with ↑ ↓")
}

func (m *model) back() error {
	if m.watched.Held() || m.watched.Playing {
		return m.watched.ToggleHold()
	}
	m.notices.Say("Nothing to go back from: q quits")
	return nil
}

func (m *model) walk(direction int) error {
	switch {
	case !m.watched.Held():
		return errors.New("← → walk once space holds the picture, or move a setting picked with ↑ ↓")
	case panels.TabOf(m.watched.View) == panels.Code:
		return m.watched.Walk(direction, playhead.ByLine)
	}
	return m.watched.Walk(direction, playhead.ByMove)
}

func (m *model) walkFrame(direction int) error { return m.watched.Walk(direction, playhead.ByFrame) }

// space is the game's button while it is played. Otherwise it holds the picture, or lets it go on.
func (m *model) space() error {
	if m.watched.Playing && !m.watched.Held() {
		return m.controls.Press(m.now())
	}
	m.controls.Unpick()
	return m.watched.ToggleHold()
}

// closingList makes a binding put the list of settings away first, so that the arrows then walk.
func (m *model) closingList(b keys.Binding) keys.Binding {
	return keys.Binding{Binding: b.Binding, Do: func(pressed string) error {
		m.controls.Unpick()
		return b.Do(pressed)
	}}
}

func (m *model) askPlace() error { return m.strip.Ask(m.watched.Summary(), &m.focus, m.watched.GoTo) }

// changeView returns what a key does that goes to the next of some views.
func (m *model) changeView(next func(view string) string) func() error {
	return func() error {
		m.watched.View = next(m.watched.View)
		return nil
	}
}

func (m *model) showHelp() error {
	overlay.Open(&m.focus, overlay.Help(m.keys))
	return nil
}
