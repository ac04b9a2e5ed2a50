package diagram

import (
	"strings"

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
	// svg, unless it is nil, takes the shapes in place of the cells.
	svg *shape.SVG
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

// Truncate shortens text that takes more than width cells, and ends it with
// tail. Like [Line], it takes the larger width where terminals disagree.
func Truncate(text string, width int, tail string) string { return cells.Truncate(text, width, tail) }

// markupInks says what each SGR code of [Canvas.Markup] means.
var markupInks = map[string]Ink{"1": Strong, "2": Faint, "7": Inverse, "31": Alarm, "32": Good, "35": Clamp, "36": Leftover}

// Markup draws lines of text that were styled with lipgloss or bubbles. Bold,
// faint, reverse, red, green, magenta and cyan are drawn in the theme's inks,
// and every other escape is left out, so nothing in s reaches the terminal as
// anything but text. Text of your own is better drawn with [Canvas.Write].
func (c *Canvas) Markup(r Rect, s string) {
	var lines []Line
	ink := Plain
	for text := range strings.SplitSeq(s, "\n") {
		var line Line
		for text = strings.TrimRight(text, " "); text != ""; {
			words, escape, found := strings.Cut(text, "\x1b[")
			line = append(line, ink.Say(words))
			codes, rest, _ := strings.Cut(escape, "m")
			if found {
				ink = markupInks[codes[strings.LastIndexByte(codes, ';')+1:]]
			}
			text = rest
		}
		lines = append(lines, line)
	}
	c.Write(r, lines...)
}
