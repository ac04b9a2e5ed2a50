package diagram

import "github.com/charmbracelet/x/ansi"

// Ink is what a piece of text means. A theme says how that looks.
type Ink uint8

// The inks. One colour is one idea.
const (
	Plain Ink = iota
	Faint     // lines, and things far back
	Strong
	Inverse
	Step     // blue
	Leftover // amber
	Good     // green
	Alarm    // red
	Clamp    // violet
	Quiet    // a readable grey, for names
)

var cellInks = [...]ink{
	Plain: plain, Faint: faint, Strong: strong, Inverse: inverse, Step: step,
	Leftover: game, Good: good, Alarm: alarm, Clamp: clamp, Quiet: plain,
}

// Span is text in one ink.
type Span struct {
	Text string
	Ink  Ink
}

// Line is the spans of one row.
type Line []Span

// Width returns how many cells the line takes.
func (l Line) Width() int {
	width := 0
	for _, s := range l {
		width += ansi.StringWidth(Printable(s.Text))
	}
	return width
}

// Write draws a line a row. The text is made printable, is cut with an
// ellipsis at the edge of r, and keeps the background under it.
func (c *Canvas) Write(r Rect, lines ...Line) {
	if !c.within(r) {
		return
	}
	for i, line := range lines[:min(len(lines), r.H)] {
		t := c.text(plain)
		for _, s := range line {
			t.in(cellInks[s.Ink]).add(s.Text)
		}
		c.put(r.X, r.Y+i, t.cut(r.W))
	}
}

// Shade blanks r, and gives it the raised background of the footer and the
// cards. Call it before [Canvas.Write].
func (c *Canvas) Shade(r Rect) {
	if !c.within(r) {
		return
	}
	for y := c.clip.Y; y < c.clip.bottom(); y++ {
		c.row(r.X, r.right(), y, ' ', plain)
	}
}
