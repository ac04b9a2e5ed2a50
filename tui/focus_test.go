package tui

import (
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// notepad is a component that the root knows nothing of.
type notepad struct {
	stack *widget.Focus
	text  string
	area  canvas.Rect
}

func (n *notepad) Update(msg tea.Msg) error {
	switch key, isKey := msg.(tea.KeyMsg); {
	case !isKey:
		n.text += " clicked"
	case key.Type == tea.KeyEsc:
		n.stack.Remove(n)
	default:
		n.text += string(key.Runes)
	}
	return nil
}

func (n *notepad) Hints() []widget.Hint     { return nil }
func (n *notepad) Mode() widget.Mode        { return widget.Mode{Typing: true, Modal: true, Page: n} }
func (n *notepad) Compose(area canvas.Rect) { n.area = area }
func (n *notepad) Draw(c *canvas.Canvas)    { c.Write(n.area, canvas.Plain.Line(n.text)) }

func TestAPushedComponentHasTheKeysMouseAndScreen(t *testing.T) {
	t.Parallel()
	d := sit(t, Config{}).play("down")
	frame := d.runs.Status().Frame
	d.focus.Push(&notepad{stack: &d.focus})
	d.play("q h ? space 1m")
	d.Update(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("pasted"), Paste: true})
	d.Update(tea.MouseMsg{Button: tea.MouseButtonLeft})
	d.shows(`qh\? pasted clicked`, "!step rate")
	if got := d.runs.Status().Frame; got != frame {
		t.Errorf("the run went from frame %d to %d under a modal component", frame, got)
	}
	if d.press(keyMsg("ctrl+c")) == nil {
		t.Error("ctrl+c does not quit")
	}
	d.play("esc right").shows("step rate 60 → ", "!pasted")
}
