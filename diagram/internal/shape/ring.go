package shape

import (
	"math"

	"github.com/hitchlab/hitchlab/diagram/internal/cells"
)

// Without braille there are too few dots to work a ring out, so these are drawn.
var (
	blockRings = [...][]string{{"○"}, {"▄▀▀▀▄", "█   █", "▀▄▄▄▀"}}
	asciiRings = [...][]string{{"O"}, {" .-. ", "(   )", " '-' "}}
)

func (p *Picture) paintRing(b *cells.Buffer, s *Shape) {
	x, y := p.centre(s)
	box := p.Box(s)
	if b.Style.Glyphs != cells.Braille {
		paintDrawnRing(b, s, p.column(s.From), box)
		return
	}
	for row := box.Y; row < box.Bottom(); row++ {
		b.Row(box.X, box.Right()-1, row, cells.Gap, s.Ink)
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
func paintDrawnRing(b *cells.Buffer, s *Shape, column int, box cells.Rect) {
	rings := blockRings
	if b.Style.Glyphs == cells.ASCII {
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
				r = cells.Gap
			}
			b.Set(column-len(glyphs)/2+j, top+i, r, s.Ink)
		}
	}
}
