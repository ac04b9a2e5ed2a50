package diagram

import (
	"math"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// addTrack adds what lies on the ring's own row: a dot where each hop began,
// time that was cut off, dropped or smoothed, and the arrow of passing time.
func (p *picture) addTrack() {
	for _, j := range p.jumps {
		if j.Type != sim.MoveStep {
			p.addSkip(j)
		} else if j.HopLength()*p.PerUnit >= 3 {
			p.eachHop(j, func(_ int, from float64) { p.addDot(from, j.faded(canvas.Step)) })
		}
	}
	p.addArrow()
}

func (p *picture) addDot(at float64, ink canvas.Ink) {
	p.Add(canvas.Shape{Form: canvas.Dot, From: at, Row: p.track, Ink: ink, Part: scene.AStep})
}

func (p *picture) addRule(from, to float64, look Look) {
	p.Add(canvas.Shape{Form: canvas.Rule, From: from, To: to, Row: p.track, Stroke: look.Stroke, Ink: look.Ink, Part: look.Part})
}

// labelAboveTrack labels a stretch of the track, if the band has a row for that.
func (p *picture) labelAboveTrack(at canvas.Label, wordings ...canvas.Line) {
	if at.Row = p.track - 1; p.bandRows >= 3 {
		p.labelLater(at, wordings...)
	}
}

// addSkip adds time that the ring crossed without a step.
func (p *picture) addSkip(j jump) {
	look, from, to := LookOf(j.Move), j.From, j.To
	look.Ink = j.faded(look.Ink)
	if j.latest && p.Beat.Stage != scene.Flowing && p.IsMaking(j.Type) {
		to = p.ring
	}
	p.addRule(from, to, look)
	if (j.Type == sim.MoveClamp || j.Type == sim.MoveLose) && from < p.Left() && p.ring == p.ahead {
		from = p.Left()
		p.markBreak(look.Part)
	}
	switch j.Type {
	case sim.MoveDrop, sim.MoveLose:
		p.addDot(j.From, j.faded(canvas.Step))
		if name := look.Ink.Line("not run"); p.worthNaming(j) && (to-from)*p.PerUnit > float64(name.Width()+4) {
			p.labelAboveTrack(canvas.Label{At: (from + min(j.To, 0)) / 2, Slide: 2, Part: look.Part}, name)
		}
	case sim.MoveSmooth:
		// In passing, a slight one would be a flicker of words.
		if p.worthNaming(j) && (p.Beat.Stage != scene.Flowing || math.Abs(j.To-from)*p.PerUnit >= 4) {
			at, length := (max(from, p.Left())+j.To)/2, words.Length(scene.Smoothing(&j.Frame.Frame).Abs())
			p.labelAboveTrack(canvas.Label{At: at, Slide: 12, Part: look.Part}, look.Ink.Line(look.Name+" "+length), look.Ink.Line(look.Name))
		}
	}
}

// addArrow runs from where the ring last landed to the ring.
func (p *picture) addArrow() {
	since := p.Moves[p.LastJump()+1:]
	if len(since) == 0 {
		return
	}
	landed, tip := since[0].From, p.ring+(p.radius+1)/p.PerUnit
	if (landed-tip)*p.PerUnit >= 1 {
		p.Add(canvas.Shape{Form: canvas.Arrow, From: landed, To: tip, Row: p.track, Stroke: canvas.Solid, Part: scene.PassingTime})
		for _, m := range since {
			p.addDrift(m, max(m.To, tip+1/p.PerUnit))
		}
	}
	last := since[len(since)-1]
	if hidden := last.From <= tip+3/p.PerUnit; hidden && scene.IsMachineDelay(last.Move) && p.Beat.Stage != scene.Flowing && p.IsMaking(last.Type) {
		p.labelAboveTrack(canvas.Label{At: tip, Align: canvas.Start, Slide: 8, Part: scene.PassingTime}, canvas.Plain.Line(LookOf(last).Name))
	}
	if landed > tip {
		p.addDot(landed, canvas.Step)
	}
}

// addDrift marks a stretch of the arrow, if it is long enough to matter.
func (p *picture) addDrift(m scene.Move, to float64) {
	const noticeable = 0.2 // steps
	look, machine := LookOf(m), scene.IsMachineDelay(m.Move)
	if look.Name == "" || m.From-m.To < noticeable && !machine || to >= m.From {
		return
	}
	p.addRule(m.From, to, look)
	at := canvas.Label{At: (m.From + to) / 2, Row: p.track, Part: look.Part}
	name, room := look.Ink.Line(" "+look.Name+" "), (m.From-to)*p.PerUnit
	switch spare := room - float64(name.Width()); {
	case spare >= 3:
		if machine {
			at.Slide = int(spare) / 2 // off the white bar
		}
		p.labelLater(at, name)
	case machine && room > 2:
		at.Slide = 8
		p.labelAboveTrack(at, look.Ink.Line(look.Name))
	}
}

// nameHitch names a long wait, until the frame that ends it begins to hop.
func (p *picture) nameHitch() {
	gap := p.lane.Pending.Hitch
	if p.Beat.Stage != scene.Flowing {
		gap = p.frame.Hitch
	}
	if gap == 0 || p.Beat.Stage >= scene.Hopping {
		return
	}
	name := canvas.Strong.Say("hitch: ")
	if p.lane.Hides(scene.Panicked) {
		name.Text = "" // a lesson that has not come to the guards has not named it either
	}
	at := canvas.Label{At: p.Place(float64(p.Area.X + p.Area.W/2)), Row: max(p.top, p.band-2), Slide: canvas.Anywhere, Part: scene.PassingTime}
	p.Label(at, canvas.Line{name, canvas.Plain.Say("no frame for " + words.Length(gap))}, canvas.Strong.Line("hitch"))
}
