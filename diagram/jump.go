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
	chart := Rect{r.X + labelWidth, r.Y, r.W - labelWidth - figuresWidth, r.H}
	c.name(r.X, r.bottom()-1, l, "jump")
	c.putRight(r.right(), r.Y, c.text(faint).add("ideal ").fixed(sim.IdealPeak, 1).add(" cm"))
	c.row(r.right()-figuresWidth, r.right(), r.bottom()-1, ' ', plain)
	if peak := f.Jump.Peak; peak > 0 {
		c.putRight(r.right(), r.bottom()-1, c.text(plain).add("peak ").in(game).fixed(peak, 1).add(" cm"))
	}
	for column, n := 0, 0; column < chart.W; column++ {
		then := f.Time - time.Second*time.Duration(column)/time.Duration(chart.W)
		for l.History.Back(n) != nil && l.History.Back(n).Time > then {
			n++
		}
		if l.History.Back(n) == nil {
			return
		}
		c.bar(chart.right()-1-column, chart, l.History.Back(n).Jump.Height/sim.IdealPeak, game)
	}
}
