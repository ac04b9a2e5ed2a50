package panel

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
)

// drawSentence draws the arithmetic of the frame that the lane's caption describes.
func drawSentence(c *canvas.Canvas, r canvas.Rect, l *scene.Lane) {
	f := begin(c, r, l)
	if f == nil {
		return
	}
	f = cmp.Or(l.CaptionFrame, f)
	writeName(c, r.X, r.Y, l, f.Settings.Loop.Kind().Turn())
	x, y := c.Put(r.X+NameWidth, r.Y, canvas.Quiet.Say(strconv.Itoa(f.Index)+":")), r.Y
	for word := range strings.FieldsSeq(diagram.Explain(&f.Frame)) {
		if x+len(word) >= r.Right() && y+1 < r.Bottom() {
			x, y = indented(r, 0).X-1, y+1
		}
		x = c.Put(x+1, y, canvas.Plain.Say(word))
	}
}
