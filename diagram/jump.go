package diagram

import (
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Jump draws the height of the toy game's jumps over the last second.
func (c *Canvas) Jump(r Rect, l *Lane) {
	f := c.begin(r, l)
	if f == nil {
		return
	}
	const figuresWidth = 16
	chart := Rect{r.X + nameWidth, r.Y, r.W - nameWidth - figuresWidth, r.H}
	c.name(r.X, r.bottom()-1, l, "jump")
	if r.H > 1 {
		c.writeRight(r.right(), r.Y, Quiet.Say("ideal "+fixed(sim.IdealPeak, 1)+" cm"))
	}
	if peak := f.Jump.Peak; peak > 0 {
		c.writeRight(r.right(), min(r.Y+1, r.bottom()-1), Quiet.Say("peak "), Strong.Say(fixed(peak, 1)+" cm"))
	}
	c.cells.Row(chart.X, chart.right()-1, chart.bottom()-1, '▁', Faint)
	// A dot for each frame's last update: the fewer they are, the coarser the jump.
	for n := 0; n < mostFramesBack && l.History.Back(n) != nil; n++ {
		then := l.History.Back(n)
		ago := float64(f.Time-then.Time) / float64(time.Second)
		if ago >= 1 {
			return
		}
		if height := min(then.Jump.Height/sim.IdealPeak, 1); then.Steps > 0 {
			x, y := float64(chart.X)+(1-ago)*float64(chart.W-1), float64(chart.bottom())-0.4-height*(float64(chart.H)-0.5)
			for _, corner := range [...][2]float64{{0, 0}, {0.5, 0}, {0, 0.25}, {0.5, 0.25}} {
				c.cells.Plot(x+corner[0], y+corner[1], Step)
			}
		}
	}
}
