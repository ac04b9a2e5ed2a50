package diagram

import (
	"github.com/hitchlab/hitchlab/diagram/internal/cells"
	"github.com/hitchlab/hitchlab/diagram/internal/shape"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// view is which of the screen's pictures a filmstrip is made of.
type view int

const (
	diagramView view = iota
	timelineView
	codeView
)

var viewNames = []string{diagramView: "diagram", timelineView: "timeline", codeView: "code"}

// beats returns the places in a frame that get a panel.
func (v view) beats(f *sim.Frame) []Beat {
	if v == codeView {
		return Lines(f)
	}
	return moveBeats(f, mostPanelHops)
}

// rows returns a picture's height. Only the diagram can use whatever it is offered.
func (v view) rows(p *panel, offered int) int {
	const timelineRows = 5
	switch v {
	case timelineView:
		return timelineRows
	case codeView:
		return len(p.lane.History.Back(0).Code(0))
	default:
		return offered
	}
}

// eachPicture makes the same shapes as the screen does.
func (v view) eachPicture(r Rect, l *Lane, axis Axis, paint func(*shape.Picture)) {
	p := new(shape.Picture)
	switch v {
	case timelineView:
		t := newTimeline(r, l, p, new(trail))
		t.build(func(*Record, int) {})
		paint(p)
		p.Reset(cells.Rect{X: r.X, Y: r.Y, W: min(nameWidth, r.W), H: r.H}, float64(r.X), 1)
		p.Add(shape.Shape{Kind: shape.Text, Row: t.ticks, Text: Line{Quiet.Say("frames")}})
		p.Add(shape.Shape{Kind: shape.Text, Row: t.bricks, Text: Line{Quiet.Say("steps")}})
		paint(p)
	case codeView:
		addCode(r, l, p, new(trail))
		paint(p)
	default:
		scene := Scene{Lanes: []Lane{*l}, Axis: axis}
		scene.eachPicture(r, p, new(trail), paint)
	}
}
