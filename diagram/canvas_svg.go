package diagram

import "github.com/hitchlab/hitchlab/diagram/internal/shape"

// SVG returns what draw puts on a canvas of that size, as a light picture for paper.
func SVG(title string, w, h int, draw func(*Canvas)) string {
	palette, _ := figurePalette("light") // it is built in
	c := Canvas{Theme: Theme{palette: palette}, svg: shape.NewSVG(palette)}
	c.Reset(w, h)
	draw(&c)
	c.svg.Copy(&c.cells, w, h)
	return c.svg.Document(shape.Page{Title: title, Columns: float64(w), Rows: float64(h), Width: stripWidth})
}
