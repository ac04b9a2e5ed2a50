// Package canvas is what everything is drawn with: styled text, pictures made
// of shapes, a grid of cells that becomes a terminal's text, and an SVG painter.
package canvas

import (
	"slices"
	"unicode/utf8"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Rect is an area, in cells.
type Rect struct{ X, Y, W, H int }

// Right returns the first column after it.
func (r Rect) Right() int { return r.X + r.W }

// Bottom returns the first row after it.
func (r Rect) Bottom() int { return r.Y + r.H }

// Holds reports whether the cell is in it.
func (r Rect) Holds(x, y int) bool { return x >= r.X && x < r.Right() && y >= r.Y && y < r.Bottom() }

// Meets reports whether the two share a cell.
func (r Rect) Meets(o Rect) bool {
	return r.X < o.Right() && o.X < r.Right() && r.Y < o.Bottom() && o.Y < r.Bottom()
}

func (r Rect) within(o Rect) Rect {
	x, y := max(r.X, o.X), max(r.Y, o.Y)
	return Rect{x, y, min(r.Right(), o.Right()) - x, min(r.Bottom(), o.Bottom()) - y}
}

// Cell is one character in an ink, on a ground. A negative Rune stands for a
// character that is made of several.
type Cell struct {
	Rune        rune
	Ink, Ground Ink
}

const (
	// wideTail fills each cell of a wide character after its first.
	wideTail = 0
	// gap is a space inside a label or a shape. Unlike ' ', it hides the ground's texture.
	gap = '\u00a0'
)

// Canvas is a grid of cells that is reused from one screen to the next. The
// zero value has no size, and draws plain text.
type Canvas struct {
	Theme Theme
	// OnPaint, unless it is nil, takes each picture in place of the cells.
	OnPaint func(*Picture)
	// Scratch is a picture for a panel to reuse.
	Scratch Picture

	area, clip Rect
	cells      []Cell
	regions    []region
	// clusters are the characters made of several runes. Numbering them keeps a cell small.
	clusters []string
	encoded  []encodedRow
}

// Reset blanks the canvas and gives it a size.
func (c *Canvas) Reset(w, h int) {
	w, h = max(w, 0), max(h, 0)
	c.area, c.regions = Rect{W: w, H: h}, c.regions[:0]
	c.cells = slices.Grow(c.cells[:0], w*h)[:w*h]
	c.Clip(c.area)
	c.Fill(c.area, Paper)
}

// Clip confines drawing to r.
func (c *Canvas) Clip(r Rect) { c.clip = r.within(c.area) }

// At returns a cell, or nil outside the clip.
func (c *Canvas) At(x, y int) *Cell {
	if !c.clip.Holds(x, y) {
		return nil
	}
	return &c.cells[y*c.area.W+x]
}

// Set draws a character on whatever ground is there. A chip brings its own.
func (c *Canvas) Set(x, y int, r rune, ink Ink) {
	if cell := c.At(x, y); cell != nil {
		cell.Rune, cell.Ink = r, ink
		if ground, isChip := ink.Chip(); isChip {
			cell.Ink, cell.Ground = Paper, ground
		}
	}
}

// Fill blanks an area, and gives it a ground.
func (c *Canvas) Fill(r Rect, ground Ink) {
	r = r.within(c.clip)
	for y := r.Y; y < r.Bottom() && r.W > 0; y++ {
		row := c.cells[y*c.area.W+r.X:][:r.W]
		for x := range row {
			row[x] = Cell{Rune: ' ', Ground: ground}
		}
	}
}

// Shade blanks r, and gives it the raised background of the footer and the
// cards. Call it before [Canvas.Write].
func (c *Canvas) Shade(r Rect) {
	c.Clip(r)
	c.Fill(r, Raised)
}

// Write draws a line a row. The text is made printable, is cut with an
// ellipsis at the edge of r, and keeps the background under it.
func (c *Canvas) Write(r Rect, lines ...Line) {
	c.Clip(r)
	for i := range min(len(lines), r.H) {
		c.Put(r.X, r.Y+i, lines[i]...)
	}
}

// Put draws a line from x, cut to fit the clip, and returns where it ends.
func (c *Canvas) Put(x, y int, line ...Span) int {
	for char := range Cut(line, c.clip.Right()-x).characters {
		r := c.runeFor(char.Text)
		for range char.width {
			c.Set(x, y, r, char.Ink)
			x, r = x+1, wideTail
		}
	}
	return x
}

// runeFor returns what a cell holds for one character.
func (c *Canvas) runeFor(char string) rune {
	if char == " " {
		return gap
	}
	if r, size := utf8.DecodeRuneInString(char); size == len(char) {
		return r
	}
	if !slices.Contains(c.clusters, char) {
		c.clusters = append(c.clusters, char)
	}
	return -rune(slices.Index(c.clusters, char) + 1)
}

// textOf is the inverse of runeFor.
func (c *Canvas) textOf(r rune) string {
	switch {
	case r == wideTail:
		return ""
	case r < 0:
		return c.clusters[-r-1]
	}
	return string(r)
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
	for _, target := range []Rect{{x, y, 1, 1}, {x - 1, y, 3, 1}} {
		for _, r := range slices.Backward(c.regions) {
			if r.box.Meets(target) {
				return r.part, r.frame
			}
		}
	}
	return 0, nil
}
