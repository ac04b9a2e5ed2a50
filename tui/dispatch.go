package tui

import (
	"errors"
	"slices"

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
	// Windows reports a modifier that is pressed alone as the rune 0.
	if msg.Type == tea.KeyRunes && slices.Equal(msg.Runes, []rune{0}) {
		return nil
	}
	// Esc and a key just after it arrive as that key with alt.
	if msg.Alt {
		msg.Alt = false
		m.pressOne(tea.KeyMsg{Type: tea.KeyEsc})
	}
	typing := (m.overlay.Typing() || m.controls.Typing() || m.strip.Typing() || m.typesAnswer()) && msg.Type == tea.KeyRunes
	switch {
	case key.Matches(msg, quitKey) && !typing:
		return tea.Quit
	case key.Matches(msg, suspendKey) && m.suspends:
		return tea.Suspend
	}
	m.notices.Clear()
	m.notices.Refuse(m.dispatch(msg))
	return nil
}

// typesAnswer reports whether a card's field has the keys.
func (m *model) typesAnswer() bool {
	return m.lesson.Typing() && !m.overlay.Showing() && !m.controls.Picking()
}

// dispatch gives a key to the innermost thing that the user is in.
func (m *model) dispatch(msg tea.KeyMsg) error {
	switch {
	case m.overlay.Showing():
		return m.overlay.Update(msg)
	case m.controls.Entering():
		return m.controls.Update(msg)
	case m.strip.Entering():
		return m.strip.Type(msg, m.runs)
	case m.typesAnswer() && msg.Type != tea.KeyEsc:
		return m.lesson.Type(msg, m.enter)
	case msg.Paste:
		return errors.New("pasted text is not taken as keys: pick a setting and press enter to type")
	}
	return m.lesson.Update(msg, m.keys.Dispatch)
}
