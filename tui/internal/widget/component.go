package widget

import (
	"errors"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

// Component is a part of the screen. As in bubbles, it is given messages and
// then asked how it looks, but it paints cells where a bubble returns a string.
type Component interface {
	// Update takes a key or the mouse. It returns ErrPass if that is not meant
	// for it, and any other error to tell the user why nothing happened.
	Update(tea.Msg) error
	// Compose fits its text to an area, which has no height while it is not
	// shown. It is called after every message but a tick.
	Compose(area canvas.Rect)
	// Draw paints it, on every tick, and so should make little anew.
	Draw(*canvas.Canvas)
}

// ErrPass hands a message on to the next component.
var ErrPass = errors.New("the message is for another component")

// Offer gives a message to the last of the components, and on towards the first until one takes it.
func Offer[C interface{ Update(tea.Msg) error }](msg tea.Msg, components ...C) error {
	for _, c := range slices.Backward(components) {
		if err := c.Update(msg); !errors.Is(err, ErrPass) {
			return err
		}
	}
	return ErrPass
}

// Pane is a component that only shows lines. Others embed it, and replace what they must.
type Pane struct {
	Area  canvas.Rect
	Lines []canvas.Line
}

// Update implements Component.
func (p *Pane) Update(tea.Msg) error { return ErrPass }

// Compose implements Component.
func (p *Pane) Compose(area canvas.Rect) { p.Area, p.Lines = area, nil }

// Draw implements Component.
func (p *Pane) Draw(c *canvas.Canvas) { c.Write(p.Area, p.Lines...) }

// Focused is something that can have the keys.
type Focused interface {
	Update(tea.Msg) error
	// Hints fill the row of keys, and Mode applies, while it is on top.
	Hints() []Hint
	Mode() Mode
}

// Mode is what the holder of the keys asks of the rest of the screen.
type Mode struct {
	// Typing makes q a letter, where it would otherwise quit.
	Typing bool
	// Modal stops the simulated clock, and gives it the mouse.
	Modal bool
	// Editing gives it ctrl+z, and the keys with alt that move and delete by words.
	Editing bool
	// Page, unless it is nil, is drawn in place of the whole screen.
	Page Component
}

// Focus is the stack of all that have a claim on the keys, with the top last.
type Focus []Focused

// Push puts c on top, and moves it there if it is in the stack already.
func (s *Focus) Push(c Focused) {
	s.Remove(c)
	*s = append(*s, c)
}

// Remove takes c out, at any depth. It copies the stack, since a key may be on its way down it.
func (s *Focus) Remove(c Focused) {
	*s = slices.DeleteFunc(slices.Clone(*s), func(other Focused) bool { return other == c })
}

// Has reports whether c is in the stack.
func (s Focus) Has(c Focused) bool { return slices.Contains(s, c) }

// Top returns what gets a key first.
func (s Focus) Top() Focused { return s[len(s)-1] }
