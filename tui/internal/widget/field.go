package widget

import (
	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

// Field is a prompt and what has been typed after it.
type Field struct {
	prompt string
	input  textinput.Model
}

// NewField returns an empty field.
func NewField(prompt string) *Field {
	in := textinput.New()
	in.CharLimit = 40
	in.Cursor.SetMode(cursor.CursorStatic) // a blink would need ticks
	in.Focus()
	return &Field{prompt, in}
}

// Edit changes the text as the key says.
func (f *Field) Edit(msg tea.Msg) { f.input, _ = f.input.Update(msg) }

// Value returns the text.
func (f *Field) Value() string { return f.input.Value() }

// Line returns the prompt and the text, with the cursor on it.
func (f *Field) Line() canvas.Line {
	text, at := []rune(f.Value()+" "), f.input.Position()
	return canvas.Cat(strong(f.prompt), plain(string(text[:at])), canvas.Inverse.Line(string(text[at])), plain(string(text[at+1:])))
}

// Prompt is a field that has the keys until it is removed from the focus.
// Esc removes it, and so does enter with nothing typed.
type Prompt struct {
	*Field
	focus  *Focus
	hints  []Hint
	submit func(text string) error
}

// Ask pushes a prompt. Enter calls submit. If that fails, the text stays to be mended.
func (s *Focus) Ask(prompt string, submit func(text string) error, hints ...Hint) *Prompt {
	p := &Prompt{NewField(prompt), s, hints, submit}
	s.Push(p)
	return p
}

// Update implements Focused.
func (p *Prompt) Update(msg tea.Msg) error {
	switch key, _ := msg.(tea.KeyMsg); {
	case key.Type == tea.KeyEnter && p.Value() != "":
		if err := p.submit(p.Value()); err != nil {
			return err
		}
		fallthrough
	case key.Type == tea.KeyEnter, key.Type == tea.KeyEsc:
		p.focus.Remove(p)
	default:
		p.Edit(msg)
	}
	return nil
}

// Hints implements Focused.
func (p *Prompt) Hints() []Hint { return p.hints }

// Mode implements Focused. Until something is typed, q still quits.
func (p *Prompt) Mode() Mode { return Mode{Typing: p.Value() != "", Modal: true} }
