package canvas

import "math"

var barGlyphs = [...]rune{Thin: '▏', Medium: '▎', Thick: '▌'}

// Paint draws the picture in a terminal's cells.
func (p *Picture) Paint(b *Buffer) {
	b.Clip(p.Area)
	for i := range p.Shapes {
		s := &p.Shapes[i]
		from, to := p.column(s.From), p.column(s.To)
		switch s.Form {
		case Zone:
			b.Fill(p.Box(s), s.Ink)
		case Bar:
			for y := range s.Rows {
				b.Set(from, s.Row+y, barGlyphs[int(s.Size)], s.Ink)
			}
		case Brick:
			for y := range max(s.Rows, 1) {
				b.Stripe(p.X(s.From), p.X(s.To), s.Row+y, s.Ink)
			}
		case Notch:
			column, _ := b.Edge(p.X(s.From))
			b.Set(column, s.Row, '▏', Paper)
		case Rule:
			b.Row(from, to, s.Row, rune(s.Stroke), s.Ink)
		case Arrow:
			b.Row(from, to, s.Row, rune(s.Stroke), s.Ink)
			b.Set(to, s.Row, s.head(), s.Ink)
		case Arc:
			p.paintArc(b, s)
		case Dot:
			b.Set(from, int(math.Floor(float64(s.Row)+0.5-s.Lift)), '●', s.Ink)
		case Speck:
			x, y := p.centre(s)
			for across := range 1 + int(s.Size) {
				b.Plot(x+float64(across)/2, y, s.Ink)
				b.Plot(x+float64(across)/2, y-0.25, s.Ink)
			}
		case Ring:
			p.paintRing(b, s)
		case Square, Outline:
			p.paintSquare(b, s)
		case Tick:
			b.Set(from, s.Row, '┬', s.Ink)
		case Footprint:
			p.paintFootprint(b, s)
		case Link:
			paintLink(b, from, to, s)
		case Text:
			b.PutLine(from, s.Row, s.Text)
		}
	}
}

// head returns the tip of an arrow.
func (s *Shape) head() rune {
	if s.To > s.From {
		return '▶'
	}
	return '◀'
}

func (p *Picture) paintArc(b *Buffer, s *Shape) {
	from, to, foot := p.X(s.From), p.X(s.To), float64(s.Row)+0.5-arcFoot
	// Enough points to touch every dot on the way.
	points := math.Ceil(1.2 * math.Pi * max(min(to-from, float64(p.Area.W)), 4*s.Size))
	for i := 0.0; i <= points*s.Share; i++ {
		across, up := OnArc(i / points)
		b.Plot(from+across*(to-from), foot-up*(s.Size-arcFoot), s.Ink)
	}
}

func paintLink(b *Buffer, from, to int, s *Shape) {
	if from == to {
		b.Set(to, s.Row, '│', s.Ink)
		return
	}
	for x := min(from, to); x <= max(from, to); x++ {
		// The links of one frame share a line.
		if c := b.At(x, s.Row); c != nil && c.Rune == ' ' {
			b.Set(x, s.Row, '─', s.Ink)
		}
	}
	top, bottom := '╯', '╭'
	if from < to {
		top, bottom = '╰', '╮'
	}
	if c := b.At(to, s.Row); c != nil && s.Share > 0 {
		bottom = '┬'
	}
	b.Set(from, s.Row, top, s.Ink)
	b.Set(to, s.Row, bottom, s.Ink)
}

// Without braille there are too few dots to work a ring out, so these are drawn.
var (
	blockRings = [...][]string{{"○"}, {"▄▀▀▀▄", "█   █", "▀▄▄▄▀"}}
	asciiRings = [...][]string{{"O"}, {" .-. ", "(   )", " '-' "}}
)

func (p *Picture) paintRing(b *Buffer, s *Shape) {
	x, y := p.centre(s)
	box := p.Box(s)
	if b.Style.Glyphs != Braille {
		paintDrawnRing(b, s, p.column(s.From), box)
		return
	}
	for row := box.Y; row < box.Bottom(); row++ {
		b.Row(box.X, box.Right()-1, row, Gap, s.Ink)
	}
	// In dots, which are square.
	outer := 2 * s.Size
	inner := outer - min(0.45*outer, 2)
	for down := 0.5 - outer; down < outer; down++ {
		for across := 0.5 - outer; across < outer; across++ {
			if distance := math.Hypot(across, down); distance <= outer && distance > inner {
				b.Plot(x+across/2, y+down/4, s.Ink)
			}
		}
	}
}

// paintDrawnRing centres a ring on a cell, which is as fine as these glyphs go.
func paintDrawnRing(b *Buffer, s *Shape, column int, box Rect) {
	rings := blockRings
	if b.Style.Glyphs == ASCII {
		rings = asciiRings
	}
	ring := rings[0]
	if s.Size >= 2 {
		ring = rings[1]
	}
	top := box.Y + max(0, box.H-len(ring))/2
	for i, line := range ring {
		glyphs := []rune(line)
		for j, r := range glyphs {
			if r == ' ' {
				r = Gap
			}
			b.Set(column-len(glyphs)/2+j, top+i, r, s.Ink)
		}
	}
}
