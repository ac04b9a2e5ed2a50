package figure

import (
	"github.com/hitchlab/hitchlab/diagram/canvas"
)

// Sizes in cells.
const (
	columns, margin = 84, 2
	pageColumns     = columns + 2*margin
	slideRows       = pageColumns * 9.0 / 16 * canvas.CellWidth / canvas.CellHeight
	// slideLastRow is where a slide's picture ends.
	slideLastRow = 23
)

// Sizes in pixels. A strip is as wide as a page of Markdown.
const stripWidth, slideWidth = 880, 1280

// Strip returns the figure as one tall SVG. No SVG of this package has a script
// or a link, and users' text stays text.
func (f *Figure) Strip(palette *canvas.Palette) string {
	const offeredRows = 12
	p := f.newPage(palette)
	y := p.top + 1
	for _, s := range f.shots {
		area := canvas.Rect{X: margin, Y: y + len(s.lines(columns)), W: columns, H: f.view.Rows(&s.Scene, offeredRows)}
		p.paint(p.svg, &s, y, area)
		y = area.Bottom() + 1
	}
	return p.svg.Document(canvas.Page{Title: f.title, Columns: pageColumns, Rows: float64(y), Width: stripWidth})
}

// Slide returns the figure's first panel as an SVG of 16:9.
func (f *Figure) Slide(palette *canvas.Palette) string {
	p := f.newPage(palette)
	p.paint(p.svg, &f.shots[0], p.top, p.slideArea(f.shots[:1]))
	return p.finishSlide()
}

// page is a figure's SVG while it is being drawn.
type page struct {
	*Figure
	svg *canvas.SVG
	// top is the first row under the title.
	top int
}

func (f *Figure) newPage(palette *canvas.Palette) *page {
	p := &page{Figure: f, svg: canvas.NewSVG(palette), top: 1}
	for _, line := range canvas.WrapTo(canvas.Strong.Line(f.title), columns, mostWrapped) {
		p.svg.Write(margin, p.top, line)
		p.top++
	}
	return p
}

// paint adds a shot's words from row y down, and its picture in an area.
func (p *page) paint(out *canvas.SVG, s *shot, y int, area canvas.Rect) {
	for i, line := range s.lines(columns) {
		out.Write(margin, y+i, line)
	}
	p.view.Draw(&canvas.Canvas{OnPaint: out.Paint}, area, &s.Scene)
}

// slideArea returns one place for the pictures of all the shots, so that they line up.
func (p *page) slideArea(shots []shot) canvas.Rect {
	top, rows := 0, 0
	for _, s := range shots {
		top = max(top, p.top+len(s.lines(columns))+1)
	}
	room := slideLastRow - top
	for _, s := range shots {
		rows = max(rows, min(room, p.view.Rows(&s.Scene, room)))
	}
	return canvas.Rect{X: margin, Y: top + (room-rows+1)/2, W: columns, H: rows}
}

func (p *page) finishSlide() string {
	return p.svg.Document(canvas.Page{Title: p.title, Columns: pageColumns, Rows: slideRows, Width: slideWidth})
}
