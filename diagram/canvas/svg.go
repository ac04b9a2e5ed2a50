package canvas

import (
	"fmt"
	"html"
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
	fmt.Fprintf(&out, `<rect width="%.0f" height="%.0f" fill="%s"/>`+"\n", w, h, s.palette.hex[Paper])
	fmt.Fprintf(&out, `<pattern id="hatch" width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">`+
		`<rect width="2.5" height="7" fill="%s"/></pattern>`+"\n", s.palette.hex[Leftover])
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

// Paint adds a picture, cut off at the edges of its area.
func (s *SVG) Paint(p *Picture) {
	s.layers = append(s.layers, layer{clip: p.Area})
	for i := range p.Shapes {
		shape := &p.Shapes[i]
		if shape.Solid && shape.Form == Text {
			s.clear(p, p.Box(shape))
		}
		s.shape(p, shape)
	}
	s.layers = append(s.layers, layer{})
}

// clear takes the lines out from behind a label, as a terminal's cells do, and leaves the grounds.
func (s *SVG) clear(p *Picture, box Rect) {
	left, right, row := float64(box.X), float64(box.Right()), float64(box.Y)
	s.rect(left, row, right-left, 1, Paper)
	for _, zone := range p.Shapes {
		if zone.Form == Zone && box.Y >= zone.Row && box.Y < zone.Row+zone.Rows {
			from := max(left, p.X(zone.From))
			s.rect(from, row, min(right, p.X(zone.To))-from, 1, zone.Ink)
		}
	}
}

// Write adds a line of text at a column and row.
func (s *SVG) Write(x, y int, line Line) {
	for _, span := range line {
		width, ink, style := Width(span.Text), span.Ink, ""
		if ground, isChip := ink.Chip(); isChip {
			s.rect(float64(x), float64(y), float64(width), 1, ground)
			ink = Paper
		}
		if ink == Strong || ink == Paper {
			style = ` font-weight="bold"`
		}
		// Browsers disagree on spaces at the ends of a text, so they become its place.
		text := words.Printable(span.Text)
		if trimmed := strings.Trim(text, " "); trimmed != "" {
			indent := strings.Index(text, trimmed)
			if strings.Contains(trimmed, "  ") {
				style += ` xml:space="preserve"`
			}
			s.add(`<text x="%d" y="%d" textLength="%d" fill="%s"%s>%s</text>`,
				(x+indent)*CellWidth, y*CellHeight+19, (width-len(text)+len(trimmed))*CellWidth, s.palette.hex[ink], style, html.EscapeString(trimmed))
		}
		x += width
	}
}

func (s *SVG) rect(x, y, w, h float64, ink Ink) {
	if w <= 0 {
		return
	}
	fill := s.palette.hex[ink]
	if ink == Since {
		fill = "url(#hatch)"
	}
	s.add(`<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" fill="%s"/>`, x*CellWidth, y*CellHeight, w*CellWidth, h*CellHeight, fill)
}
