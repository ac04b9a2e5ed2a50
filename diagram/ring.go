package diagram

import (
	"slices"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// undrawn reports whether to mark the frame as not drawn. A frame that passes
// quickly is not marked, since the mark would flicker.
func (p *picture) undrawn() bool {
	return !p.frame.Render && !p.Beat.Before(scene.Hopping) && (p.frame.Behind || 2*p.frame.Gap >= p.lane.MinCaptionTime)
}

func (p *picture) addRing() {
	ring := canvas.Shape{Form: canvas.Ring, From: p.ring, Row: p.track, Size: p.radius, Ink: canvas.Strong, Solid: true, Part: scene.TheRing}
	if p.undrawn() {
		ring.Ink = canvas.Quiet
	}
	if i := p.LastJump(); i >= 0 && p.PerUnit >= 2 {
		// It keeps within the picture, even where its arc does not leave room for it.
		ring.Lift = p.Lift * min(p.arcRise(p.Moves[i].HopLength()), float64(p.track-p.top)+0.5-p.radius/2)
	}
	p.Add(ring)
	p.ringBox = p.Box(&ring)
}

// markParkedRing marks a ring that waits at the edge, because it is beyond the axis.
func (p *picture) markParkedRing() {
	if p.ring != p.ahead {
		p.Label(canvas.Label{At: p.ring, Row: p.track, Slide: canvas.Anywhere}, axisBreak)
	}
}

func (p *picture) nameRing() {
	name, box := canvas.Strong.Line("the game"), p.ringBox
	if p.undrawn() {
		name = canvas.Quiet.Line("not drawn")
	} else if p.bandRows < 5 || p.PerUnit < 12 && slices.ContainsFunc(p.Shapes, func(s canvas.Shape) bool { return s.Form == canvas.Arc }) {
		return // among narrow arcs it would hide one
	}
	at := canvas.Label{At: p.ring, Row: box.Y - 1, Slide: 7, Part: scene.TheRing}
	if at.Row < p.top {
		at.At, at.Row, at.Align = p.Place(float64(box.Right()+1)), box.Y+box.H/2, canvas.Start
	}
	p.Label(at, name)
}

func (p *picture) aheadFigure() canvas.Line {
	ink := canvas.Plain
	if p.kind.CatchesUp && p.ahead > 0 && p.ahead <= 1 {
		ink = canvas.Good
	}
	return ink.Line("ahead " + words.Signed(p.ahead, 2))
}

// nameAhead puts the figure under the ring, or else in the nearest row with room.
func (p *picture) nameAhead() {
	at := canvas.Label{At: p.ring, Row: p.band + p.bandRows - 1, Slide: canvas.Anywhere, Part: scene.AheadFigure}
	figure := p.aheadFigure()
	switch {
	case p.Lift > 0 && !p.lane.Hides(scene.TheRing) && p.ringBox.Bottom() < at.Row:
		at.Row = p.ringBox.Bottom() // in the air, the figure goes with the ring
		p.Label(at, figure)
	case !p.ringFillsBand() && p.Label(at, figure):
		p.addMeasure(p.Shapes[len(p.Shapes)-1], figure[0].Ink)
	default:
		for _, at.Row = range [...]int{p.axis, p.band - 1, p.figures, p.top} {
			if p.Label(at, figure) {
				return
			}
		}
	}
}

// addMeasure joins the figure to the white bar, which is what the game is ahead of.
func (p *picture) addMeasure(figure canvas.Shape, ink canvas.Ink) {
	if from, to := 1/p.PerUnit, p.Place(float64(p.Box(&figure).X-2)); ink == canvas.Good && from <= to && to < 1 {
		p.Add(canvas.Shape{Form: canvas.Rule, From: from, To: to, Row: figure.Row, Stroke: canvas.Solid, Ink: ink, Solid: true, Part: scene.AheadFigure})
	}
}

// markOnScreen points at the game time that the player is looking at.
func (p *picture) markOnScreen() {
	if !p.lane.OnScreen {
		return
	}
	if behind, shown := p.behindTheRing(); shown {
		at := canvas.Label{At: max(p.Left(), p.At-behind) - 0.5/p.PerUnit, Row: p.band - 1, Align: canvas.Start, Slide: 1, Part: scene.OnScreen}
		p.Label(at, canvas.Line{canvas.Strong.Say("▼ "), canvas.Plain.Say("on screen")}, canvas.Strong.Line("▼"))
	}
}

// behindTheRing returns how many steps the last render is behind the ring.
// Steps move the ring on and leave the screen where it is.
func (p *picture) behindTheRing() (steps float64, shown bool) {
	back := 0
	if p.Beat.Before(scene.Resting) {
		back = 1
	}
	f, _ := p.lane.LastRender(back)
	if f == nil {
		return 0, false
	}
	stepped := p.frame.Tally.Stepped - f.Tally.Stepped
	if p.Beat.Before(scene.Dropping) {
		stepped -= p.frame.Stepped
	}
	if i := p.LastJump(); p.Beat.Stage == scene.Hopping && i >= 0 {
		steps = p.At - p.Moves[i].From
	}
	delay := [...]float64{sim.Interpolated: 1 - f.Alpha, sim.Stepped: 0, sim.Extrapolated: -f.Alpha}[f.Settings.Drawn()]
	if !f.Source.KnowsRules() {
		delay = f.InSteps(f.DrawDelay())
	}
	return steps + p.frame.InSteps(stepped) + delay, true
}
