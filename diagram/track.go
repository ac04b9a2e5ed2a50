package diagram

import (
	"math"
	"slices"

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
			p.eachInView(j.From, j.HopLength(), j.hops, func(_ int, from float64) { p.addDot(from, j.faded(canvas.Step)) })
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

// nameStretch writes over a stretch of the track. In passing, a short one would be a flicker of words.
func (p *picture) nameStretch(from, to float64, look Look, name string) {
	if p.Beat.Stage != scene.Flowing || math.Abs(to-from)*p.PerUnit >= 4 {
		p.labelLater(canvas.Label{At: (from + to) / 2, Row: p.track - 1, Slide: 12, Part: look.Part}, look.Ink.Line(name))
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
	if j.Type == sim.MoveDrop {
		p.addDot(from, j.faded(canvas.Step))
	}
	if j.Type == sim.MoveSmooth && p.worthNaming(j) {
		p.nameStretch(max(from, p.Left()), j.To, look, look.Name+" "+words.Length(scene.Smoothing(&j.Frame.Frame).Abs()))
	}
}

// addArrow runs from where the ring last landed to the ring. Where hatching shows
// the time that passes, it is needed only to say what took that time.
func (p *picture) addArrow() {
	since := p.Moves[p.LastJump()+1:]
	if len(since) == 0 || p.scrolls() && !slices.ContainsFunc(since, worthMarking) {
		return
	}
	landed, tip := since[0].From, p.ring+(p.radius+1)/p.PerUnit
	if (landed-tip)*p.PerUnit >= 1 {
		p.Add(canvas.Shape{Form: canvas.Arrow, From: landed, To: tip, Row: p.track, Stroke: canvas.Solid, Part: scene.PassingTime})
		for _, m := range since {
			p.addDrift(m, max(m.To, tip+1/p.PerUnit))
		}
		p.addDot(landed, canvas.Step)
	}
}

// worthMarking reports a drift that is more than waiting, and long enough to matter.
func worthMarking(m scene.Move) bool {
	const noticeable = 0.2 // steps
	return scene.IsMachineDelay(m.Move) || LookOf(m).Name != "" && m.From-m.To >= noticeable
}

// addDrift marks a stretch of the arrow, and names it where there is room.
func (p *picture) addDrift(m scene.Move, to float64) {
	if look := LookOf(m); worthMarking(m) && to < m.From {
		p.addRule(m.From, to, look)
		p.nameStretch(m.From, to, look, look.Name)
	}
}
