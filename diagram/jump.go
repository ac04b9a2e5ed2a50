package diagram

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram/internal/cells"
	"github.com/hitchlab/hitchlab/diagram/internal/shape"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// Jump draws the height of the toy game's jumps over the last second.
func (c *Canvas) Jump(r Rect, l *Lane) {
	if c.begin(r, l) != nil {
		addJump(r, l, &c.shapes)
		c.paint(&c.shapes)
	}
}

// addJump makes the shapes. Their unit is a second, with the frame shown at 0.
func addJump(r Rect, l *Lane, p *shape.Picture) {
	const roomy = 4 // rows, from which the words have a row above the ideal's line
	f, top, ground := l.History.Back(0), r.Y, r.bottom()-1
	if r.H >= roomy {
		top++
	}
	p.Reset(cells.Rect(r), float64(r.right()-1), float64(max(1, r.W-2)))
	p.Add(shape.Shape{Kind: shape.Line, From: p.Left(), To: p.Right(), Row: ground, Stroke: shape.Solid, Ink: Faint})
	p.Add(shape.Shape{Kind: shape.Line, From: p.Left(), To: p.Right(), Row: top, Stroke: shape.Dotted, Ink: Quiet})
	p.Label(shape.Label{At: -0.5, Row: top}, Line{Quiet.Say("ideal " + fixed(sim.IdealPeak, 0) + " cm")})
	// A dot for each frame's last update: the fewer they are, the coarser the jump.
	l.eachInLastSecond(func(then *Record) {
		lift := min(then.Jump.Height/sim.IdealPeak, 1) * float64(ground-top)
		p.Add(shape.Shape{Kind: shape.Speck, From: (then.Time - f.Time).Seconds(), Row: ground, Lift: lift, Size: 1, Ink: Step})
	})
	if peak := f.Jump.Peak; peak > 0 {
		p.Label(shape.Label{At: p.Right(), Row: r.Y, Align: shape.End}, Line{Quiet.Say("peak "), Strong.Say(fixed(peak, 1) + " cm")})
	}
	name := shape.Label{At: p.Left(), Row: r.Y, Align: shape.Start}
	if l.Label == "" {
		p.Label(name, Line{Quiet.Say("jump")})
	} else {
		p.Label(name, Line{Strong.Say(l.Label)}, Line{l.letter()})
	}
}

// eachInLastSecond yields the frames that ran an update, the newest first.
func (l *Lane) eachInLastSecond(do func(*Record)) {
	now := l.History.Back(0).Time
	for n := 0; n < mostFramesBack && l.History.Back(n) != nil && now-l.History.Back(n).Time < time.Second; n++ {
		if f := l.History.Back(n); f.Steps > 0 {
			do(f)
		}
	}
}
