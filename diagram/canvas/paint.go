package canvas

import (
	"math"
	"slices"
	"strings"
)

// Paint draws a picture's shapes, and remembers which part is where.
func (c *Canvas) Paint(p *Picture) {
	if c.OnPaint != nil {
		c.OnPaint(p)
		return
	}
	c.Clip(p.Area)
	for i := range p.Shapes {
		s := &p.Shapes[i]
		c.paintShape(p, s)
		if s.Part != 0 {
			c.Mark(p.Box(s), s.Part, nil)
		}
	}
}

var (
	barGlyphs  = [...]rune{Thin: '▏', Medium: '▎', Thick: '▌'}
	markGlyphs = [...]rune{Dot: '●', Tick: '┬', Mark: '▼', Cross: '×'}
)

func (c *Canvas) paintShape(p *Picture, s *Shape) {
	from, to := p.column(s.From), p.column(s.To)
	switch s.Form {
	case Zone:
		c.Fill(p.Box(s), s.Ink)
	case Bar:
		for y := range s.Rows {
			c.Set(from, s.Row+y, barGlyphs[int(s.Size)], s.Ink)
		}
	case Brick:
		for y := range max(s.Rows, 1) {
			c.stripe(p.X(s.From), p.X(s.To), s.Row+y, s.Ink)
		}
	case Notch:
		column, _ := c.edge(p.X(s.From))
		for y := range max(s.Rows, 1) {
			if cell := c.At(column, s.Row+y); cell != nil && cell.Ground == Since {
				cell.Ground = Track // a cell cannot hold both the gap and the hatching
			}
			c.Set(column, s.Row+y, '▏', Paper)
		}
	case Rule, Arrow:
		for x := min(from, to); x <= max(from, to); x++ {
			c.Set(x, s.Row, rune(s.Stroke), s.Ink)
		}
		if s.Form == Arrow {
			c.Set(to, s.Row, s.head(), s.Ink)
		}
	case Arc:
		c.paintArc(p.X(s.From), p.X(s.To), s)
	case Speck:
		c.paintSpeck(p, s)
	case Ring:
		c.paintRing(p, s)
	case Square, Outline:
		c.stamp(from, s.Row+1-s.Rows, c.squareGlyphs(s), s.Ink)
	case Dot, Tick, Mark, Cross:
		c.Set(from, s.Row, markGlyphs[s.Form], s.Ink)
	case Text:
		c.Put(from, s.Row, s.Text...)
	}
}

// head returns the tip of an arrow.
func (s *Shape) head() rune {
	if s.To > s.From {
		return '▶'
	}
	return '◀'
}

func (c *Canvas) paintArc(from, to float64, s *Shape) {
	foot := s.middle() - arcFoot
	// Enough points to touch every dot on the way.
	points := math.Ceil(1.2 * math.Pi * max(min(to-from, float64(c.clip.W)), 4*s.Size))
	for i := 0.0; i <= points*s.Share; i++ {
		across, up := OnArc(i / points)
		c.plot(from+across*(to-from), foot-up*(s.Size-arcFoot), s.Ink)
	}
}

// paintSpeck is two dots high, and one or two wide.
func (c *Canvas) paintSpeck(p *Picture, s *Shape) {
	x, y := p.centre(s)
	for across := 0.0; across <= s.Size; across++ {
		c.plot(x+across/2, y, s.Ink)
		c.plot(x+across/2, y-0.25, s.Ink)
	}
}

func (c *Canvas) paintRing(p *Picture, s *Shape) {
	box := p.Box(s)
	if !c.Theme.hasBraille() {
		ring := c.ringGlyphs(s)
		c.stamp(p.column(s.From), box.Y+max(0, box.H-len(ring))/2, ring, s.Ink)
		return
	}
	for i := range box.W * box.H {
		c.Set(box.X+i%box.W, box.Y+i/box.W, gap, s.Ink)
	}
	x, y := p.centre(s)
	// In dots, which are square.
	outer := 2 * s.Size
	inner := outer - min(0.45*outer, 2)
	for down := 0.5 - outer; down < outer; down++ {
		for across := 0.5 - outer; across < outer; across++ {
			if distance := math.Hypot(across, down); distance <= outer && distance > inner {
				c.plot(x+across/2, y+down/4, s.Ink)
			}
		}
	}
}

// ringGlyphs are for a font with no braille, which has too few dots to work a ring out.
func (c *Canvas) ringGlyphs(s *Shape) []string {
	switch {
	case s.Size < 2:
		return []string{"○"}
	case c.Theme.ASCII:
		return []string{" .-. ", "(   )", " '-' "}
	}
	return []string{"▄▀▀▀▄", "█   █", "▀▄▄▄▀"}
}

// squareGlyphs has half a row to spare, at the top or, for a lifted square, at the bottom.
func (c *Canvas) squareGlyphs(s *Shape) []string {
	low, top, middle, bottom := " ▇▇", "▄▄▄", "███", "███"
	switch {
	case s.Form == Outline:
		low, top, middle, bottom = "[ ]", "┌─┐", "│ │", "└─┘"
	case c.Theme.ASCII: // it has no half blocks
		low, top = middle, middle
	case s.Lift >= 0.5:
		top, bottom = middle, "▀▀▀"
	}
	if s.Rows < 2 {
		return []string{low}
	}
	rows := slices.Concat([]string{top}, slices.Repeat([]string{middle}, s.Rows-2), []string{bottom})
	for i, row := range rows {
		glyphs := []rune(row)
		rows[i] = string(glyphs[0]) + strings.Repeat(string(glyphs[1]), 2*s.Rows-3) + string(glyphs[2])
	}
	return rows
}

// stamp draws rows of glyphs, centred on a column.
func (c *Canvas) stamp(column, top int, rows []string, ink Ink) {
	for y, row := range rows {
		glyphs := []rune(row)
		for x, r := range glyphs {
			if r == ' ' {
				r = gap
			}
			c.Set(column-len(glyphs)/2+x, top+y, r, ink)
		}
	}
}
