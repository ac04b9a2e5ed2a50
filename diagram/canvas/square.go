package canvas

// squareGlyphs draw a Square or an Outline that is one row high, or two.
var squareGlyphs = map[Form][2][]string{
	Square:  {{" ▇▇"}, {"▄▄▄", "███"}},
	Outline: {{"[ ]"}, {"┌─┐", "└─┘"}},
}

// A font with no half blocks has a square of whole ones.
var wholeSquares = [2][]string{{"███"}, {"███", "███"}}

func (p *Picture) paintSquare(b *Buffer, s *Shape) {
	box, lines := p.Box(s), squareGlyphs[s.Form][s.Rows-1]
	if s.Form == Square && b.Style.Glyphs == ASCII {
		lines = wholeSquares[s.Rows-1]
	}
	for y, line := range lines {
		x := box.X
		for _, r := range line {
			b.Set(x, box.Y+y, r, s.Ink)
			x++
		}
	}
}

// footprintDrop is how many rows below the middle of its row a footprint lies.
const footprintDrop = 0.25

func (p *Picture) paintFootprint(b *Buffer, s *Shape) {
	x, y := p.X(s.From), float64(s.Row)+0.5+footprintDrop-s.Lift
	if b.Style.Glyphs != Braille {
		mark := '·'
		if c := b.At(int(x), int(y)); c != nil && c.Rune == mark && s.Lift > 0 {
			mark = ':'
		}
		b.Set(int(x), int(y), mark, s.Ink)
		return
	}
	// A quarter of a column keeps a place in the middle of a cell from falling between two dots.
	for across := range 1 + int(s.Size) {
		b.Plot(x-0.25+float64(across)/2, y, s.Ink)
		b.Plot(x-0.25+float64(across)/2, y-0.25, s.Ink)
	}
}

func (s *SVG) square(p *Picture, shape *Shape) {
	side, fill := float64(12+12*shape.Rows), s.palette.Hex(shape.Ink)
	if shape.Form == Outline {
		fill = "none"
	}
	s.add(`<rect x="%.1f" y="%.0f" width="%.0f" height="%.0f" fill="%s" stroke="%s" stroke-width="2"/>`,
		p.X(shape.From)*CellWidth-side/2, float64(shape.Row+1)*CellHeight-side, side, side, fill, s.palette.Hex(shape.Ink))
}
