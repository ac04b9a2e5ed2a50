package diagram

import (
	"math"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/words"
)

// addGrid adds the sweet spot, and a grey bar for each step.
func (p *picture) addGrid() {
	if p.kind.CatchesUp {
		p.Add(canvas.Shape{Form: canvas.Zone, To: 1, Row: p.band, Rows: p.bandRows, Ink: canvas.Sweet, Part: scene.SweetSpot})
	}
	p.eachBar(2, func(at float64) {
		p.Add(canvas.Shape{Form: canvas.Bar, From: at, Row: p.band, Rows: p.bandRows, Ink: canvas.Faint, Part: scene.StepBars})
	})
}

// eachBar yields every step that the ring may come to, or every fifth where
// steps are fewer than so many columns apart.
func (p *picture) eachBar(columns float64, do func(at float64)) {
	every := 1.0
	if p.PerUnit < columns {
		every = 5 // a step is never under a column wide
	}
	for at := math.Ceil(p.Place(float64(p.Area.X+1))/every) * every; at <= max(1, p.ring); at += every {
		if at != 0 && at != p.clock {
			do(at)
		}
	}
}

func (p *picture) numberBars() {
	p.eachBar(4, func(at float64) {
		p.Label(canvas.Label{At: at, Row: p.axis, Part: scene.StepBars}, canvas.Quiet.Line(words.Signed(at, 0)))
	})
}

// addMarkers adds the white bar, and the amber line of real time, which runs down
// to the bricks. Only a loop that sleeps until a step is due has the two in one.
func (p *picture) addMarkers() {
	bar := canvas.Shape{Form: canvas.Bar, Row: p.band, Rows: p.bandRows, Size: canvas.Thick, Ink: canvas.Strong, Part: scene.StepDue}
	if p.bandRows <= 3 {
		bar.Row, bar.Rows, bar.Solid = bar.Row-1, bar.Rows+1, true // so that the ring and its name cannot hide all of it
	}
	if p.kind.Accumulates {
		p.Add(bar)
	}
	if p.kind.FollowsDisplay {
		bar = canvas.Shape{Form: canvas.Bar, From: p.clock, Row: p.band, Rows: p.bricks - p.band, Size: canvas.Medium, Ink: canvas.Leftover}
	}
	bar.Part = scene.Clock
	p.Add(bar)
}

// clockName says what the amber line keeps pace with.
func clockName(l *scene.Lane) string {
	switch scale := l.Pending.Settings.TimeScale; {
	case l.Pending.Paused:
		return "paused"
	case scale != 1:
		return "real time × " + words.Number(scale, 4)
	}
	return "real time"
}

// nameMarkers also keeps later labels off the two bars.
func (p *picture) nameMarkers() {
	clock, due := clockName(p.lane), canvas.Strong.Line("step due")
	row := p.axis
	if p.kind.FollowsDisplay {
		if row == None {
			row = p.band + p.bandRows - 1
		}
		p.Label(canvas.Label{At: p.clock + 1/p.PerUnit, Row: row, Align: canvas.Start, Slide: 3, Part: scene.Clock}, canvas.Leftover.Line("◂ "+clock))
	} else {
		p.labelInAny(canvas.Label{Slide: canvas.Anywhere, Part: scene.Clock}, canvas.Cat(due, canvas.Quiet.Line(" = "), canvas.Leftover.Line(clock)), row, p.top)
	}
	for i, s := range p.Shapes {
		if s.Part == scene.StepDue || s.Part == scene.Clock {
			p.KeepClear(&p.Shapes[i])
		}
	}
	if p.kind.Accumulates {
		p.Label(canvas.Label{Row: p.axis, Slide: 8, Part: scene.StepDue}, due)
	}
}
