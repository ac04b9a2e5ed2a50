package exercise

import (
	"errors"
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/tui/internal/component/checklist"
	"github.com/hitchlab/hitchlab/tui/internal/component/editor"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/focus"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/keys"
	"github.com/hitchlab/hitchlab/tui/internal/terminal/layout"
)

// SaveKey writes the learner's loop to a file.
const SaveKey = "w"

// CardKey takes a key while the editor is closed.
func (m *Model) CardKey(msg tea.KeyMsg, below focus.Handler) error {
	name := msg.String()
	if name != "a" {
		m.offered = false
	}
	switch {
	case name == "E", name == "e":
		return m.edit()
	case name == "a":
		return m.hint()
	case name == "r":
		return m.replace(m.work.Start, "Started again")
	case name == "u":
		return m.bringBack()
	case name == SaveKey:
		return m.files.Save(m.code)
	case name == checklist.Key:
		return m.playNext()
	case m.card.Exercise.Blind && len(name) == 1 && name >= "1" && name <= "9":
		return m.playOffered(int(name[0] - '1'))
	case name == "tab", name == "c":
		return errors.New("this card runs your loop alone: E edits it")
	case msg.Paste:
		return errors.New("to paste code, first open the editor with E")
	}
	return below(msg)
}

// CardHints returns the keys that apply while the editor is closed.
func (m *Model) CardHints() []keys.Hint {
	hint, run := keys.Hinted, m.watched.Summary()
	if m.Passed() {
		return []keys.Hint{hint("enter", "next", 1), hint(SaveKey, "save your loop", 1), hint("E", "edit", 2), hint("r", "start again", 4)}
	}
	hints := []keys.Hint{hint("E", "edit", 0)}
	if m.hints < len(m.card.Exercise.Hints) {
		hints = append(hints, hint("a", "hint", 1))
	} else {
		hints = append(hints, hint("a", "solution", 1))
	}
	switch {
	case m.failure() != nil:
	case run.Held:
		hints = append(hints, hint("space", "go on", 1), hint("← →", "one line", 1))
	case m.card.Exercise.Blind:
		hints = append(hints, hint(fmt.Sprintf("1-%d", len(offered)), "watch", 1), hint("space", "hold", 4))
	default:
		hints = append(hints, hint("space", "hold", 2))
	}
	if broken := m.checklist.Broken(); !m.card.Exercise.Blind && len(broken) > 0 && (len(broken) > 1 || m.playing.rule == "") {
		hints = append(hints, hint(checklist.Key, "see why", 4))
	}
	return append(hints, hint("r", "start again", 2), hint("k", "skip", 1))
}

// Key implements focus.Component.
func (m *Model) Key(msg tea.KeyMsg, _ focus.Handler) error {
	if editor.Ends(msg) {
		return m.endEdit()
	}
	return m.editor.Key(msg)
}

// Hints implements focus.Component.
func (m *Model) Hints() []keys.Hint { return editor.Hints() }

// Mode implements focus.Component.
func (m *Model) Mode() focus.Mode { return focus.Mode{Typing: true, Modal: true, Editing: true} }

// TakesMouse reports whether the mouse is the card's at that cell.
func (m *Model) TakesMouse(x, y int) bool {
	return m.Editing() || layout.Contains(m.view.code, x, y) || layout.Contains(m.view.side, x, y)
}

// Mouse takes the mouse. A click opens the editor on the code, and plays a rule or a machine beside it.
func (m *Model) Mouse(msg tea.MouseMsg) error {
	play, onMachine := m.view.machines.At(msg.X, msg.Y)
	switch {
	case m.Editing():
		m.editor.Mouse(msg)
	case keys.Wheel(msg) != 0:
	case onMachine:
		return play()
	case layout.Contains(m.view.code, msg.X, msg.Y):
		return m.edit()
	}
	return nil
}
