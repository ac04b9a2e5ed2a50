package diagram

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

	w, h    int
	cells   []cell
	clip    Rect
	encoder encoder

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
func (c *Canvas) String() string { return c.encoder.picture(c.cells, c.w, c.h, &c.Theme) }
