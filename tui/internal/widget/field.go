package widget

import (
	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

const longest = 40

// Field is a prompt and what has been typed after it.
type Field struct {
	prompt string
	input  textinput.Model
}

// NewField returns an empty field.
func NewField(prompt string) *Field {
	in := textinput.New()
	in.CharLimit = longest
	in.Cursor.SetMode(cursor.CursorStatic) // a blink would need ticks
	in.Focus()
	return &Field{prompt, in}
}

// Update edits the text.
func (m *Field) Update(msg tea.KeyMsg) { m.input, _ = m.input.Update(msg) }

// Value returns the text.
func (m *Field) Value() string { return m.input.Value() }

// Line returns the prompt and the text, with the cursor on it.
func (m *Field) Line() canvas.Line {
	text, at := []rune(m.Value()+" "), m.input.Position()
	return canvas.Cat(canvas.Strong.Line(m.prompt), canvas.Plain.Line(string(text[:at])),
		canvas.Inverse.Line(string(text[at])), canvas.Plain.Line(string(text[at+1:])))
}

// Prompt is a field that has the keys until it is removed from the stack.
// Esc removes it, and so does enter with nothing typed.
type Prompt struct {
	*Field
	stack  *Focus
	hints  []Hint
	submit func(text string) error
}

// Ask pushes a prompt. Enter calls submit, which leaves it open if the text needs mending.
func Ask(stack *Focus, prompt string, submit func(text string) error, hints ...Hint) *Prompt {
	p := &Prompt{NewField(prompt), stack, hints, submit}
	stack.Push(p)
	return p
}

// Key implements focus.Component.
func (p *Prompt) Key(msg tea.KeyMsg, _ KeyHandler) error {
	switch {
	case msg.Type == tea.KeyEsc, msg.Type == tea.KeyEnter && p.Value() == "":
		p.stack.Remove(p)
	case msg.Type == tea.KeyEnter:
		return p.submit(p.Value())
	default:
		p.Update(msg)
	}
	return nil
}

// Hints implements focus.Component.
func (p *Prompt) Hints() []Hint { return p.hints }

// Mode implements focus.Component. Until something is typed, q still quits.
func (p *Prompt) Mode() Mode { return Mode{Typing: p.Value() != "", Modal: true} }
