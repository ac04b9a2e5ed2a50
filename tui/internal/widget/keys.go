package widget

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
)

// Binding is a key, its help and what it does.
type Binding struct {
	key.Binding
	// Do returns why the key didn't apply. It is nil in a row that is only help.
	Do func(pressed string) error
}

// KeyGroup is bindings under a title.
type KeyGroup struct {
	Title    string
	Bindings []Binding
}

// KeyTable drives dispatch, the help and the docs.
type KeyTable []KeyGroup

// Bind binds several keys, which the help lists as shown.
func Bind(names []string, shown, help string, do func(pressed string) error) Binding {
	return Binding{key.NewBinding(key.WithKeys(names...), key.WithHelp(shown, help)), do}
}

// BindOne binds one key.
func BindOne(name, help string, do func() error) Binding {
	return Bind([]string{name}, name, help, func(string) error { return do() })
}

// BindPair binds two keys that go opposite ways: direction is -1 or 1.
func BindPair(down, up, shown, help string, do func(direction int) error) Binding {
	return Bind([]string{down, up}, shown, help, func(pressed string) error {
		if pressed == up {
			return do(1)
		}
		return do(-1)
	})
}

// Press does what the first binding of the key says.
func (t KeyTable) Press(name string) error {
	for _, g := range t {
		for _, b := range g.Bindings {
			if b.Do != nil && slices.Contains(b.Keys(), name) {
				return b.Do(name)
			}
		}
	}
	return fmt.Errorf("%s does nothing here: ? lists the keys", name)
}

// Wheel returns 1 for a turn of the wheel up, -1 for one down, and else 0.
func Wheel(msg tea.MouseMsg) int {
	switch msg.Button {
	case tea.MouseButtonWheelUp:
		return 1
	case tea.MouseButtonWheelDown:
		return -1
	}
	return 0
}

// IsClickOrWheel reports whether this is a left click or a turn of the wheel. Drags,
// releases and the other buttons mean nothing here.
func IsClickOrWheel(msg tea.MouseMsg) bool {
	return msg.Action == tea.MouseActionPress && (msg.Button == tea.MouseButtonLeft || Wheel(msg) != 0)
}
