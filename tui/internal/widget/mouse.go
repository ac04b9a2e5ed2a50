package widget

import (
	tea "github.com/charmbracelet/bubbletea"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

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

// ClickIn returns the cell of a click, counted from the area's corner, if the message is one there.
func ClickIn(area canvas.Rect, msg tea.Msg) (x, y int, clicked bool) {
	mouse, _ := msg.(tea.MouseMsg)
	return mouse.X - area.X, mouse.Y - area.Y, mouse.Button == tea.MouseButtonLeft && area.Holds(mouse.X, mouse.Y)
}

// Zones says what the mouse finds where.
type Zones[T any] []zone[T]

type zone[T any] struct {
	area  canvas.Rect
	thing T
}

// Add puts a thing on some cells of a row.
func (z *Zones[T]) Add(x, y, width int, thing T) {
	*z = append(*z, zone[T]{canvas.Rect{X: x, Y: y, W: width, H: 1}, thing})
}

// At returns the thing at a cell, if there is one.
func (z Zones[T]) At(x, y int) (thing T, found bool) {
	for _, zone := range z {
		if zone.area.Holds(x, y) {
			return zone.thing, true
		}
	}
	return thing, false
}
