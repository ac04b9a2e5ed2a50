package panel

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/words"
)

const pressRows = 2

// drawPresses draws the latest presses, the newest on the right, each over the
// steps of its frame and of those beside it. A strip of every frame would
// scroll a press out of sight before it could be read.
func drawPresses(p pen) {
	const framesBefore, framesAfter, between, figuresWidth = 2, 3, 3, 22
	row, game := p.Area.Y, &p.shown.Game
	p.name(row, "presses")
	p.name(row+1, "steps")
	if game.Doubled > 0 {
		p.atRight(row, diagram.Counter(" doubled ", game.Doubled, red))
	}
	p.atRight(row, diagram.Counter("lost ", game.Lost, red))
	if game.Latency > 0 {
		p.atRight(row+1, named("latency", plain, words.Length(game.Latency.Round(time.Millisecond)))...)
	}
	x := p.Right() - figuresWidth - framesAfter - 1
	for f := p.FrameNumbered(game.LastPress); f != nil && x-framesBefore > p.Left()+nameWidth; x -= framesBefore + framesAfter + between {
		p.text(x, row, pressMark(f))
		for i := -framesBefore; i <= framesAfter; i++ {
			if near := p.FrameNumbered(f.Index + i); near != nil {
				p.text(x+float64(i), row+1, stepsMark(near.Steps, 1, near.LostTime()))
			}
		}
		if f = p.Previous(f); f != nil {
			f = p.FrameNumbered(f.Game.LastPress)
		}
	}
}

func pressMark(f *scene.Record) canvas.Span {
	switch {
	case f.Game.Presses.Doubled > 0:
		return red.Say("▼▼")
	case f.Game.Presses.Lost > 0:
		return red.Say("×")
	}
	return blue.Say("▼")
}
