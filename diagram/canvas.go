package diagram

import (
	"github.com/hitchlab/hitchlab/diagram/internal/cells"
	"github.com/hitchlab/hitchlab/diagram/internal/shape"
)

// Canvas is a buffer of cells that is reused from one picture to the next.
// Each panel is a method that draws into a [Rect], and is cut off at its edges.
// The zero value has no size, and no style.
type Canvas struct {
	Theme Theme

	cells   cells.Buffer
	shapes  shape.Picture
	trail   trail
	regions []region
}

// Reset blanks the canvas and gives it a size.
func (c *Canvas) Reset(w, h int) {
	c.cells.Style, c.regions = c.Theme.style(), c.regions[:0]
	c.cells.Reset(w, h)
}

// String returns the picture as lines with the theme's escapes.
func (c *Canvas) String() string {
	c.cells.Style = c.Theme.style()
	return c.cells.String()
}

// begin confines drawing to r, and returns the lane's frame. It returns nil if
// there is no frame, or nowhere to draw it.
func (c *Canvas) begin(r Rect, l *Lane) *Record {
	c.cells.Clip(cells.Rect(r))
	if c.cells.ClippedAway() {
		return nil
	}
	return l.History.Back(0)
}

// write draws a line from x, and returns where it ends.
func (c *Canvas) write(x, y int, line ...Span) int { return c.cells.Write(x, y, line) }

// writeRight draws a line to end just before x, and returns where it starts.
func (c *Canvas) writeRight(x, y int, line ...Span) int {
	x -= Line(line).Width()
	c.cells.Write(x, y, line)
	return x
}

// writeFlowing sets phrases side by side, and starts a new row when one is
// full. Phrases that find no room are left out.
func (c *Canvas) writeFlowing(r Rect, phrases ...Line) {
	const between = 3
	x, y := r.X, r.Y
	for _, phrase := range phrases {
		if x > r.X && x+phrase.Width() > r.right() {
			if y+1 == r.bottom() {
				continue
			}
			x, y = r.X, y+1
		}
		x = c.cells.Write(x, y, phrase) + between
	}
}

// nameWidth lines up the names at the left of the panels.
const nameWidth = 9

// name labels a row, with its run's letter in a comparison.
func (c *Canvas) name(x, y int, l *Lane, name string) { c.write(x, y, l.letter(), Quiet.Say(name)) }

func (l *Lane) letter() Span {
	if l.Label == "" {
		return Span{}
	}
	return Strong.Say(l.Label[:1] + " ")
}
