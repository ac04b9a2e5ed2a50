package widget

import "github.com/hitchlab/hitchlab/diagram/canvas"

const (
	// The list of settings stands beside the body once that leaves the body 80 columns.
	listWidth, listBesideFrom = 32, 112
	// leastBody holds the smallest picture.
	leastBody = 6
	// leastList holds a setting and two lines of its help.
	leastList = 3
)

// ScreenRequest is all that the screen's regions depend on.
type ScreenRequest struct {
	Width, Height int
	// List asks for the list of settings.
	List bool
	// Card is the rows of a lesson's card, or 0.
	Card int
	// Bar keeps the bar of settings under a card.
	Bar bool
	// Watching says that the picture now matters more than the card.
	Watching bool
}

// Screen is the regions, each with its margins. One that is not shown has no height.
type Screen struct {
	Header, Body, List, Card canvas.Rect
	// Bar and Keys are the rows of the footer. A card takes the bar's place, unless it asks for it.
	Bar, Keys canvas.Rect
	// ListBeside is false where the list is under the body.
	ListBeside bool
}

// SplitScreen divides the screen.
func SplitScreen(w ScreenRequest) Screen {
	s := Screen{Body: canvas.Rect{W: w.Width, H: w.Height}, ListBeside: w.Width >= listBesideFrom}
	s.Keys = CutBottom(&s.Body, 1)
	if w.Bar {
		s.Bar = CutBottom(&s.Body, 1)
	}
	if card := cardRows(w, s.Body.H-1); card > 0 {
		s.Card = CutBottom(&s.Body, card)
	} else if !w.Bar {
		s.Bar = CutBottom(&s.Body, 1)
	}
	s.Header = canvas.Rect{W: w.Width, H: min(1, s.Body.H)}
	s.Body.Y, s.Body.H = s.Header.H, s.Body.H-s.Header.H
	switch {
	case w.List && s.ListBeside:
		s.Body.W -= listWidth
		s.List = canvas.Rect{X: s.Body.W, Y: s.Body.Y, W: listWidth, H: s.Body.H}
	case w.List:
		s.List = CutBottom(&s.Body, max(leastList, s.Body.H*2/5))
	}
	return s
}

// cardRows says how much a card gets of the room between the header and the keys.
func cardRows(w ScreenRequest, room int) int {
	switch left := room - w.Card; {
	case w.Card == 0, w.List && left < leastBody+leastList:
		return 0
	case left >= leastBody:
		return w.Card
	case w.Watching:
		return max(1, room-leastBody)
	}
	// With no room for both, the picture waits until it is time to watch.
	return max(room, w.Card)
}

// CutTop takes rows off the top of r, and returns them.
func CutTop(r *canvas.Rect, rows int) canvas.Rect {
	top := canvas.Rect{X: r.X, Y: r.Y, W: r.W, H: max(0, min(rows, r.H))}
	r.Y, r.H = r.Y+top.H, r.H-top.H
	return top
}

// CutBottom takes rows off the bottom of r, and returns them.
func CutBottom(r *canvas.Rect, rows int) canvas.Rect {
	rows = min(rows, r.H)
	r.H -= rows
	return canvas.Rect{X: r.X, Y: r.Y + r.H, W: r.W, H: rows}
}

// Inset returns r without a margin at its left and right.
func Inset(r canvas.Rect, margin int) canvas.Rect {
	return canvas.Rect{X: r.X + margin, Y: r.Y, W: max(0, r.W-2*margin), H: r.H}
}

// Contains reports whether the cell is in r.
func Contains(r canvas.Rect, x, y int) bool {
	return x >= r.X && x < r.X+r.W && y >= r.Y && y < r.Y+r.H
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
		if Contains(zone.area, x, y) {
			return zone.thing, true
		}
	}
	return thing, false
}
