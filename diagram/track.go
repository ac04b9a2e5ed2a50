package diagram

import (
	"math"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// Drifts give each way of falling behind a stroke and a name, so that colour
// is never the only sign.
var Drifts = map[sim.MoveKind]struct {
	Stroke canvas.Stroke
	Ink    canvas.Ink
	Name   string
	// Machine marks a delay that the system causes, which is shown however short it is.
	Machine bool
}{
	sim.MoveRollback: {canvas.Backwards, canvas.Plain, "rollback", false},
	sim.MoveSleep:    {canvas.Dotted, canvas.Plain, "sleep", false},
	sim.MoveWork:     {canvas.Heavy, canvas.Step, "steps running", false},
	sim.MoveDraw:     {canvas.Heavy, canvas.Quiet, "draw", false},
	sim.MoveChores:   {canvas.Dashed, canvas.Quiet, "chores", false},

	sim.MoveStall:     {canvas.Blocked, canvas.Plain, "stall", true},
	sim.MoveLimit:     {canvas.Dotted, canvas.Plain, "limiter", true},
	sim.MoveOversleep: {canvas.Zs, canvas.Plain, "oversleep", true},
	sim.MoveRefresh:   {canvas.Broken, canvas.Plain, "refresh wait", true},
}

// addTrack adds what lies on the ring's own row: a dot where each hop began,
// time that was cut off, dropped or smoothed, and the arrow of passing time.
func (p *picture) addTrack() {
	p.eachJump(func(m scene.Move, latest bool) {
		line := canvas.Shape{Form: canvas.Rule, From: m.From, To: m.To, Row: p.track}
		if latest && p.trail.Beat.Stage != scene.Flowing && p.trail.IsMaking(m.Kind) {
			line.To = p.ring
		}
		switch m.Kind {
		case sim.MoveClamp:
			line.Stroke, line.Ink, line.Part = canvas.Forward, canvas.Faded(canvas.Clamp, latest), scene.CutOff
			p.Add(line)
			if m.From < p.Left() && p.ring == p.ahead {
				p.labelLater(canvas.Label{At: p.Left(), Row: p.track, Align: canvas.Start, Part: scene.CutOff}, canvas.Line{canvas.Quiet.Say("//")})
			}
		case sim.MoveDrop, sim.MoveLose:
			what, _ := Loss(&m.Frame.Frame)
			line.Stroke, line.Ink, line.Part = canvas.Leaping, canvas.Faded(canvas.Alarm, latest), what
			p.Add(line)
			p.addDot(m.From, canvas.Faded(canvas.Step, latest))
			from, name := m.From, canvas.Line{line.Ink.Say("not run")}
			if m.Kind == sim.MoveLose && from < p.Left() && p.ring == p.ahead {
				from = p.Left()
				p.labelLater(canvas.Label{At: from, Row: p.track, Align: canvas.Start, Part: what}, canvas.Line{canvas.Quiet.Say("//")})
			}
			if (line.To-from)*p.PerUnit > float64(name.Width()+4) && p.bandRows >= 3 && p.worthNaming(m) {
				p.labelLater(canvas.Label{At: (from + min(m.To, 0)) / 2, Row: p.track - 1, Slide: 2, Part: what}, name)
			}
		case sim.MoveSmooth:
			ink, what, _ := ShiftLook(m)
			line.Stroke, line.Ink, line.Part = canvas.Wavy, canvas.Faded(ink, latest), what
			p.Add(line)
			p.nameSmoothing(m, line.Ink)
		default:
			if hops, _ := p.hopsShown(m); m.HopLength()*p.PerUnit >= 3 {
				p.eachHop(m, hops, func(_ int, from, _ float64) { p.addDot(from, canvas.Faded(canvas.Step, latest)) })
			}
		}
	})
	p.addArrow()
}

func (p *picture) nameSmoothing(m scene.Move, ink canvas.Ink) {
	if p.bandRows < 3 || !p.worthNaming(m) || p.trail.Beat.Stage == scene.Flowing && math.Abs(m.To-m.From)*p.PerUnit < 4 {
		return // in passing, a slight one would be a flicker of words
	}
	_, what, name := ShiftLook(m)
	at := canvas.Label{At: (max(m.From, p.Left()) + m.To) / 2, Row: p.track - 1, Slide: 12, Part: what}
	p.labelLater(at, canvas.Line{ink.Say(name + " " + words.Length(scene.Smoothing(&m.Frame.Frame).Abs()))}, canvas.Line{ink.Say(name)})
}

func (p *picture) addDot(at float64, ink canvas.Ink) {
	p.Add(canvas.Shape{Form: canvas.Dot, From: at, Row: p.track, Ink: ink, Part: scene.AStep})
}

// addArrow runs from where the ring last landed to the ring.
func (p *picture) addArrow() {
	t := p.trail
	since := t.Moves[t.LastJump()+1:]
	if len(since) == 0 {
		return
	}
	landed, tip := since[0].From, p.ring+(p.radius+1)/p.PerUnit
	if (landed-tip)*p.PerUnit >= 1 {
		p.Add(canvas.Shape{Form: canvas.Arrow, From: landed, To: tip, Row: p.track, Stroke: canvas.Solid, Ink: canvas.Plain, Part: scene.PassingTime})
		for _, m := range since {
			p.addDrift(m, tip+1/p.PerUnit)
		}
	}
	if last := since[len(since)-1]; Drifts[last.Kind].Machine && t.Beat.Stage != scene.Flowing && t.IsMaking(last.Kind) && last.From <= tip+3/p.PerUnit {
		p.nameAbove(Drifts[last.Kind].Name, tip, canvas.Start) // the ring hides it
	}
	if landed > tip {
		p.addDot(landed, canvas.Step)
	}
}

// addDrift marks a stretch of the arrow, if it is long enough to matter.
func (p *picture) addDrift(m scene.Move, end float64) {
	const noticeable = 0.2 // steps
	look, marked := Drifts[m.Kind]
	to := max(m.To, end)
	if !marked || m.From-m.To < noticeable && !look.Machine || to >= m.From {
		return
	}
	p.Add(canvas.Shape{Form: canvas.Rule, From: m.From, To: to, Row: p.track, Stroke: look.Stroke, Ink: look.Ink, Part: scene.PassingTime})
	at := canvas.Label{At: (m.From + to) / 2, Row: p.track, Part: scene.PassingTime}
	name := canvas.Line{look.Ink.Say(" " + look.Name + " ")}
	switch room := (m.From - to) * p.PerUnit; {
	case room >= float64(name.Width()+3):
		if look.Machine {
			at.Slide = int(room-float64(name.Width())) / 2 // off the white bar
		}
		p.labelLater(at, name)
	case look.Machine && room > 2:
		p.nameAbove(look.Name, at.At, canvas.Centre)
	}
}

// nameAbove names a stretch of the arrow that is too short to hold its name.
func (p *picture) nameAbove(name string, at float64, align canvas.Align) {
	if p.bandRows >= 3 {
		label := canvas.Label{At: at, Row: p.track - 1, Align: align, Slide: 8, Part: scene.PassingTime}
		p.labelLater(label, canvas.Line{canvas.Plain.Say(name)})
	}
}
