package diagram

import (
	"math"

	"github.com/hitchlab/hitchlab/diagram/internal/cells"
	"github.com/hitchlab/hitchlab/diagram/internal/shape"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// drifts give each way of falling behind a stroke and a name, so that colour
// is never the only sign.
var drifts = map[sim.MoveKind]struct {
	stroke shape.Stroke
	ink    Ink
	name   string
	// machine marks a delay that the system causes, which is shown however short it is.
	machine bool
}{
	sim.MoveRollback: {shape.Backwards, Plain, "rollback", false},
	sim.MoveSleep:    {shape.Dotted, Plain, "sleep", false},
	sim.MoveWork:     {shape.Heavy, Step, "steps running", false},
	sim.MoveDraw:     {shape.Heavy, Quiet, "draw", false},
	sim.MoveChores:   {shape.Dashed, Quiet, "chores", false},

	sim.MoveStall:     {shape.Blocked, Plain, "stall", true},
	sim.MoveLimit:     {shape.Dotted, Plain, "limiter", true},
	sim.MoveOversleep: {shape.Zs, Plain, "oversleep", true},
	sim.MoveRefresh:   {shape.Broken, Plain, "refresh wait", true},
}

// addTrack adds what lies on the ring's own row: a dot where each hop began,
// time that was cut off, dropped or smoothed, and the arrow of passing time.
func (p *picture) addTrack() {
	p.eachJump(func(m move, latest bool) {
		line := shape.Shape{Kind: shape.Line, From: m.From, To: m.To, Row: p.track}
		if latest && p.trail.beat.Stage != Flowing && p.trail.isMaking(m.Kind) {
			line.To = p.ring
		}
		switch m.Kind {
		case sim.MoveClamp:
			line.Stroke, line.Ink, line.Part = shape.Forward, faded(Clamp, latest), int(cutOff)
			p.Add(line)
			if m.From < p.Left() && p.ring == p.ahead {
				p.labelLater(shape.Label{At: p.Left(), Row: p.track, Align: shape.Start, Part: int(cutOff)}, Line{Quiet.Say("//")})
			}
		case sim.MoveDrop, sim.MoveLose:
			what, _ := loss(&m.frame.Frame)
			line.Stroke, line.Ink, line.Part = shape.Leaping, faded(Alarm, latest), int(what)
			p.Add(line)
			p.addDot(m.From, faded(Step, latest))
			from, name := m.From, Line{line.Ink.Say("not run")}
			if m.Kind == sim.MoveLose && from < p.Left() && p.ring == p.ahead {
				from = p.Left()
				p.labelLater(shape.Label{At: from, Row: p.track, Align: shape.Start, Part: int(what)}, Line{Quiet.Say("//")})
			}
			if (line.To-from)*p.PerUnit > float64(name.Width()+4) && p.bandRows >= 3 && p.worthNaming(m) {
				p.labelLater(shape.Label{At: (from + min(m.To, 0)) / 2, Row: p.track - 1, Slide: 2, Part: int(what)}, name)
			}
		case sim.MoveSmooth:
			ink, what, _ := shiftLook(m)
			line.Stroke, line.Ink, line.Part = shape.Wavy, faded(ink, latest), int(what)
			p.Add(line)
			p.nameSmoothing(m, line.Ink)
		default:
			if hops, _ := p.hopsShown(m); m.hopLength()*p.PerUnit >= 3 {
				p.eachHop(m, hops, func(_ int, from, _ float64) { p.addDot(from, faded(Step, latest)) })
			}
		}
	})
	p.addArrow()
}

func (p *picture) nameSmoothing(m move, ink Ink) {
	if p.bandRows < 3 || !p.worthNaming(m) || p.trail.beat.Stage == Flowing && math.Abs(m.To-m.From)*p.PerUnit < 4 {
		return // in passing, a slight one would be a flicker of words
	}
	_, what, name := shiftLook(m)
	at := shape.Label{At: (max(m.From, p.Left()) + m.To) / 2, Row: p.track - 1, Slide: 12, Part: int(what)}
	p.labelLater(at, Line{ink.Say(name + " " + length(smoothing(&m.frame.Frame).Abs()))}, Line{ink.Say(name)})
}

// faded returns the dimmer ink for a move of an earlier frame.
func faded(ink Ink, latest bool) Ink {
	if latest {
		return ink
	}
	return fadedInks[ink]
}

var fadedInks = map[Ink]Ink{Step: cells.StepFaded, Leftover: cells.LeftoverFaded, Alarm: cells.AlarmFaded, Clamp: cells.ClampFaded}

func (p *picture) addDot(at float64, ink Ink) {
	p.Add(shape.Shape{Kind: shape.Dot, From: at, Row: p.track, Ink: ink, Part: int(aStep)})
}

// addArrow runs from where the ring last landed to the ring.
func (p *picture) addArrow() {
	t := p.trail
	since := t.moves[t.lastJump()+1:]
	if len(since) == 0 {
		return
	}
	landed, tip := since[0].From, p.ring+(p.radius+1)/p.PerUnit
	if (landed-tip)*p.PerUnit >= 1 {
		p.Add(shape.Shape{Kind: shape.Arrow, From: landed, To: tip, Row: p.track, Stroke: shape.Solid, Ink: Plain, Part: int(passingTime)})
		for _, m := range since {
			p.addDrift(m, tip+1/p.PerUnit)
		}
	}
	if last := since[len(since)-1]; drifts[last.Kind].machine && t.beat.Stage != Flowing && t.isMaking(last.Kind) && last.From <= tip+3/p.PerUnit {
		p.nameAbove(drifts[last.Kind].name, tip, shape.Start) // the ring hides it
	}
	if landed > tip {
		p.addDot(landed, Step)
	}
}

// addDrift marks a stretch of the arrow, if it is long enough to matter.
func (p *picture) addDrift(m move, end float64) {
	const noticeable = 0.2 // steps
	look, marked := drifts[m.Kind]
	to := max(m.To, end)
	if !marked || m.From-m.To < noticeable && !look.machine || to >= m.From {
		return
	}
	p.Add(shape.Shape{Kind: shape.Line, From: m.From, To: to, Row: p.track, Stroke: look.stroke, Ink: look.ink, Part: int(passingTime)})
	at := shape.Label{At: (m.From + to) / 2, Row: p.track, Part: int(passingTime)}
	name := Line{look.ink.Say(" " + look.name + " ")}
	switch room := (m.From - to) * p.PerUnit; {
	case room >= float64(name.Width()+3):
		if look.machine {
			at.Slide = int(room-float64(name.Width())) / 2 // off the white bar
		}
		p.labelLater(at, name)
	case look.machine && room > 2:
		p.nameAbove(look.name, at.At, shape.Centre)
	}
}

// nameAbove names a stretch of the arrow that is too short to hold its name.
func (p *picture) nameAbove(name string, at float64, align shape.Align) {
	if p.bandRows >= 3 {
		label := shape.Label{At: at, Row: p.track - 1, Align: align, Slide: 8, Part: int(passingTime)}
		p.labelLater(label, Line{Plain.Say(name)})
	}
}
