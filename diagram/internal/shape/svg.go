package shape

import (
	"fmt"
	"html"
	"math"
	"strings"

	"github.com/hitchlab/hitchlab/diagram/internal/cells"
)

// The size of a cell in an SVG, in pixels.
const (
	CellWidth  = 12
	CellHeight = 24
)

// SVG paints pictures as a document with no script and no link, in which
// users' text stays text.
type SVG struct {
	body    strings.Builder
	palette *cells.Palette
}

// NewSVG begins a document of that many columns and rows.
func NewSVG(title string, columns, rows int, palette *cells.Palette) *SVG {
	s := &SVG{palette: palette}
	fmt.Fprintf(&s.body, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" width="%[1]d" height="%[2]d" role="img" `+
		`font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" font-size="19.5">`+"\n",
		columns*CellWidth, rows*CellHeight)
	fmt.Fprintf(&s.body, "<title>%s</title>\n", html.EscapeString(cells.Printable(title)))
	s.rect(0, 0, float64(columns), float64(rows), cells.Paper)
	return s
}

func (s *SVG) String() string { return s.body.String() + "</svg>\n" }

var barWidths = [...]float64{Thin: 0.15, Medium: 0.25, Thick: 0.5}

// Paint adds a picture, cut off at the edges of its area.
func (s *SVG) Paint(p *Picture) {
	a := p.Area
	fmt.Fprintf(&s.body, `<svg x="%d" y="%d" width="%d" height="%d" viewBox="%[1]d %[2]d %[3]d %[4]d">`+"\n",
		a.X*CellWidth, a.Y*CellHeight, a.W*CellWidth, a.H*CellHeight)
	for i := range p.Shapes {
		if shape := &p.Shapes[i]; shape.Solid && (shape.Kind == Text || shape.Kind == Ring) {
			s.clear(p, shape)
		}
		s.shape(p, &p.Shapes[i])
	}
	s.body.WriteString("</svg>\n")
}

// clear takes the lines out from behind a label or a ring, as a terminal's cells do.
func (s *SVG) clear(p *Picture, shape *Shape) {
	box := p.Box(shape)
	x, y := float64(box.X)+float64(box.W)/2, box.Y+box.H/2
	ground := cells.Paper
	for i := range p.Shapes {
		if zone := &p.Shapes[i]; zone.Kind == Zone && p.Box(zone).Holds(int(x), y) {
			ground = zone.Ink
		}
	}
	if shape.Kind == Text {
		s.rect(float64(box.X), float64(box.Y), float64(box.W), 1, ground)
		return
	}
	fmt.Fprintf(&s.body, `<circle cx="%.1f" cy="%.1f" r="%.1f" fill="%s"/>`+"\n",
		p.X(shape.From)*CellWidth, (float64(shape.Row)+0.5-shape.Lift)*CellHeight, shape.Size*CellWidth-4, s.palette.Hex(ground))
}

func (s *SVG) shape(p *Picture, shape *Shape) {
	from, to, row := p.X(shape.From), p.X(shape.To), float64(shape.Row)
	x0, x1, y := from*CellWidth, to*CellWidth, (row+0.5)*CellHeight
	switch shape.Kind {
	case Zone, Brick:
		s.rect(from, row, max(0, to-from), float64(max(shape.Rows, 1)), shape.Ink)
	case Bar:
		width := barWidths[int(shape.Size)]
		s.rect(from-width/2, row, width, float64(shape.Rows), shape.Ink)
	case Cut:
		s.rect(from-0.1, row, 0.2, 1, cells.Paper)
	case Line, Arrow:
		s.path(shape.Ink, strokeStyles[shape.Stroke], fmt.Sprintf("M%.1f %.1fH%.1f", x0, y, x1))
		if shape.Kind == Arrow {
			fmt.Fprintf(&s.body, `<path d="M%.1f %.1fl14 -7v14z" fill="%s"/>`+"\n", x1-6, y, s.palette.Hex(shape.Ink))
		}
	case Arc:
		across, up := OnArc(shape.Share)
		foot, rise := y-arcFoot*CellHeight, (shape.Size-arcFoot)*CellHeight
		s.path(shape.Ink, `stroke-width="3"`, fmt.Sprintf("M%.1f %.1fA%.1f %.1f 0 0 1 %.1f %.1f", x0, foot, (x1-x0)/2, rise, x0+across*(x1-x0), foot-up*rise))
	case Dot, Speck:
		radius := map[Kind]int{Dot: 6, Speck: 3}[shape.Kind]
		fmt.Fprintf(&s.body, `<circle cx="%.1f" cy="%.1f" r="%d" fill="%s"/>`+"\n", x0, y-shape.Lift*CellHeight, radius, s.palette.Hex(shape.Ink))
	case Ring:
		fmt.Fprintf(&s.body, `<circle cx="%.1f" cy="%.1f" r="%.1f" fill="none" stroke="%s" stroke-width="6"/>`+"\n",
			x0, y-shape.Lift*CellHeight, shape.Size*CellWidth-4, s.palette.Hex(shape.Ink))
	case Link:
		s.path(shape.Ink, `stroke-width="2"`, fmt.Sprintf("M%.1f %.1fV%.1fH%.1fv%d", x0, y-CellHeight/2, y, x1, CellHeight/2))
	case Text:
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
	Slab:      `stroke-width="12"`,
	Backwards: `stroke-width="3" stroke-dasharray="12 4 3 4"`,
}

// Write adds a line of text at a column and row.
func (s *SVG) Write(x, y int, line cells.Line) {
	for _, span := range line {
		width, ink, weight := cells.Line{span}.Width(), span.Ink, ""
		if ground, isChip := ink.Chip(); isChip {
			s.rect(float64(x), float64(y), float64(width), 1, ground)
			ink = cells.Paper
		}
		if ink == cells.Strong || ink == cells.Paper {
			weight = ` font-weight="bold"`
		}
		// Browsers disagree on spaces at the ends of a text, so they become its place.
		text := cells.Printable(span.Text)
		if words := strings.Trim(text, " "); words != "" {
			indent := strings.Index(text, words)
			fmt.Fprintf(&s.body, `<text x="%d" y="%d" textLength="%d" fill="%s"%s>%s</text>`+"\n",
				(x+indent)*CellWidth, y*CellHeight+19, (width-len(text)+len(words))*CellWidth, s.palette.Hex(ink), weight, html.EscapeString(words))
		}
		x += width
	}
}

func (s *SVG) rect(x, y, w, h float64, ink cells.Ink) {
	fmt.Fprintf(&s.body, `<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" fill="%s"/>`+"\n",
		x*CellWidth, y*CellHeight, w*CellWidth, h*CellHeight, s.palette.Hex(ink))
}

func (s *SVG) path(ink cells.Ink, style, d string) {
	fmt.Fprintf(&s.body, `<path d="%s" fill="none" stroke="%s" %s/>`+"\n", d, s.palette.Hex(ink), style)
}
