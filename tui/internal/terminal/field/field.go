// Package field is a line of text to type into.
package field

import (
	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/spans"
)

const longest = 40

// Model is a prompt and what has been typed after it.
type Model struct {
	prompt string
	input  textinput.Model
}

// New returns an empty field.
func New(prompt string) *Model {
	in := textinput.New()
	in.CharLimit = longest
	in.Cursor.SetMode(cursor.CursorStatic) // a blink would need ticks
	in.Focus()
	return &Model{prompt, in}
}

// Update edits the text.
func (m *Model) Update(msg tea.KeyMsg) { m.input, _ = m.input.Update(msg) }

// Value returns the text.
func (m *Model) Value() string { return m.input.Value() }

// Line returns the prompt and the text, with the cursor on it.
func (m *Model) Line() diagram.Line {
	text, at := []rune(m.Value()+" "), m.input.Position()
	return spans.Cat(spans.Strong(m.prompt), spans.Plain(string(text[:at])),
		spans.In(diagram.Inverse, string(text[at])), spans.Plain(string(text[at+1:])))
}
