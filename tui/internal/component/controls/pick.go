package controls

import (
	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/tui/internal/terminal/field"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/focus"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/keys"
)

// Picking reports whether a setting is picked.
func (m *Model) Picking() bool { return m.focus.Has(m) }

// Entering reports whether its value is being typed.
func (m *Model) Entering() bool { return m.focus.Has(m.prompt) }

// Unpick leaves no setting picked.
func (m *Model) Unpick() {
	m.focus.Remove(m.prompt)
	m.focus.Remove(m)
}

// Pick opens the list of settings: down at the step rate, and up at the loop.
func (m *Model) Pick(direction int) error {
	m.pick(min(direction, 0) + 1)
	return nil
}

func (m *Model) pick(index int) {
	m.picked = (index + len(pickable)) % len(pickable)
	m.focus.Push(m)
}

// Key implements focus.Component.
func (m *Model) Key(msg tea.KeyMsg, below focus.Handler) error {
	switch msg.Type {
	case tea.KeyUp:
		m.pick(m.picked - 1)
	case tea.KeyDown:
		m.pick(m.picked + 1)
	case tea.KeyLeft:
		return m.Nudge(pickable[m.picked], -1)
	case tea.KeyRight:
		return m.Nudge(pickable[m.picked], 1)
	case tea.KeyEnter:
		m.prompt = field.Ask(m.focus, "", m.submit, keys.Hinted("enter", "set it", 1), keys.Hinted("esc", "leave it", 0))
	case tea.KeyEsc:
		m.Unpick()
	default:
		return below(msg)
	}
	return nil
}

func (m *Model) submit(text string) error {
	// Refusing to open the prompt instead would have the value's letters taken as keys.
	if err := m.ignored(pickable[m.picked]); err != nil {
		m.focus.Remove(m.prompt)
		return err
	}
	change, err := pickable[m.picked].Parse(text)
	if err != nil {
		return err // the text stays, to be mended
	}
	m.focus.Remove(m.prompt)
	return m.change(change)
}

// Hints implements focus.Component.
func (m *Model) Hints() []keys.Hint {
	return keys.WithHelpAndQuit(keys.Hinted("↑ ↓", "pick", 3), keys.Hinted("← →", "change", 1), keys.Hinted("enter", "type a value", 4), keys.Hinted("esc", "done", 2))
}

// Mode implements focus.Component.
func (m *Model) Mode() focus.Mode { return focus.Mode{} }
