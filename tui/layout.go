package tui

import (
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/tui/internal/widget"
)

const (
	// The list of settings stands beside the body once that leaves the body 80 columns.
	listWidth, listBesideFrom = 32, 112
	// leastBody holds the smallest picture.
	leastBody = 6
	// leastList holds a setting and two lines of its help.
	leastList = 3
)

// layoutRequest is all that the screen's regions depend on.
type layoutRequest struct {
	width, height int
	// list asks for the list of settings, and noBar does without their bar.
	list, noBar bool
	// strip is the least height of a body that spares a row for the strip, or 0 for no strip.
	strip int
	// card is the rows of a lesson's card, or 0. It takes the bar's place, unless barUnderCard.
	card         int
	barUnderCard bool
	// watching says that the picture now matters more than the card.
	watching bool
}

// regions are from the top down, each with its margins. One that is not shown has no height.
type regions struct{ header, body, strip, list, card, bar, keys canvas.Rect }

// split divides the screen.
func split(want layoutRequest) (r regions) {
	body := &r.body
	body.W, body.H = want.width, want.height
	r.keys, r.header = widget.CutBottom(body, 1), widget.CutTop(body, 1)
	if !want.noBar && (want.barUnderCard || want.cardRows(body.H) == 0) {
		r.bar = widget.CutBottom(body, 1)
	}
	r.card = widget.CutBottom(body, want.cardRows(body.H))
	switch {
	case want.list && want.width >= listBesideFrom:
		body.W -= listWidth
		r.list = canvas.Rect{X: body.W, Y: body.Y, W: listWidth, H: body.H}
	case want.list:
		r.list = widget.CutBottom(body, max(leastList, body.H*2/5))
	}
	if want.strip > 0 && body.H >= want.strip {
		r.strip = widget.CutBottom(body, 1)
	}
	return r
}

// cardRows says how much a card gets of the room between the header and the keys.
func (want *layoutRequest) cardRows(room int) int {
	switch left := room - want.card; {
	case want.card == 0, want.list && left < leastBody+leastList:
		return 0
	case left >= leastBody:
		return want.card
	case want.watching:
		return max(1, room-leastBody)
	}
	// With no room for both, the picture waits until it is time to watch.
	return room
}
