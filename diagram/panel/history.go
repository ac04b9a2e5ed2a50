package panel

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
)

// drawHistory draws a column a frame, the newest on the right: its length over
// its steps, and under those whether its draw was skipped.
func drawHistory(p pen) {
	r := p.Area
	p.counters(r.Y)
	r.Y -= 2 - min(r.H, 2) // a single row is for the steps
	chart := canvas.Rect{Y: r.Y, W: r.W - nameWidth - countersWidth - 1, H: 1}
	p.name(r.Y, "frames")
	p.name(r.Y+1, "steps")
	// Scaling to the longest frame would let one spike flatten the rest.
	x, tallest := r.X+nameWidth+chart.W, 4*max(p.UsualGap(), time.Millisecond)
	for f := range p.backFrom(p.LastRevealed(p.shown), chart.W) {
		x--
		ink := faint
		if f.LostTime() {
			ink = red
		}
		drawBar(p.cells, x, chart, float64(f.Gap)/float64(tallest), ink)
		p.cells.Put(x, r.Y+1, stepsMark(f.Steps, 1, f.LostTime()))
		if !f.Render {
			p.cells.Set(x, r.Y+2, '×', quiet)
			p.cells.Put(r.X, r.Y+2, quiet.Say("skipped"))
		}
		p.cells.Mark(canvas.Rect{X: x, Y: p.Area.Y, W: 1, H: r.H}, scene.FrameMark, &f.Frame)
	}
}
