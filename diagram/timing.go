package diagram

import (
	"math"

	"github.com/hitchlab/hitchlab/diagram/internal/cells"
	"github.com/hitchlab/hitchlab/diagram/internal/shape"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// Timing draws rcade's timing diagram, with the leftover on its axis. Two
// runs are stacked over one axis, each with a line of results.
func (c *Canvas) Timing(r Rect, s *Scene) {
	s.eachPicture(r, &c.shapes, &c.trail, c.paint)
}

// paint draws a picture's shapes, and remembers what is where.
func (c *Canvas) paint(p *shape.Picture) {
	if c.svg != nil {
		c.svg.Paint(p)
		return
	}
	p.Paint(&c.cells)
	for i := range p.Shapes {
		if s := &p.Shapes[i]; s.Part != 0 {
			c.regions = append(c.regions, region{box: p.Box(s), part: part(s.Part)})
		}
	}
}

// eachPicture makes the shapes of each run in turn.
func (s *Scene) eachPicture(r Rect, shapes *shape.Picture, t *trail, paint func(*shape.Picture)) {
	axis := s.Axis
	if axis == (Axis{}) {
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
		p := picture{Picture: shapes, lane: l, frame: f, kind: f.kind(), trail: t, compared: compared}
		p.rows = rowsFor(area, wants{title: compared, axis: last, earlier: l.overloaded() && p.kind.Accumulates})
		origin, perStep := axis.place(r)
		hidden := l.Hidden
		if l.Still {
			origin, perStep = l.placeStill(r)
			hidden = ^PartsNamed("clock", "ring")
		}
		shapes.Reset(cells.Rect(area), origin, perStep)
		// Pointing at the grey bars would highlight every number on the axis.
		shapes.Hidden, shapes.Pointed = uint32(hidden), uint32(l.Pointed)&^(1<<stepBars)
		p.build()
		paint(shapes)
	}
}

// laneArea shares the room between two runs. The second has the axis, so it
// gets a row more, and a blank row parts them where there is one to spare.
func laneArea(r Rect, second bool) Rect {
	const roomy = 18
	between := min(r.H/roomy, 1)
	first := (r.H - 1 - between) / 2
	if second {
		return Rect{r.X, r.Y + first + between, r.W, r.H - first - between}
	}
	return Rect{r.X, r.Y, r.W, first}
}

// picture makes one run's shapes.
type picture struct {
	*shape.Picture
	rows
	lane     *Lane
	frame    *Record
	kind     *sim.Kind
	trail    *trail
	compared bool

	// ahead is the figure that is printed, and ring where the ring is drawn.
	// They differ only beyond the axis.
	ahead, ring float64
	waiting     []waitingLabel
}

// placeRing works out where the ring is.
func (p *picture) placeRing() {
	p.trail.follow(p.lane)
	p.ahead = math.Round(100*p.trail.at) / 100
	p.ring = max(p.Place(float64(p.Area.X)+p.radius), min(p.ahead, p.Place(float64(p.Area.Right())-p.radius)))
}

// build adds the layers from the back to the front.
func (p *picture) build() {
	p.placeRing()
	p.addGrid()
	p.addArcs()
	p.addMarkers()
	p.addTrack()
	if !p.lane.hides(leftover) {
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
	last := int(p.Place(float64(clockColumn(Rect(p.Area)))))
	for n := first; n <= last; n += every {
		if n != 0 && float64(n) != p.kind.Clock() {
			do(n)
		}
	}
}

func (p *picture) addGrid() {
	if p.kind.CatchesUp {
		p.Add(shape.Shape{Kind: shape.Zone, From: 0, To: 1, Row: p.band, Rows: p.bandRows, Ink: cells.Sweet, Part: int(sweetSpot)})
	}
	p.eachBar(p.barEvery(2), func(n int) {
		p.Add(shape.Shape{Kind: shape.Bar, From: float64(n), Row: p.band, Rows: p.bandRows, Ink: Faint, Part: int(stepBars)})
	})
}

// addMarkers adds the white bar and the clock.
func (p *picture) addMarkers() {
	bar := shape.Shape{Kind: shape.Bar, Row: p.band, Rows: p.bandRows, Size: shape.Thick, Ink: Strong, Solid: true, Part: int(stepDue)}
	if p.ringFillsBand() {
		bar.Row, bar.Rows = bar.Row-1, bar.Rows+1 // so that the ring cannot hide all of it
	}
	if p.kind.Clock() == 0 {
		bar.Part = int(clock)
	}
	p.Add(bar)
	if p.kind.Clock() != 0 {
		bar.From, bar.Size, bar.Ink, bar.Part = p.kind.Clock(), shape.Medium, Leftover, int(clock)
		p.Add(bar)
	}
}

// undrawn reports whether to mark the frame as not drawn. A frame that passes
// quickly is not marked, since the mark would flicker.
func (p *picture) undrawn() bool {
	return !p.frame.Render && !p.trail.beat.before(Hopping) && (p.frame.Behind || 2*p.frame.Gap >= p.lane.Glimpse)
}

func (p *picture) addRing() {
	ring := shape.Shape{Kind: shape.Ring, From: p.ring, Row: p.track, Size: p.radius, Ink: Strong, Solid: true, Part: int(theRing)}
	if p.undrawn() {
		ring.Ink = Quiet
	}
	if i := p.trail.lastJump(); i >= 0 && p.PerUnit >= 2 {
		// It keeps within the picture, even where its arc does not leave room for it.
		ring.Lift = p.trail.lift * min(p.arcRise(p.trail.moves[i].hopLength()), float64(p.track-p.top)+0.5-p.radius/2)
	}
	p.Add(ring)
}

// Leftover draws the leftover bar and its figures by themselves.
//
// Deprecated: [Canvas.Timing] draws them on the diagram's own axis.
func (c *Canvas) Leftover(r Rect, l *Lane) {
	f := c.begin(r, l)
	if f == nil {
		return
	}
	p := picture{Picture: &c.shapes, lane: l, frame: f, kind: f.kind(), trail: &c.trail}
	p.rows = rows{bricks: r.Y, figures: min(r.Y+1, r.bottom()-1)}
	origin, perStep := l.fit().place(r)
	p.Reset(cells.Rect(r), origin, perStep)
	p.placeRing()
	p.addBricks()
	p.nameAlpha()
	if r.H > 1 {
		p.nameLeftover()
	}
	c.paint(p.Picture)
}
