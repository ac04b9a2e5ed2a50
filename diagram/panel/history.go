package panel

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
)

// drawHistory draws a column a frame, the newest on the right: its length over
// its steps, and under those whether its draw was skipped.
func drawHistory(p pen) {
	p.counters(p.Area.Y)
	// A single row is for the steps, and has the two counters side by side.
	short := 2 - min(p.Area.H, 2)
	row, columns := p.Area.Y-short, p.Area.W-nameWidth-(1+short)*countersWidth-1
	p.name(row, "frames")
	p.name(row+1, "steps")
	// Scaling to the longest frame would let one spike flatten the rest.
	x, tallest := p.Left()+float64(nameWidth+columns), 4*max(p.UsualGap(), time.Millisecond)
	for f := range p.BackFrom(p.LastRevealed(), columns) {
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
