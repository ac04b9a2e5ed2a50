package canvas

// Copy adds what was drawn straight into cells, and not as shapes.
func (s *SVG) Copy(b *Buffer, w, h int) {
	b.Clip(Rect{W: w, H: h})
	for y := range h {
		for x := 0; x < w; {
			first, from, text := *b.At(x, y), x, ""
			for ; x < w && b.At(x, y).Ink == first.Ink && b.At(x, y).Ground == first.Ground; x++ {
				text += b.Character(*b.At(x, y))
			}
			if first.Ground != Paper {
				s.rect(float64(from), float64(y), float64(x-from), 1, first.Ground)
			}
			s.Write(from, y, Line{first.Ink.Say(text)})
		}
	}
}
