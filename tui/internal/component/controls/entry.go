package controls

import (
	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/tui/internal/terminal/field"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/keys"
)

// BeginEntry opens a field for the picked setting's value.
func (m *Model) BeginEntry() { m.entry = field.New("") }

// Entering reports whether that field is open, and so takes the keys.
func (m *Model) Entering() bool { return m.entry != nil }

// Typing reports whether q is a letter to the field, and no command.
func (m *Model) Typing() bool { return m.Entering() && m.entry.Value() != "" }

// Update takes a key for the open field.
func (m *Model) Update(msg tea.KeyMsg) error {
	switch {
	case msg.Type == tea.KeyEsc, msg.Type == tea.KeyEnter && !m.Typing():
		m.entry = nil
	case msg.Type == tea.KeyEnter:
		// Not when the field opens, or the value's letters would be taken as keys.
		if err := m.ignored(pickable[m.picked]); err != nil {
			m.entry = nil
			return err
		}
		change, err := pickable[m.picked].Parse(m.entry.Value())
		if err != nil {
			return err // the text stays, to be mended
		}
		m.entry = nil
		return m.change(change)
	default:
		m.entry.Update(msg)
	}
	return nil
}

// Hints returns the keys that apply while a setting is picked.
func (m *Model) Hints() []keys.Hint {
	if m.Entering() {
		return []keys.Hint{keys.Hinted("enter", "set it", 1), keys.Hinted("esc", "leave it", 0)}
	}
	return keys.WithWayOut(keys.Hinted("↑ ↓", "pick", 3), keys.Hinted("← →", "change", 1), keys.Hinted("enter", "type a value", 4), keys.Hinted("esc", "done", 2))
}
