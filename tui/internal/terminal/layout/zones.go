package layout

import "github.com/hitchlab/hitchlab/diagram"

// Contains reports whether the cell is in r.
func Contains(r diagram.Rect, x, y int) bool {
	return x >= r.X && x < r.X+r.W && y >= r.Y && y < r.Y+r.H
}

// Zones says what the mouse finds where.
type Zones[T any] []zone[T]

type zone[T any] struct {
	area  diagram.Rect
	thing T
}

// Add puts a thing on some cells of a row.
func (z *Zones[T]) Add(x, y, width int, thing T) {
	*z = append(*z, zone[T]{diagram.Rect{X: x, Y: y, W: width, H: 1}, thing})
}

// At returns the thing at a cell, if there is one.
func (z Zones[T]) At(x, y int) (thing T, found bool) {
	for _, zone := range z {
		if Contains(zone.area, x, y) {
			return zone.thing, true
		}
	}
	return thing, false
}
