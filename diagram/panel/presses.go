package panel

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/words"
)

// Each press is shown with the frames around it. A strip of every frame would
// scroll it out of sight before it could be read.
const framesBefore, framesAfter = 2, 3

// drawPresses draws the latest presses, the newest on the right, each over the
// steps of its frame and of those beside it.
func drawPresses(c *canvas.Canvas, r canvas.Rect, l *scene.Lane) {
	addPresses(r, l, &c.Scratch)
	c.Paint(&c.Scratch)
}

func addPresses(r canvas.Rect, l *scene.Lane, p *canvas.Picture) {
	p.Reset(r, 0, 1)
	write := func(x, y int, line ...canvas.Span) {
		p.Add(canvas.Shape{Form: canvas.Text, From: float64(x), Row: y, Text: line})
	}
	writeRight := func(y int, line ...canvas.Span) { write(r.Right()-canvas.Line(line).Width(), y, line...) }
	write(r.X, r.Y, diagram.Letter(l), canvas.Quiet.Say("presses"))
	write(r.X, r.Y+1, diagram.Letter(l), canvas.Quiet.Say("steps"))
	game, figuresWidth := &l.History.Back(0).Game, 17
	faults := canvas.Line{diagram.Counter("lost ", game.Lost, canvas.Alarm)}
	if game.Doubled > 0 {
		faults, figuresWidth = append(faults, canvas.Plain.Say("  "), diagram.Counter("doubled ", game.Doubled, canvas.Alarm)), 22
	}
	writeRight(r.Y, faults...)
	if game.Latency > 0 {
		writeRight(r.Y+1, canvas.Quiet.Say("latency "), canvas.Plain.Say(words.Length(game.Latency.Round(time.Millisecond))))
	}
	x := r.Right() - figuresWidth - framesAfter - 1
	for press := l.FrameNumbered(game.LastPress); press != nil && x-framesBefore > r.X+NameWidth; x -= framesBefore + framesAfter + 3 {
		write(x, r.Y, pressMark(press))
		for i := -framesBefore; i <= framesAfter; i++ {
			if near := l.FrameNumbered(press.Index + i); near != nil {
				write(x+i, r.Y+1, stepsMark(near, 1))
			}
		}
		before := l.FrameNumbered(press.Index - 1)
		if before == nil {
			return
		}
		press = l.FrameNumbered(before.Game.LastPress)
	}
}

func pressMark(f *scene.Record) canvas.Span {
	switch p := &f.Game.Presses; {
	case p.Doubled > 0:
		return canvas.Alarm.Say("▼▼")
	case p.Lost > 0:
		return canvas.Alarm.Say("×")
	default:
		return canvas.Step.Say("▼")
	}
}

const pressRows = 2
