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

// eachBar yields every step on the axis, or every fifth where steps are fewer
// than so many columns apart.
func (p *picture) eachBar(columns float64, do func(at float64)) {
	every := 1.0
	if p.PerUnit < columns {
		every = 5 // a step is never under a column wide
	}
	first, last := p.Place(float64(p.Area.X+2)), p.Place(float64(ClockColumn(p.Area)))
	for at := math.Ceil(first/every) * every; at <= last; at += every {
		if at != 0 && at != p.kind.Clock() {
			do(at)
		}
	}
}

func (p *picture) numberBars() {
	if p.lane.Hides(scene.AheadFigure) {
		return // the numbers count from the white bar, which such a lesson does not measure from
	}
	p.eachBar(4, func(at float64) {
		p.Label(canvas.Label{At: at, Row: p.axis, Part: scene.StepBars}, canvas.Quiet.Line(words.Signed(at, 0)))
	})
}

// addMarkers adds the white bar and the clock. Without an accumulator they are one.
func (p *picture) addMarkers() {
	bar := canvas.Shape{Form: canvas.Bar, Row: p.band, Rows: p.bandRows, Size: canvas.Thick, Ink: canvas.Strong, Solid: true, Part: scene.StepDue}
	if p.ringFillsBand() {
		bar.Row, bar.Rows = bar.Row-1, bar.Rows+1 // so that the ring cannot hide all of it
	}
	if p.kind.Accumulates {
		p.Add(bar)
		bar.From, bar.Size, bar.Ink = p.kind.Clock(), canvas.Medium, canvas.Leftover
	}
	bar.Part = scene.Clock
	p.Add(bar)
}

func (p *picture) nameMarkers() {
	clock, due := canvas.Leftover.Line("clock"), canvas.Strong.Line("step due")
	if scale := p.lane.Pending.Settings.TimeScale; scale != 1 {
		clock[0].Text += " ×" + words.Number(scale, 4)
	}
	under := canvas.Label{Row: p.axis, Slide: 8, Part: scene.StepDue}
	at := under
	switch {
	case p.kind.Accumulates && p.axis == None:
		at = p.besideClock(p.track, 0)
	case p.kind.Accumulates:
		at.At, at.Align, at.Slide = 1-2/p.PerUnit, canvas.Start, 6
	case p.axis == None, p.kind.CatchesUp && p.compared:
		at.Row, at.Slide = p.band-1, 6
	case p.kind.CatchesUp:
		clock = canvas.Cat(due, canvas.Quiet.Line(" = "), clock)
	}
	at.Part = scene.Clock
	p.Label(at, clock)
	if p.kind.Accumulates || p.kind.CatchesUp && p.compared {
		p.Label(under, due)
	}
}
