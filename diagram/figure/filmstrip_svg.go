package figure

import (
	"math"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/words"
)

const (
	// These are in cells.
	figureColumns, figureMargin = 84, 2
	pageColumns                 = figureColumns + 2*figureMargin
	stripDiagramRows            = 12
	slideRows                   = pageColumns * 9.0 / 16 * canvas.CellWidth / canvas.CellHeight
	slideLegendRow              = 20
	// These are in pixels. A strip is as wide as a page of Markdown.
	stripWidth, slideWidth = 880, 1280
)

// SVG returns the filmstrip as a light picture for slides. It has no script
// and no link, and users' text stays text.
func (s *Filmstrip) SVG() string {
	svg, _ := s.ThemedSVG("light") // it is built in
	return svg
}

// ThemedSVG is SVG in one of [ThemeNames]. The panel that [Filmstrip.Show]
// chose fills a slide of 16:9.
func (s *Filmstrip) ThemedSVG(theme string) (string, error) {
	palette, err := canvas.FigurePalette(theme)
	if err != nil {
		return "", err
	}
	panels, axis := s.panels()
	f := s.newFigure(palette, axis)
	if s.only > 0 {
		f.paint(f.page, &panels[0], f.top, f.slideArea(panels))
		return f.slide(), nil
	}
	y := f.top + 1
	for i := range panels {
		p := &panels[i]
		area := canvas.Rect{X: figureMargin, Y: y + 1 + len(wrapped(p.caption)), W: figureColumns, H: s.view.rows(p, stripDiagramRows)}
		f.paint(f.page, p, y, area)
		y = area.Bottom() + 1
	}
	rows := f.legend.paint(f.page, y) + 1
	return f.page.Document(canvas.Page{Title: s.title, Columns: pageColumns, Rows: float64(rows), Width: stripWidth}), nil
}

// sheet is an SVG that is being drawn.
type sheet struct {
	title  string
	view   view
	axis   scene.Axis
	page   *canvas.SVG
	legend legend
	// top is the first row under the title.
	top int
}

func (s *Filmstrip) newFigure(palette *canvas.Palette, axis scene.Axis) *sheet {
	f := &sheet{title: s.title, view: s.view, axis: axis, page: canvas.NewSVG(palette), top: 1}
	for _, line := range wrapped(s.title) {
		f.page.Write(figureMargin, f.top, canvas.Line{canvas.Strong.Say(line)})
		f.top++
	}
	return f
}

// wrapped fits text in two lines of a figure.
func wrapped(text string) []string {
	// ansi.Wrap takes scripts such as Hindi for narrower than a figure draws them.
	tooWide := func(line string) bool { return canvas.Line{{Text: line}}.Width() > figureColumns }
	var lines []string
	for columns := figureColumns; columns > 0; columns-- {
		lines = strings.Split(ansi.Wrap(text, columns, ""), "\n")
		if !slices.ContainsFunc(lines, tooWide) {
			break
		}
	}
	if len(lines) > 2 {
		return []string{lines[0], canvas.Truncate(lines[1], figureColumns-1, "") + "…"}
	}
	return lines
}

// paint adds a panel's words from a row down, and its picture in an area.
func (f *sheet) paint(out *canvas.SVG, p *stripPanel, y int, area canvas.Rect) {
	heading := p.heading()
	heading[1].Text = canvas.Truncate(words.Printable(heading[1].Text), figureColumns-len(heading[0].Text), "…")
	out.Write(figureMargin, y, heading)
	for i, line := range wrapped(p.caption) {
		out.Write(figureMargin, y+1+i, canvas.Line{canvas.Plain.Say(line)})
	}
	f.view.eachPicture(area, &scene.Scene{Lanes: p.lanes, Axis: f.axis}, func(picture *canvas.Picture) {
		if f.view <= playerView { // the games name their own parts
			f.legend.addKeysFor(picture, p.lanes[0].History.Back(0).Kind().Accumulates)
		}
		out.Paint(picture)
	})
}

// slideArea returns one place for the pictures of all the panels, so that they line up.
func (f *sheet) slideArea(panels []stripPanel) canvas.Rect {
	top, rows := f.top+2, 0
	for i := range panels {
		top = max(top, f.top+1+len(wrapped(panels[i].caption)))
	}
	room := slideLegendRow - 1 - top
	if f.view > playerView {
		top, room = top+1, int(math.Floor(slideRows))-2-top // there is no legend
	}
	for i := range panels {
		rows = max(rows, min(room, f.view.rows(&panels[i], room)))
	}
	return canvas.Rect{X: figureMargin, Y: top + (room-rows+1)/2, W: figureColumns, H: rows}
}

func (f *sheet) slide() string {
	f.legend.paint(f.page, slideLegendRow)
	return f.page.Document(canvas.Page{Title: f.title, Columns: pageColumns, Rows: slideRows, Width: slideWidth})
}
