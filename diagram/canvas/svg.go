package canvas

import (
	"fmt"
	"html"
	"math"
	"strings"

	"github.com/hitchlab/hitchlab/loop/words"
)

// The size of a cell in an SVG, in pixels.
const (
	CellWidth  = 12
	CellHeight = 24
)

// SVG paints pictures as a document with no script and no link, in which
// users' text stays text.
type SVG struct {
	palette *Palette
	layers  []layer
}

// layer is elements, the lowest first. They are cut off at its clip, if it has one.
type layer struct {
	clip     Rect
	elements []string
}

// NewSVG begins a drawing in those colours.
func NewSVG(palette *Palette) *SVG { return &SVG{palette: palette, layers: []layer{{}}} }

// Page is the size of a document: its columns and rows, and the pixels across
// at which it asks to be shown.
type Page struct {
	Title         string
	Columns, Rows float64
	Width         float64
}

// Document returns the drawing on a page.
func (s *SVG) Document(page Page) string {
	var out strings.Builder
	w, h := page.Columns*CellWidth, page.Rows*CellHeight
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %.0f %.0f" width="%.0f" height="%.0f" role="img" `+
		`font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="19.9">`+"\n", w, h, page.Width, page.Width*h/w)
	fmt.Fprintf(&out, "<title>%s</title>\n", html.EscapeString(words.Printable(page.Title)))
	fmt.Fprintf(&out, `<rect width="%.0f" height="%.0f" fill="%s"/>`+"\n", w, h, s.palette.Hex(Paper))
	for _, l := range s.layers {
		clipped := l.clip != Rect{}
		if a := l.clip; clipped {
			// A nested svg would clip too, but browsers give each its own clock.
			fmt.Fprintf(&out, `<clipPath id="c%d-%d-%d-%d"><rect x="%[1]d" y="%[2]d" width="%[3]d" height="%[4]d"/></clipPath>`+
				`<g clip-path="url(#c%[1]d-%[2]d-%[3]d-%[4]d)">`+"\n",
				a.X*CellWidth, a.Y*CellHeight, a.W*CellWidth, a.H*CellHeight)
		}
		for _, element := range l.elements {
			out.WriteString(element + "\n")
		}
		if clipped {
			out.WriteString("</g>\n")
		}
	}
	return out.String() + "</svg>\n"
}

func (s *SVG) add(format string, values ...any) {
	top := &s.layers[len(s.layers)-1]
	top.elements = append(top.elements, fmt.Sprintf(format, values...))
}

var barWidths = [...]float64{Thin: 0.15, Medium: 0.25, Thick: 0.5}

// Paint adds a picture, cut off at the edges of its area.
func (s *SVG) Paint(p *Picture) {
	s.layers = append(s.layers, layer{clip: p.Area})
	for i := range p.Shapes {
		if shape := &p.Shapes[i]; shape.Solid && shape.Form == Text {
			s.clear(p, p.Box(shape))
		}
		s.shape(p, &p.Shapes[i])
	}
	s.layers = append(s.layers, layer{})
}

// clear takes the lines out from behind a label, as a terminal's cells do, and leaves the grounds.
func (s *SVG) clear(p *Picture, box Rect) {
	left, right, row := float64(box.X), float64(box.Right()), float64(box.Y)
	s.rect(left, row, right-left, 1, Paper)
	for i := range p.Shapes {
		if zone := &p.Shapes[i]; zone.Form == Zone && box.Y >= zone.Row && box.Y < zone.Row+zone.Rows {
			from := max(left, p.X(zone.From))
			s.rect(from, row, min(right, p.X(zone.To))-from, 1, zone.Ink)
		}
	}
}

// Sample adds a shape for a legend, shrunk so that it does not touch the rows beside it.
func (s *SVG) Sample(p *Picture, shape *Shape) {
	const scale = 0.75
	if shape.Form == Text {
		s.shape(p, shape)
		return
	}
	x, y := (float64(p.Area.X)+float64(p.Area.W)/2)*CellWidth, (float64(p.Area.Y)+0.5)*CellHeight
	s.add(`<g transform="translate(%.1f %.1f) scale(%g)">`, (1-scale)*x, (1-scale)*y, scale)
	s.shape(p, shape)
	s.add("</g>")
}

