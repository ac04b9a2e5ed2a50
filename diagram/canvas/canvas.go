package canvas

import (
	"math"
	"slices"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Canvas is a buffer of cells that is reused from one picture to the next.
// Each panel is a function that draws into a [Rect], and is cut off at its edges.
// The zero value has no size, and no style.
type Canvas struct {
	Theme Theme

	// OnPaint, unless it is nil, takes each picture in place of the cells.
	OnPaint func(*Picture)
	// Scratch is a picture for a panel to reuse.
	Scratch Picture

	Buffer
	regions []region
}

// Reset blanks the canvas and gives it a size.
func (c *Canvas) Reset(w, h int) {
	c.Style, c.regions = c.Theme.style(), c.regions[:0]
	c.Buffer.Reset(w, h)
}

// String returns the picture as lines with the theme's escapes.
func (c *Canvas) String() string {
	c.Style = c.Theme.style()
	return c.Buffer.String()
}

// Put draws a line from x, and returns where it ends.
func (c *Canvas) Put(x, y int, line ...Span) int { return c.Buffer.PutLine(x, y, line) }

// PutRight draws a line to end just before x, and returns where it starts.
func (c *Canvas) PutRight(x, y int, line ...Span) int {
	x -= Line(line).Width()
	c.Buffer.PutLine(x, y, line)
	return x
}

// Write draws a line a row. The text is made printable, is cut with an
// ellipsis at the edge of r, and keeps the background under it.
func (c *Canvas) Write(r Rect, lines ...Line) {
	c.Clip(r)
	for i, line := range lines[:max(0, min(len(lines), r.H))] {
		c.Buffer.PutLine(r.X, r.Y+i, line)
	}
}

// Shade blanks r, and gives it the raised background of the footer and the
// cards. Call it before [Canvas.Write].
func (c *Canvas) Shade(r Rect) {
	c.Clip(r)
	c.Fill(r, Raised)
}

// Paint draws a picture's shapes, and remembers what is where.
func (c *Canvas) Paint(p *Picture) {
	if c.OnPaint != nil {
		c.OnPaint(p)
		return
	}
	p.Paint(&c.Buffer)
	for i := range p.Shapes {
		if s := &p.Shapes[i]; s.Part != 0 {
			c.regions = append(c.regions, region{box: p.Box(s), part: s.Part})
		}
	}
}

// Faded returns the dimmer ink for a move of an earlier frame.
func Faded(ink Ink, latest bool) Ink {
	if latest {
		return ink
	}
	return FadedInks[ink]
}

var FadedInks = map[Ink]Ink{Step: StepFaded, Leftover: LeftoverFaded, Alarm: AlarmFaded, Clamp: ClampFaded}

// WriteIn centres text on a brick, and reports whether it had room.
func WriteIn(p *Picture, from, to float64, row int, text Line) bool {
	left, right := math.Floor(max(p.X(from), float64(p.Area.X))), math.Floor(p.X(to))+1
	spare := right - left - float64(text.Width())
	if spare < 2 {
		return false
	}
	p.Add(Shape{Form: Text, From: p.Place(left + math.Floor(spare/2)), Row: row, Text: text})
	return true
}

// region is where a part was drawn.
type region struct {
	box   Rect
	part  Part
	frame *sim.Frame
}

// Mark remembers that an area shows a part, and the frame that it stands for, if any.
func (c *Canvas) Mark(box Rect, what Part, frame *sim.Frame) {
	c.regions = append(c.regions, region{box, what, frame})
}

// PartAt returns the part that was last drawn at a cell, or 0, and its frame, if any.
func (c *Canvas) PartAt(x, y int) (Part, *sim.Frame) {
	// A thin thing is hard to hit, so if nothing is at the cell, its neighbours count.
	for _, slack := range [...]int{0, 1} {
		for _, r := range slices.Backward(c.regions) {
			r.box.X, r.box.W = r.box.X-slack, r.box.W+2*slack
			if r.box.Holds(x, y) {
				return r.part, r.frame
			}
		}
	}
	return 0, nil
}
