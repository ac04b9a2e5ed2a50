package tui

import (
	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// overlay takes the keys until it sets m.overlay to nil.
type overlay interface {
	press(m *model, msg tea.KeyMsg) error
	// view returns markup.
	view(m *model, width, height int) string
	// typing reports whether q is a letter to it, and no command.
	typing() bool
}

func newInput(prompt string) textinput.Model {
	const longest = 40
	in := textinput.New()
	in.Prompt, in.CharLimit = prompt, longest
	in.PromptStyle, in.TextStyle, in.Cursor.Style, in.Cursor.TextStyle = bold, unstyled, unstyled, unstyled
	in.Cursor.SetMode(cursor.CursorStatic) // a blink would need ticks
	in.Focus()
	return in
}

// entry takes a typed value for one setting, on the line of the controls.
type entry struct {
	setting *sim.Setting
	input   textinput.Model
}

func newEntry(s *sim.Setting) *entry { return &entry{s, newInput(label(s) + ": ")} }

func (e *entry) typing() bool { return e.input.Value() != "" }

func (e *entry) press(m *model, msg tea.KeyMsg) error {
	switch {
	case msg.Type == tea.KeyEsc, msg.Type == tea.KeyEnter && e.input.Value() == "":
		m.overlay = nil
	case msg.Type == tea.KeyEnter:
		change, err := e.setting.Parse(e.input.Value())
		if err != nil {
			return err // the text stays, to be mended
		}
		m.overlay = nil
		return m.change(change)
	default:
		e.input, _ = e.input.Update(msg)
	}
	return nil
}

func (e *entry) view(_ *model, width, _ int) string {
	return firstThatFits(width, padded(e.input.View(), 26)+"  "+e.setting.Allowed(), e.input.View())
}
