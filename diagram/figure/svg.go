package figure

import "github.com/hitchlab/hitchlab/diagram/canvas"

// SVG returns what draw puts on a canvas of that size, as a light picture for paper.
func SVG(title string, w, h int, draw func(*canvas.Canvas)) string {
	palette, _ := canvas.FigurePalette("light") // it is built in
	svg := canvas.NewSVG(palette)
	c := canvas.Canvas{Theme: canvas.Theme{Palette: palette}, OnPaint: svg.Paint}
	c.Reset(w, h)
	draw(&c)
	svg.Copy(&c)
	return svg.Document(canvas.Page{Title: title, Columns: float64(w), Rows: float64(h), Width: stripWidth})
}
