// Package diagram draws the timing diagram of a scene, and words its caption.
//
// The diagram's axis is in steps ahead, with the white bar at 0. [picture.build]
// lists its layers, each of which has a file.
package diagram

import (
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// Timing draws rcade's timing diagram, with the leftover on its axis. Two
// runs are stacked over one axis, each under its name and results.
func Timing(c *canvas.Canvas, r canvas.Rect, s *scene.Scene) {
	axis, compared := s.Axis, len(s.Lanes) > 1
	if axis == (scene.Axis{}) {
		axis = s.Fit()
	}
	nameWidth := len("alpha 0.00")
	for i := range s.Lanes {
		nameWidth = max(nameWidth, canvas.Width(clockName(&s.Lanes[i]))+1)
	}
	for i := range s.Lanes {
		l, last, area := &s.Lanes[i], i == len(s.Lanes)-1, r
		if !last { // the second has the axis, so it gets a row more
			area.H = (r.H - 1) / 2
			r.Y, r.H = area.Bottom(), r.H-area.H
		}
		f := l.Shown()
		if f == nil || area.W <= 0 || area.H <= 0 {
			continue
		}
		p := picture{Picture: &c.Scratch, lane: l, frame: f, kind: f.Kind(), clock: f.Kind().Clock(), compared: compared}
		p.placeRows(area, last)
		p.placeAxis(area, axis, nameWidth)
		p.build()
		c.Paint(p.Picture)
	}
}

// picture makes one run's shapes.
type picture struct {
	*canvas.Picture
	rows
	Trail
	lane     *scene.Lane
	frame    *scene.Record
	kind     *sim.Kind
	compared bool

	// clock is where real time stands. The bar is solid amber from kept to counted.
	clock, kept, counted float64
	// ring is where the ring is drawn. It differs from At only beyond the axis.
	ring    float64
	ringBox canvas.Rect
	jumps   []jump
	waiting []waitingLabel
}

func (p *picture) build() {
	p.Trail = TrailOf(p.lane)
	p.kept, p.counted = p.At, p.countedTo()
	if p.spending() {
		p.kept = max(p.At, p.clock-keptSteps(p.frame))
	}
	p.ring = max(p.Place(float64(p.Area.X)+p.radius), min(p.At, p.Place(float64(p.Area.Right())-p.radius)))
	p.pickJumps()

	// The shapes, from the back to the front.
	p.addGrid()
	p.addArcs()
	p.addMarkers()
	p.addTrack()
	p.addBricks()
	p.markFrames()
	p.addRing()

	// The labels, the most important first, since one that finds no room is left out.
	if p.compared {
		p.addHeading()
	}
	p.nameRing()
	p.nameMarkers()
	p.addChips()
	p.markParkedRing()
	if p.showsAhead() {
		p.nameAhead()
	}
	p.nameLeftover()
	p.nameAlpha()
	p.nameWait()
	p.nameHitch()
	for _, l := range p.waiting {
		p.Label(l.at, l.wordings...)
	}
	if p.showsAhead() {
		p.numberBars()
	}
}

type waitingLabel struct {
	at       canvas.Label
	wordings []canvas.Line
}

// labelLater queues a shape's label until the shapes that it must avoid are there.
func (p *picture) labelLater(at canvas.Label, wordings ...canvas.Line) {
	p.waiting = append(p.waiting, waitingLabel{at, wordings})
}

// labelInAny puts a label in the first of the rows that has room.
func (p *picture) labelInAny(at canvas.Label, text canvas.Line, rows ...int) {
	for _, at.Row = range rows {
		if p.Label(at, text) {
			return
		}
	}
}

// leftmost is the place of a label that takes the first room in its row.
func (p *picture) leftmost(row int, what canvas.Part) canvas.Label {
	return canvas.Label{At: p.Left(), Row: row, Align: canvas.Start, Slide: canvas.Anywhere, Part: what}
}

// besideClock is the place of a label just right of real time.
func (p *picture) besideClock(row int, what canvas.Part) canvas.Label {
	return canvas.Label{At: p.clock + 2/p.PerUnit, Row: row, Align: canvas.Start, Part: what}
}
