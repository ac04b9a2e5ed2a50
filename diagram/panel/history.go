package panel

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

// drawHistory draws a column a frame, the newest on the right: its length over
// its steps, and under those whether its draw was skipped.
func drawHistory(p pen) {
	row := p.Area.Y
	p.counters(row)
	p.name(row, "frames")
	p.name(row+1, "steps")
	// Scaling to the longest frame would let one spike flatten the rest.
	x, tallest := p.Right()-countersWidth-1, 4*max(p.UsualGap(), time.Millisecond)
	for f := range p.BackFrom(p.LastRevealed(), p.Area.W-nameWidth-countersWidth-1) {
		x--
		ink := faint
		if f.LostTime() {
			ink = red
		}
		p.bar(x, row, 1, float64(f.Gap)/float64(tallest), ink)
		p.text(x, row+1, stepsMark(f.Steps, 1, f.LostTime()))
		if !f.Render {
			p.text(x, row+2, quiet.Say("×"))
			p.Label(canvas.Label{At: p.Left(), Row: row + 2, Align: startingAt}, quiet.Line("skipped"))
		}
		p.frameAt(x, f)
	}
}
