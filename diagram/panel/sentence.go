package panel

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/hitchlab/hitchlab/diagram"
)

// drawSentence draws the arithmetic of the frame that the caption describes.
func drawSentence(p pen) {
	r, f := p.Area, cmp.Or(p.CaptionFrame, p.shown)
	p.name(r.Y, f.Kind().Turn())
	x, y := p.cells.Put(r.X+nameWidth, r.Y, quiet.Say(strconv.Itoa(f.Index)+":")), r.Y
	for word := range strings.FieldsSeq(diagram.Explain(&f.Frame)) {
		if x+len(word) >= r.Right() && y+1 < r.Bottom() {
			x, y = p.indent()-1, y+1
		}
		x = p.cells.Put(x+1, y, plain.Say(word))
	}
}
