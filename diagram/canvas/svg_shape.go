package canvas

import (
	"fmt"
	"math"
)

var barWidths = [...]float64{Thin: 0.15, Medium: 0.25, Thick: 0.5}

var strokeStyles = map[Stroke]string{
	Solid:     `stroke-width="2"`,
	Dotted:    `stroke-width="2" stroke-dasharray="2 4"`,
	Heavy:     `stroke-width="5"`,
	Dashed:    `stroke-width="5" stroke-dasharray="4 3"`,
	Forward:   `stroke-width="4" stroke-dasharray="4 6"`,
	Leaping:   `stroke-width="5" stroke-dasharray="10 4"`,
	Blocked:   `stroke-width="12" stroke-dasharray="2 2"`,
	Zs:        `stroke-width="8" stroke-dasharray="2 4"`,
	Broken:    `stroke-width="3" stroke-dasharray="7 4"`,
	Wavy:      `stroke-width="6" stroke-dasharray="1 3 6 3"`,
	Slab:      `stroke-width="12"`,
	Backwards: `stroke-width="3" stroke-dasharray="12 4 3 4"`,
}

func (s *SVG) shape(p *Picture, shape *Shape) {
	from, to, row := p.X(shape.From), p.X(shape.To), float64(shape.Row)
	x0, x1, y := from*CellWidth, to*CellWidth, shape.middle()*CellHeight
	ink, size := shape.Ink, shape.Size
	colour := s.palette.hex[ink]
	line := func(style, path string) { s.add(`<path d="%s" fill="none" stroke="%s" %s/>`, path, colour, style) }
	disc := func(y, radius float64) {
		s.add(`<circle cx="%.1f" cy="%.1f" r="%.0f" fill="%s"/>`, x0, y, radius, colour)
	}
	switch shape.Form {
	case Zone, Brick:
		s.rect(from, row, to-from, float64(max(shape.Rows, 1)), ink)
	case Bar:
		width := barWidths[int(size)]
		s.rect(from-width/2, row, width, float64(shape.Rows), ink)
	case Notch:
		s.rect(from-0.1, row, 0.2, float64(max(shape.Rows, 1)), Paper)
	case Mark:
		s.add(`<path d="M%.1f %.0fl6 -12h-12z" fill="%s"/>`, x0, y+8, colour)
	case Cross:
		line(strokeStyles[Solid], fmt.Sprintf("M%.1f %.0fl10 10m-10 0l10 -10", x0-5, y-3))
	case Tick:
		s.rect(from-0.125, row+0.4, 0.25, 0.5, ink)
	case Rule, Arrow:
		line(strokeStyles[shape.Stroke], fmt.Sprintf("M%.1f %.1fH%.1f", x0, y, x1))
		if back := math.Copysign(1, x0-x1); shape.Form == Arrow {
			s.add(`<path d="M%.1f %.1fl%.0f -7v14z" fill="%s"/>`, x1-6*back, y, 14*back, colour)
		}
	case Arc:
		across, up := OnArc(shape.Share)
		foot, rise := y-arcFoot*CellHeight, (size-arcFoot)*CellHeight
		line(`stroke-width="3"`, fmt.Sprintf("M%.1f %.1fA%.1f %.1f 0 0 1 %.1f %.1f", x0, foot, (x1-x0)/2, rise, x0+across*(x1-x0), foot-up*rise))
	case Dot:
		disc(y, 6)
	case Speck:
		disc(y, 3+size)
	case Ring:
		s.add(`<circle cx="%.1f" cy="%.1f" r="%.1f" fill="%s" stroke="%s" stroke-width="6"/>`, x0, y, size*CellWidth-4, s.palette.hex[Paper], colour)
	case Square, Outline:
		side, fill := float64(max(CellHeight, (2*shape.Rows-1)*CellWidth)), colour
		if shape.Form == Outline {
			fill = "none"
		}
		s.add(`<rect x="%.1f" y="%.0f" width="%.0f" height="%.0f" fill="%s" stroke="%s" stroke-width="2"/>`, x0-side/2, (row+1-shape.Lift)*CellHeight-side, side, side, fill, colour)
	case Text:
		s.Write(p.column(shape.From), shape.Row, shape.Text)
	}
}
