package panel

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// drawJump draws the height of the toy game's jumps over the last second.
func drawJump(c *canvas.Canvas, r canvas.Rect, l *scene.Lane) {
	addJump(r, l, &c.Scratch)
	c.Paint(&c.Scratch)
}

// addJump makes the shapes. Their unit is a second, with the frame shown at 0.
func addJump(r canvas.Rect, l *scene.Lane, p *canvas.Picture) {
	const roomy = 4 // rows, from which the words have a row above the ideal's line
	f, top, ground := l.History.Back(0), r.Y, r.Bottom()-1
	if r.H >= roomy {
		top++
	}
	p.Reset(r, float64(r.Right()-1), float64(max(1, r.W-2)))
	p.Add(canvas.Shape{Form: canvas.Rule, From: p.Left(), To: p.Right(), Row: ground, Stroke: canvas.Solid, Ink: canvas.Faint})
	p.Add(canvas.Shape{Form: canvas.Rule, From: p.Left(), To: p.Right(), Row: top, Stroke: canvas.Dotted, Ink: canvas.Quiet})
	p.Label(canvas.Label{At: -0.5, Row: top}, canvas.Line{canvas.Quiet.Say("ideal " + words.Fixed(sim.IdealPeak, 0) + " cm")})
	// A dot for each frame's last update: the fewer they are, the coarser the jump.
	EachInLastSecond(l, func(then *scene.Record) {
		lift := min(then.Jump.Height/sim.IdealPeak, 1) * float64(ground-top)
		p.Add(canvas.Shape{Form: canvas.Speck, From: (then.Time - f.Time).Seconds(), Row: ground, Lift: lift, Size: 1, Ink: canvas.Step})
	})
	if peak := f.Jump.Peak; peak > 0 {
		p.Label(canvas.Label{At: p.Right(), Row: r.Y, Align: canvas.End}, canvas.Line{canvas.Quiet.Say("peak "), canvas.Strong.Say(words.Fixed(peak, 1) + " cm")})
	}
	name := canvas.Label{At: p.Left(), Row: r.Y, Align: canvas.Start}
	if l.Label == "" {
		p.Label(name, canvas.Line{canvas.Quiet.Say("jump")})
	} else {
		p.Label(name, canvas.Line{canvas.Strong.Say(l.Label)}, canvas.Line{diagram.Letter(l)})
	}
}

// EachInLastSecond yields the frames that ran an update, the newest first.
func EachInLastSecond(l *scene.Lane, do func(*scene.Record)) {
	now := l.History.Back(0).Time
	for n := 0; n < scene.MostFramesBack && l.History.Back(n) != nil && now-l.History.Back(n).Time < time.Second; n++ {
		if f := l.History.Back(n); f.Steps > 0 {
			do(f)
		}
	}
}

// jumpFigure sets the runs side by side, where their heights can be compared.
var jumpFigure = Figure{
	Watch: 1.0 / 4, Caption: describeJump,
	Draw: func(c *canvas.Canvas, r canvas.Rect, s *scene.Scene) {
		const between = 4
		r.W = (r.W+between)/len(s.Lanes) - between
		for i := range s.Lanes {
			drawJump(c, r, &s.Lanes[i])
			r.X += r.W + between
		}
	},
}

func describeJump(l *scene.Lane) string {
	peak, longest := l.History.Back(0).Jump.Peak, time.Duration(0)
	EachInLastSecond(l, func(f *scene.Record) { longest = max(longest, f.Stepped/time.Duration(f.Steps)) })
	if peak == 0 || longest == 0 {
		return "Each dot is the height after a frame's updates."
	}
	return "With updates of up to " + words.Length(longest) + ", the last jump peaked at " + words.Fixed(peak, 1) + " cm."
}
