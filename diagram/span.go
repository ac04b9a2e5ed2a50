package diagram

import "github.com/hitchlab/hitchlab/diagram/internal/cells"

type (
	// Ink is what a piece of text means. A theme says how that looks.
	Ink = cells.Ink
	// Span is text in one ink.
	Span = cells.Span
	// Line is the spans of one row.
	Line = cells.Line
)

// The inks. One colour is one idea.
const (
	Plain    = cells.Plain
	Faint    = cells.Faint // lines, and things far back
	Quiet    = cells.Quiet // a readable grey, for names
	Strong   = cells.Strong
	Inverse  = cells.Inverse
	Step     = cells.Step     // blue
	Leftover = cells.Leftover // amber
	Good     = cells.Good     // green
	Alarm    = cells.Alarm    // red
	Clamp    = cells.Clamp    // violet
)

// Write draws a line a row. The text is made printable, is cut with an
// ellipsis at the edge of r, and keeps the background under it.
func (c *Canvas) Write(r Rect, lines ...Line) {
	c.cells.Clip(cells.Rect(r))
	for i, line := range lines[:max(0, min(len(lines), r.H))] {
		c.cells.Write(r.X, r.Y+i, line)
	}
}

// Shade blanks r, and gives it the raised background of the footer and the
// cards. Call it before [Canvas.Write].
func (c *Canvas) Shade(r Rect) {
	c.cells.Clip(cells.Rect(r))
	c.cells.Fill(cells.Rect(r), cells.Raised)
}

// Printable returns text from a file as one line that can do nothing to a
// terminal: control characters become � and line breaks become spaces.
func Printable(text string) string { return cells.Printable(text) }
