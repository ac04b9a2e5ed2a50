package panel

import (
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/words"
)

// drawClocks draws the last second of real time as a bar, over the game time
// that passed in it. Both grow afresh when a setting changes. Its unit is a second.
func drawClocks(p pen) {
	const leastSpan, names, figures = 2.5, 11, 8
	r, now, since := p.Area, &p.shown.Tally, &p.SteadySince(p.shown).Tally
	passed, game := (now.Real - since.Real).Seconds(), (now.Stepped - since.Stepped).Seconds()
	p.layer(r, names, float64(r.W-names-figures)/max(leastSpan, passed, game))
	rows := max(1, (r.H-1)/2)
	bar := func(row int, name string, length float64, ink canvas.Ink) {
		p.text(p.Left(), row, ink.Say(name))
		p.block(canvas.Brick, 0, length, row, rows, ink)
		p.text(length+1.5/p.PerUnit, row, ink.Say(words.Fixed(length, 2)+" s"))
	}
	bar(r.Y, "real time", passed, amber)
	bar(r.Bottom()-rows, "game time", game, strong)
}
