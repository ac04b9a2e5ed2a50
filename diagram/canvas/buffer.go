// Package canvas is a grid of character cells that is drawn on in inks, and
// turned into a terminal's text by a theme.
package canvas

import (
	"math"
	"slices"
)

const (
	// wideTail fills each cell of a wide character after its first.
	wideTail = 0
	// Gap is a space inside a label or a shape. Unlike ' ', it hides the ground's texture.
	Gap = '\u00a0'
)

// Cell is one character in an ink, on a ground. A negative Rune stands for a
// character that is made of several.
type Cell struct {
	Rune        rune
	Ink, Ground Ink
}

// Rect is an area of a buffer.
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

// Buffer is reused from one picture to the next. The zero value has no size.
type Buffer struct {
	Style Style

	w, h     int
	cells    []Cell
	clip     Rect
	clusters clusters
	// String reuses these.
	text    []byte
	mended  []Cell
	encoded []encodedLine
}

// Reset blanks the buffer and gives it a size.
func (b *Buffer) Reset(w, h int) {
	b.w, b.h = max(w, 0), max(h, 0)
	b.cells = slices.Grow(b.cells[:0], b.w*b.h)[:b.w*b.h]
	for i := range b.cells {
		b.cells[i] = Cell{Rune: ' ', Ground: Paper}
	}
}

// Clip confines drawing to r.
func (b *Buffer) Clip(r Rect) {
	x, y := max(r.X, 0), max(r.Y, 0)
	b.clip = Rect{x, y, min(r.Right(), b.w) - x, min(r.Bottom(), b.h) - y}
}

// ClippedAway reports that no cell can be drawn on.
func (b *Buffer) ClippedAway() bool { return b.clip.W <= 0 || b.clip.H <= 0 }

// At returns a cell, or nil outside the clip.
func (b *Buffer) At(x, y int) *Cell {
	if !b.clip.Holds(x, y) {
		return nil
	}
	return &b.cells[y*b.w+x]
}

// Set draws a character on whatever ground is there.
func (b *Buffer) Set(x, y int, r rune, ink Ink) {
	if c := b.At(x, y); c != nil {
		c.Rune, c.Ink = r, ink
	}
}

// Row sets the cells from x0 to x1, both included, in either order.
func (b *Buffer) Row(x0, x1, y int, r rune, ink Ink) {
	for x := max(min(x0, x1), b.clip.X); x <= min(max(x0, x1), b.clip.Right()-1); x++ {
		b.Set(x, y, r, ink)
	}
}

// Fill blanks an area, and gives it a ground.
func (b *Buffer) Fill(r Rect, ground Ink) {
	for y := max(r.Y, b.clip.Y); y < min(r.Bottom(), b.clip.Bottom()); y++ {
		for x := max(r.X, b.clip.X); x < min(r.Right(), b.clip.Right()); x++ {
			b.cells[y*b.w+x] = Cell{Rune: ' ', Ground: ground}
		}
	}
}

var leftEighths = []rune(" ▏▎▍▌▋▊▉")

// Edge returns the cell in which a stripe from that column begins, and how
// many eighths into it. Few styles can draw part of a cell.
func (b *Buffer) Edge(x float64) (column, eighths int) {
	if b.Style.Glyphs != Braille || !b.Style.Palette.paintsGrounds() {
		return int(math.Round(x)), 0
	}
	eighths = int(math.Round(8 * x))
	return eighths >> 3, eighths & 7
}

// Stripe fills a row between two columns. It begins within a cell, so that a
// bar grows smoothly, and fills its last, where the next stripe will begin.
func (b *Buffer) Stripe(from, to float64, y int, ground Ink) {
	first, eighths := b.Edge(from)
	end, beyond := b.Edge(to)
	if edge := b.At(first, y); edge != nil && eighths > 0 {
		before := edge.Ground
		if slices.Contains(leftEighths[1:], edge.Rune) {
			before = edge.Ink
		}
		*edge = Cell{leftEighths[eighths], before, ground}
		first++
	}
	b.Fill(Rect{first, y, end + min(beyond, 1) - first, 1}, ground)
}
