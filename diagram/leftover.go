package diagram

import "github.com/hitchlab/hitchlab/diagram/internal/cells"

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
