package tui

import (
	"errors"
	"slices"
	"unicode"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

// press splits keys that were typed fast, and so came as one message.
func (m *model) press(msg tea.KeyMsg) tea.Cmd {
	if msg.Type != tea.KeyRunes || msg.Paste || len(msg.Runes) < 2 {
		return m.pressOne(msg)
	}
	for _, r := range msg.Runes {
		cmd := m.pressOne(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}})
		if cmd != nil {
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
	if byWords := m.focus.Top().Mode().Editing && key.Matches(msg, wordKeys); msg.Alt && !byWords {
		msg.Alt = false
		if !typedWithAltGr(msg) { // esc and a key just after it arrive as that key with alt
			m.pressOne(tea.KeyMsg{Type: tea.KeyEsc})
		}
	}
	typing := m.focus.Top().Mode().Typing && msg.Type == tea.KeyRunes
	switch {
	case key.Matches(msg, quitKey) && !typing:
		return tea.Quit
	case key.Matches(msg, suspendKey) && m.suspends && !m.focus.Top().Mode().Editing && !m.cards.Active():
		return tea.Suspend
	}
	m.notices.Clear()
	m.notices.Refuse(m.focus.Key(msg))
	return nil
}

// typedWithAltGr reports whether a key that came with alt is such a character as
// [ or ą, which Windows reports so. No layout needs AltGr for a to z.
func typedWithAltGr(msg tea.KeyMsg) bool {
	return msg.Type == tea.KeyRunes && slices.ContainsFunc(msg.Runes, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) })
}

// Key implements focus.Component. The root is at the bottom of the stack, and
// so gets the keys that no component has a use for.
func (m *model) Key(msg tea.KeyMsg, _ widget.KeyHandler) error {
	if msg.Paste {
		return errors.New("pasted text is not taken as keys: pick a setting and press enter to type")
	}
	return m.keysNow().Press(msg.String())
}

func (m *model) Mode() widget.Mode { return widget.Mode{} }

func (m *model) Hints() []widget.Hint {
	hints := freeHints(m.watched.Summary(), m.watched.Pending().Settings)
	if m.showsCode() {
		return m.workbench.WithHints(hints)
	}
	return hints
}

// routeMouse gives a click or a turn of the wheel to the component under it.
func (m *model) routeMouse(msg tea.MouseMsg) error {
	over := func(r canvas.Rect) bool { return widget.Contains(r, msg.X, msg.Y) }
	switch {
	case m.tooSmall():
	case m.focus.FullScreen() != nil:
		return m.focus.FullScreen().Mouse(msg)
	case m.workbench.TakesMouse(msg.X, msg.Y):
		return m.workbench.Mouse(msg)
	case m.modal():
	case m.hasControls() && (over(m.regions.Bar) || over(m.regions.List)):
		return m.controls.Mouse(msg)
	case over(m.regions.Card):
		return m.cards.Mouse(msg)
	case widget.Wheel(msg) != 0:
	default:
		if view, found := m.header.TabAt(msg.X, msg.Y); found {
			return m.setView(view)
		}
		if frame, found := m.graph.FrameAt(msg.X, msg.Y); found {
			return m.openFrame(frame)
		}
		if frame, found := m.strip.FrameAt(msg.X, msg.Y); found {
			return m.watched.GoTo(frame)
		}
		m.clickPicture(msg.X, msg.Y)
	}
	return nil
}

// clickPicture goes to the frame that was clicked, or says what is there.
func (m *model) clickPicture(x, y int) {
	part, frame := m.canvas.PartAt(x, y)
	if frame != nil {
		m.watched.Show(frame)
	} else if part != 0 {
		m.notices.Say(scene.Meaning(part))
	}
}