func (s *SVG) shape(p *Picture, shape *Shape) {
	from, to, row := p.X(shape.From), p.X(shape.To), float64(shape.Row)
	x0, x1, y := from*CellWidth, to*CellWidth, (row+0.5)*CellHeight
	switch shape.Form {
	case Zone, Brick:
		s.rect(from, row, to-from, float64(max(shape.Rows, 1)), shape.Ink)
	case Bar:
		width := barWidths[int(shape.Size)]
		s.rect(from-width/2, row, width, float64(shape.Rows), shape.Ink)
	case Notch:
		s.rect(from-0.1, row, 0.2, 1, Paper)
	case Rule, Arrow:
		s.path(shape.Ink, strokeStyles[shape.Stroke], fmt.Sprintf("M%.1f %.1fH%.1f", x0, y, x1))
		if shape.Form == Arrow {
			back := math.Copysign(1, x0-x1)
			s.add(`<path d="M%.1f %.1fl%.0f -7v14z" fill="%s"/>`, x1-6*back, y, 14*back, s.palette.Hex(shape.Ink))
		}
	case Arc:
		across, up := OnArc(shape.Share)
		foot, rise := y-arcFoot*CellHeight, (shape.Size-arcFoot)*CellHeight
		s.path(shape.Ink, `stroke-width="3"`, fmt.Sprintf("M%.1f %.1fA%.1f %.1f 0 0 1 %.1f %.1f", x0, foot, (x1-x0)/2, rise, x0+across*(x1-x0), foot-up*rise))
	case Dot, Speck:
		radius := map[Form]int{Dot: 6, Speck: 3 + int(shape.Size)}[shape.Form]
		s.add(`<circle cx="%.1f" cy="%.1f" r="%d" fill="%s"/>`, x0, y-shape.Lift*CellHeight, radius, s.palette.Hex(shape.Ink))
	case Ring:
		s.add(`<circle cx="%.1f" cy="%.1f" r="%.1f" fill="%s" stroke="%s" stroke-width="6"/>`,
			x0, y-shape.Lift*CellHeight, shape.Size*CellWidth-4, s.palette.Hex(Paper), s.palette.Hex(shape.Ink))
	case Square, Outline:
		s.square(p, shape)
	case Tick:
		s.rect(from-0.125, row+0.4, 0.25, 0.5, shape.Ink)
	case Footprint:
		s.add(`<circle cx="%.1f" cy="%.1f" r="%.0f" fill="%s"/>`, x0, y+(footprintDrop-0.6*shape.Lift)*CellHeight, 2+2*shape.Size, s.palette.Hex(shape.Ink))
	case Link:
		// Its ends are cells, and it meets a tick in the middle of one.
		s.path(shape.Ink, `stroke-width="2"`, fmt.Sprintf("M%.0f %.0fV%.0fH%.0fv%d", x0+CellWidth/2, y-CellHeight/2, y, x1+CellWidth/2, CellHeight/2))
	case Text:
		if shape.Text.String() == "│" { // fonts differ on its height
			s.rect(from+0.4, row, 0.2, 1, shape.Text[0].Ink)
			return
		}
		s.Write(int(math.Floor(from)), shape.Row, shape.Text)
	}
}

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

// Write adds a line of text at a column and row.
func (s *SVG) Write(x, y int, line Line) {
	for _, span := range line {
		width, ink, style := Line{span}.Width(), span.Ink, ""
		if ground, isChip := ink.Chip(); isChip {
			s.rect(float64(x), float64(y), float64(width), 1, ground)
			ink = Paper
		}
		if ink == Strong || ink == Paper {
			style = ` font-weight="bold"`
		}
		// Browsers disagree on spaces at the ends of a text, so they become its place.
		text := words.Printable(span.Text)
		if words := strings.Trim(text, " "); words != "" {
			indent := strings.Index(text, words)
			if strings.Contains(words, "  ") {
				style += ` xml:space="preserve"`
			}
			s.add(`<text x="%d" y="%d" textLength="%d" fill="%s"%s>%s</text>`,
				(x+indent)*CellWidth, y*CellHeight+19, (width-len(text)+len(words))*CellWidth, s.palette.Hex(ink), style, html.EscapeString(words))
		}
		x += width
	}
}

func (s *SVG) rect(x, y, w, h float64, ink Ink) {
	if w <= 0 {
		return
	}
	s.add(`<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" fill="%s"/>`,
		x*CellWidth, y*CellHeight, w*CellWidth, h*CellHeight, s.palette.Hex(ink))
}

func (s *SVG) path(ink Ink, style, d string) {
	s.add(`<path d="%s" fill="none" stroke="%s" %s/>`, d, s.palette.Hex(ink), style)
}
