package panel

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// jumpFigure sets the runs side by side, where their heights can be compared.
var jumpFigure = Figure{
	Watch: 1.0 / 4, Caption: describeJump, NamesItsParts: true,
	// A jump takes this long to show whole.
	Story: Story{Calm: time.Second, Highlights: []Highlight{{isTrouble, []time.Duration{600 * time.Millisecond}}}},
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
	ideal, ground := r.Y, r.Bottom()-1
	if r.H >= 4 {
		ideal++ // the words get a row of their own
	}
	p.layer(r, float64(r.W-1), float64(max(1, r.W-2)))
	p.rule(p.Left(), p.Right(), ground, canvas.Solid, faint)
	p.rule(p.Left(), p.Right(), ideal, canvas.Dotted, quiet)
	p.labelAt(-0.5, ideal, 0, quiet.Line("ideal "+centimetres(sim.IdealPeak, 0)))
	// A dot for each frame's last update: the fewer they are, the coarser the jump.
	eachInLastSecond(p.run, func(f *scene.Record) {
		lift := min(f.Jump.Height/sim.IdealPeak, 1) * float64(ground-ideal)
		p.Add(canvas.Shape{Form: canvas.Speck, From: (f.Time - p.shown.Time).Seconds(), Row: ground, Lift: lift, Size: 1, Ink: blue})
	})
	if peak := p.shown.Jump.Peak; peak > 0 {
		p.labelTo(p.Right(), r.Y, 0, named("peak", strong, centimetres(peak, 1)))
	}
	p.title(quiet.Line("jump"))
}

// eachInLastSecond yields the frames that ran an update.
func eachInLastSecond(r run, do func(*scene.Record)) {
	for f := range r.backFrom(r.shown, scene.MostFramesBack) {
		if r.shown.Time-f.Time >= time.Second {
			break
		}
		if f.Steps > 0 {
			do(f)
		}
	}
}

func describeJump(l *scene.Lane) string {
	r, longest := runOf(l), time.Duration(0)
	eachInLastSecond(r, func(f *scene.Record) { longest = max(longest, f.Stepped/time.Duration(f.Steps)) })
	if r.shown.Jump.Peak == 0 || longest == 0 {
		return "Each dot is the height after a frame's updates."
	}
	return "With updates of up to " + words.Length(longest) + ", the last jump peaked at " + centimetres(r.shown.Jump.Peak, 1) + "."
}
