package widget

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

// Component is something that can have the keys.
type Component interface {
	// Key takes a key or pasted text, and returns why it did not apply.
	Key(msg tea.KeyMsg, below KeyHandler) error
	// Hints fill the row of keys, and Mode applies, while the component is on top.
	Hints() []Hint
	Mode() Mode
}

// KeyHandler gives a key to the rest of the stack.
type KeyHandler func(tea.KeyMsg) error

// Mode is what a component asks of the rest of the screen.
type Mode struct {
	// Typing makes q a letter, where it would otherwise quit.
	Typing bool
	// Modal stops the simulated clock, and keeps the mouse from other components.
	Modal bool
	// Editing gives it ctrl+z, and the keys with alt that move and delete by words.
	Editing bool
}

// FullScreen is a component that is drawn in place of all the others, and takes the mouse.
type FullScreen interface {
	Component
	Mouse(tea.MouseMsg) error
	// Compose fits it to the screen, after each key, click or change of size.
	Compose(width, height int)
	Draw(*canvas.Canvas)
}

// Focus has the top component last. The first must take every key, as none is below it.
type Focus []Component

// Push puts a component on top, and moves it there if it is in the stack already.
func (s *Focus) Push(c Component) {
	s.Remove(c)
	*s = append(*s, c)
}

// Remove takes a component out, at any depth. It copies the stack, since a key may be on its way down it.
func (s *Focus) Remove(c Component) {
	*s = slices.DeleteFunc(slices.Clone(*s), func(other Component) bool { return other == c })
}

// Has reports whether a component is in the stack.
func (s Focus) Has(c Component) bool { return slices.Contains(s, c) }

// Top returns the component that has the keys.
func (s Focus) Top() Component { return s[len(s)-1] }

// Key gives a key to the component on top.
func (s Focus) Key(msg tea.KeyMsg) error { return s.Top().Key(msg, s[:len(s)-1].Key) }

// FullScreen returns the top component if it covers the screen, or nil.
func (s Focus) FullScreen() FullScreen {
	c, _ := s.Top().(FullScreen)
	return c
}
