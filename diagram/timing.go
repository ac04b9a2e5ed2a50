// Package diagram draws the timing diagram of a scene, and words its caption.
package diagram

import (
	"math"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// Timing draws rcade's timing diagram, with the leftover on its axis. Two
// runs are stacked over one axis, each with a line of results.
func Timing(c *canvas.Canvas, r canvas.Rect, s *scene.Scene) {
	EachPicture(s, r, &c.Scratch, new(scene.Trail), c.Paint)
}

// EachPicture makes the shapes of each run in turn.
func EachPicture(s *scene.Scene, r canvas.Rect, shapes *canvas.Picture, t *scene.Trail, paint func(*canvas.Picture)) {
	axis := s.Axis
	if axis == (scene.Axis{}) {
		axis = s.Fit()
	}
	compared := len(s.Lanes) > 1
	for i := range s.Lanes {
		l, last := &s.Lanes[i], i == len(s.Lanes)-1
		area := r
		if compared {
			area = laneArea(r, last)
		}
		f := l.History.Back(0)
		if f == nil || area.W <= 0 || area.H <= 0 {
			continue
		}
		p := picture{Picture: shapes, lane: l, frame: f, kind: f.Kind(), trail: t, compared: compared}
		p.rows = rowsFor(area, wants{title: compared, axis: last, earlier: l.Overloaded() && p.kind.Accumulates})
		origin, perStep := placeAxis(axis, r)
		hidden := l.Hidden
		if l.Still {
			origin, perStep = placeStill(l, r)
			hidden = ^scene.PartsNamed("clock", "ring")
		}
		shapes.Reset(area, origin, perStep)
		// Pointing at the grey bars would highlight every number on the axis.
		shapes.Hidden, shapes.Pointed = uint32(hidden), uint32(l.Pointed)&^(1<<scene.StepBars)
		p.build()
		paint(shapes)
	}
}

// laneArea shares the room between two runs. The second has the axis, so it
// gets a row more, and a blank row parts them where there is one to spare.
func laneArea(r canvas.Rect, second bool) canvas.Rect {
	const roomy = 18
	between := min(r.H/roomy, 1)
	first := (r.H - 1 - between) / 2
	if second {
		return canvas.Rect{X: r.X, Y: r.Y + first + between, W: r.W, H: r.H - first - between}
	}
	return canvas.Rect{X: r.X, Y: r.Y, W: r.W, H: first}
}

// picture makes one run's shapes.
type picture struct {
	*canvas.Picture
	rows
	lane     *scene.Lane
	frame    *scene.Record
	kind     *sim.Kind
	trail    *scene.Trail
	compared bool

	// ahead is the figure that is printed, and ring where the ring is drawn.
	// They differ only beyond the axis.
	ahead, ring float64
	waiting     []waitingLabel
}

// placeRing works out where the ring is.
func (p *picture) placeRing() {
	p.trail.Follow(p.lane)
	p.ahead = math.Round(100*p.trail.At) / 100
	p.ring = max(p.Place(float64(p.Area.X)+p.radius), min(p.ahead, p.Place(float64(p.Area.Right())-p.radius)))
}

// build adds the layers from the back to the front.
func (p *picture) build() {
	p.placeRing()
	p.addGrid()
	p.addArcs()
	p.addMarkers()
	p.addTrack()
	if !p.lane.Hides(scene.Leftover) {
		p.addBricks()
	}
	p.addRing()
	p.addLabels()
}

// barEvery returns how many steps apart bars are, to be at least so many columns apart.
func (p *picture) barEvery(columns float64) int {
	for _, every := range [...]int{1, 5} {
		if float64(every)*p.PerUnit >= columns {
			return every
		}
	}
	return 10
}

// eachBar yields the whole steps on the axis that are a multiple of every.
func (p *picture) eachBar(every int, do func(n int)) {
	first := int(math.Ceil(p.Place(float64(p.Area.X+2))/float64(every))) * every
	last := int(p.Place(float64(ClockColumn(p.Area))))
	for n := first; n <= last; n += every {
		if n != 0 && float64(n) != p.kind.Clock() {
			do(n)
		}
	}
}

func (p *picture) addGrid() {
	if p.kind.CatchesUp {
		p.Add(canvas.Shape{Form: canvas.Zone, From: 0, To: 1, Row: p.band, Rows: p.bandRows, Ink: canvas.Sweet, Part: scene.SweetSpot})
	}
	p.eachBar(p.barEvery(2), func(n int) {
		p.Add(canvas.Shape{Form: canvas.Bar, From: float64(n), Row: p.band, Rows: p.bandRows, Ink: canvas.Faint, Part: scene.StepBars})
	})
}

// addMarkers adds the white bar and the clock.
func (p *picture) addMarkers() {
	bar := canvas.Shape{Form: canvas.Bar, Row: p.band, Rows: p.bandRows, Size: canvas.Thick, Ink: canvas.Strong, Solid: true, Part: scene.StepDue}
	if p.ringFillsBand() {
		bar.Row, bar.Rows = bar.Row-1, bar.Rows+1 // so that the ring cannot hide all of it
	}
	if p.kind.Clock() == 0 {
		bar.Part = scene.Clock
	}
	p.Add(bar)
	if p.kind.Clock() != 0 {
		bar.From, bar.Size, bar.Ink, bar.Part = p.kind.Clock(), canvas.Medium, canvas.Leftover, scene.Clock
		p.Add(bar)
	}
}

// undrawn reports whether to mark the frame as not drawn. A frame that passes
// quickly is not marked, since the mark would flicker.
func (p *picture) undrawn() bool {
	return !p.frame.Render && !p.trail.Beat.Before(scene.Hopping) && (p.frame.Behind || 2*p.frame.Gap >= p.lane.Glimpse)
}

func (p *picture) addRing() {
	ring := canvas.Shape{Form: canvas.Ring, From: p.ring, Row: p.track, Size: p.radius, Ink: canvas.Strong, Solid: true, Part: scene.TheRing}
	if p.undrawn() {
		ring.Ink = canvas.Quiet
	}
	if i := p.trail.LastJump(); i >= 0 && p.PerUnit >= 2 {
		// It keeps within the picture, even where its arc does not leave room for it.
		ring.Lift = p.trail.Lift * min(p.arcRise(p.trail.Moves[i].HopLength()), float64(p.track-p.top)+0.5-p.radius/2)
	}
	p.Add(ring)
}
