package panel

import (
	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
)

// begin confines drawing to r, and returns the lane's frame. It returns nil if
// there is no frame, or nowhere to draw it.
func begin(c *canvas.Canvas, r canvas.Rect, l *scene.Lane) *scene.Record {
	c.Clip(r)
	if r.W <= 0 || r.H <= 0 {
		return nil
	}
	return l.History.Back(0)
}

// writeFlowing sets phrases side by side, and starts a new row when one is
// full. Phrases that find no room are left out.
func writeFlowing(c *canvas.Canvas, r canvas.Rect, phrases ...canvas.Line) {
	const between = 3
	x, y := r.X, r.Y
	for _, phrase := range phrases {
		if x > r.X && x+phrase.Width() > r.Right() {
			if y+1 == r.Bottom() {
				continue
			}
			x, y = r.X, y+1
		}
		x = c.Put(x, y, phrase...) + between
	}
}

// NameWidth lines up the names at the left of the panels.
const NameWidth = 9

// writeName labels a row, with its run's letter in a comparison.
func writeName(c *canvas.Canvas, x, y int, l *scene.Lane, name string) {
	c.Put(x, y, diagram.Letter(l), canvas.Quiet.Say(name))
}

// indented returns r without its first rows, and where there is room to spare,
// without the column of names.
func indented(r canvas.Rect, rows int) canvas.Rect {
	indent := NameWidth
	if r.W < 62 {
		indent = 0
	}
	return canvas.Rect{X: r.X + indent, Y: r.Y + rows, W: r.W - indent, H: r.H - rows}
}

// leastGameRows is the height of one run in a figure of a game.
const leastGameRows = 7
