package shape

import "github.com/hitchlab/hitchlab/diagram/internal/cells"

// Copy adds what was drawn straight into cells, and not as shapes.
func (s *SVG) Copy(b *cells.Buffer, w, h int) {
	b.Clip(cells.Rect{W: w, H: h})
	for y := range h {
		for x := 0; x < w; {
			first, from, text := *b.At(x, y), x, ""
			for ; x < w && b.At(x, y).Ink == first.Ink && b.At(x, y).Ground == first.Ground; x++ {
				text += b.Character(*b.At(x, y))
			}
			if first.Ground != cells.Paper {
				s.rect(float64(from), float64(y), float64(x-from), 1, first.Ground)
			}
			s.Write(from, y, cells.Line{first.Ink.Say(text)})
		}
	}
}
