package panel

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// jumpFigure sets the runs side by side, where their heights can be compared.
var jumpFigure = Figure{
	Watch:   1.0 / 4,
	Caption: func(*scene.Lane) string { return "Each dot is the height after a frame. The dotted line is the ideal." },
	// A jump takes this long to show whole.
	Calm: time.Second, Highlights: []Highlight{{isTrouble, []time.Duration{600 * time.Millisecond}}},
	Draw: func(c *canvas.Canvas, r canvas.Rect, s *scene.Scene) {
		const between = 4
		r.W = (r.W+between)/len(s.Lanes) - between
		for i := range s.Lanes {
			drawLane(drawJump).in(c, r, &s.Lanes[i])
			r.X += r.W + between
		}
	},
}

// drawJump draws the height of the toy game's jumps over the last second. Its
// unit is a second, with the frame shown at 0.
func drawJump(p pen) {
	r := p.Area
	ideal, ground := r.Y+1, r.Bottom()-1
	p.layer(r, float64(r.W-1), float64(max(1, r.W-2)))
	p.rule(p.Left(), p.Right(), ground, canvas.Solid, faint)
	p.rule(p.Left(), p.Right(), ideal, canvas.Dotted, quiet)
	// A dot for each frame's last update: the fewer they are, the coarser the jump.
	for f := range p.BackFrom(p.shown, scene.MostFramesBack) {
		if p.shown.Time-f.Time >= time.Second {
			break
		}
		lift := min(f.Jump.Height/sim.IdealPeak, 1) * float64(ground-ideal)
		if f.Steps > 0 {
			p.Add(canvas.Shape{Form: canvas.Speck, From: (f.Time - p.shown.Time).Seconds(), Row: ground, Lift: lift, Size: 1, Ink: blue})
		}
	}
	if peak := p.shown.Jump.Peak; peak > 0 {
		p.atRight(r.Y, named("peak", strong, centimetres(peak, 1))...)
	}
	p.title()
	// The line's name stands over it, where no jump reaches.
	p.label(centred, -0.5, r.Y, quiet.Say("ideal jump "+centimetres(sim.IdealPeak, 0)))
}
