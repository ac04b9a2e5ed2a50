package tui

import (
	"errors"
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
)

// press splits keys that were typed fast, and so came as one message.
func (m *model) press(msg tea.KeyMsg) tea.Cmd {
	if msg.Type != tea.KeyRunes || msg.Paste || len(msg.Runes) < 2 {
		return m.pressOne(msg)
	}
	for _, r := range msg.Runes {
		single := tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}
		if cmd := m.pressOne(single); cmd != nil {
			return cmd
		}
	}
	return nil
}

func (m *model) pressOne(msg tea.KeyMsg) tea.Cmd {
	// Esc and a key just after it arrive as that key with alt.
	if msg.Alt {
		msg.Alt = false
		m.pressOne(tea.KeyMsg{Type: tea.KeyEsc})
	}
	typing := m.overlay != nil && m.overlay.typing() && msg.Type == tea.KeyRunes
	switch {
	case key.Matches(msg, quitKey) && !typing:
		return tea.Quit
	case key.Matches(msg, suspendKey):
		return tea.Suspend
	}
	m.notice = ""
	var err error
	if m.overlay != nil {
		err = m.overlay.press(m, msg)
	} else {
		err = m.dispatch(msg)
	}
	if err != nil {
		m.refuse(err)
	}
	return nil
}

func (m *model) dispatch(msg tea.KeyMsg) error {
	if msg.Paste {
		return errors.New("pasted text is not taken as keys: pick a setting and press enter to type")
	}
	if m.tutor != nil && m.awaitsKey() && msg.String() == m.tutor.Card().Key {
		return m.pressCardKey(msg)
	}
	return m.dispatchTable(msg)
}

func (m *model) dispatchTable(msg tea.KeyMsg) error {
	for _, g := range m.keys {
		for _, b := range g.bindings {
			if b.do != nil && key.Matches(msg, b.Binding) {
				return b.do(m, msg.String())
			}
		}
	}
	return fmt.Errorf("%s does nothing here: ? lists the keys", msg)
}

func (m *model) enter() error {
	switch {
	case m.controls.picked != unpicked:
		m.overlay = newEntry(pickable[m.controls.picked])
		return nil
	case m.tutor != nil:
		return m.nextCard()
	}
	return errors.New("enter types a value: first pick a setting with ↑ ↓")
}

// back undoes the innermost thing that the user is in.
func (m *model) back() error {
	switch {
	case m.controls.picked != unpicked:
		m.controls.picked = unpicked
	case m.tutor != nil:
		m.leaveLesson()
	case m.player.Status().Held:
		return m.toggleHold()
	default:
		m.say("Nothing to go back from: q quits")
	}
	return nil
}
