package diagram

import (
	"unicode"
	"unicode/utf8"
)

// wideTail fills the second cell of a wide character.
const wideTail = 0

type cell struct {
	r rune
	// marks are combining characters. Two serve nearly every script.
	marks [2]rune
	ink   ink
}

// Canvas is a buffer of cells that is reused from one picture to the next, so
// that drawing allocates nothing. Each panel is a method that draws into a
// [Rect], and is cut off at its edges. The zero value has no size, and no style.
type Canvas struct {
	Theme Theme

	w, h  int
	cells []cell
	clip  Rect
	out   []byte

	pen              text
	trail, lingering trail
	values           []float64
}

// Reset blanks the canvas and gives it a size.
func (c *Canvas) Reset(w, h int) {
	c.w, c.h = max(w, 0), max(h, 0)
	if n := c.w * c.h; n > cap(c.cells) {
		c.cells = make([]cell, n)
	} else {
		c.cells = c.cells[:n]
	}
	for i := range c.cells {
		c.cells[i] = cell{r: ' '}
	}
}

// within confines drawing to r, and reports whether any of it is on the canvas.
func (c *Canvas) within(r Rect) bool {
	x, y := max(r.X, 0), max(r.Y, 0)
	c.clip = Rect{x, y, min(r.right(), c.w) - x, min(r.bottom(), c.h) - y}
	return c.clip.W > 0 && c.clip.H > 0
}

// begin is within for a panel that needs a frame, which it returns, or nil.
func (c *Canvas) begin(r Rect, l *Lane) *Record {
	if !c.within(r) {
		return nil
	}
	return l.History.Back(0)
}

func (c *Canvas) at(x, y int) *cell {
	if x < c.clip.X || x >= c.clip.right() || y < c.clip.Y || y >= c.clip.bottom() {
		return nil
	}
	return &c.cells[y*c.w+x]
}

func (c *Canvas) set(x, y int, r rune, i ink) {
	if to := c.at(x, y); to != nil {
		*to = cell{r: r, ink: i}
	}
}

// row fills from x0 to x1, both included, in either order.
func (c *Canvas) row(x0, x1, y int, r rune, i ink) {
	for x := max(min(x0, x1), c.clip.X); x <= min(max(x0, x1), c.clip.right()-1); x++ {
		c.set(x, y, r, i)
	}
}

// column fills from y0 down to y1, both included.
func (c *Canvas) column(x, y0, y1 int, r rune, i ink) {
	for y := y0; y <= y1; y++ {
		c.set(x, y, r, i)
	}
}

// String returns the picture as lines with the theme's escapes.
func (c *Canvas) String() string {
	c.out = c.out[:0]
	for y := range c.h {
		if y > 0 {
			c.out = append(c.out, '\n')
		}
		c.emit(c.cells[y*c.w : (y+1)*c.w])
	}
	return string(c.out)
}

func (c *Canvas) emit(line []cell) {
	const reset = "\x1b[m"
	for !c.Theme.paper && len(line) > 0 && line[len(line)-1].isBlank() {
		line = line[:len(line)-1]
	}
	open, filled := "", false
	for _, cell := range line {
		// A blank looks the same in any ink that doesn't fill it.
		keep := cell.isBlank() && !filled && (open != "" || !c.Theme.paper)
		if escape := c.Theme.escapes[cell.ink]; !keep && escape != open {
			if open != "" {
				c.out = append(c.out, reset...)
			}
			c.out, open, filled = append(c.out, escape...), escape, cell.ink.fills()
		}
		c.emitGlyph(cell)
	}
	if open != "" {
		c.out = append(c.out, reset...)
	}
}

func (c *Canvas) emitGlyph(cell cell) {
	switch {
	case cell.r == wideTail && c.Theme.ASCII:
		c.out = append(c.out, ' ')
	case cell.r == wideTail:
	case cell.r > unicode.MaxASCII && c.Theme.ASCII:
		c.out = append(c.out, byte(toASCII(cell.r)))
	default:
		c.out = utf8.AppendRune(c.out, cell.r)
		for i := 0; i < len(cell.marks) && cell.marks[i] != 0 && !c.Theme.ASCII; i++ {
			c.out = utf8.AppendRune(c.out, cell.marks[i])
		}
	}
}

func (c cell) isBlank() bool { return c.r == ' ' && !c.ink.fills() }

func (i ink) fills() bool { return i == inverse || i == clampChip || i == alarmChip }
