package panel

import (
	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/words"
)

// drawRates draws the recent rates and the counters, as far as they fit.
func drawRates(p pen) {
	panics, clamps := diagram.Counters(p.Lane)
	frames, steps, drawn, _ := diagram.RecentRates(p.Lane)
	perSecond := func(rate float64, name string) canvas.Line {
		return canvas.Line{strong.Say(words.Rate(rate)), quiet.Say(" " + name + "/s")}
	}
	p.flow(p.Area.Y, "rates", perSecond(frames, p.shown.Kind().Turn()+"s"), perSecond(steps, "steps"), perSecond(drawn, "drawn"),
		diagram.SpeedFigure(p.Lane), panics, clamps)
}
