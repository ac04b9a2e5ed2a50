package diagram

import (
	"math"
	"strconv"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// arcRise returns the height in rows of a hop of that many steps: a half
// circle where there is room, and always enough to clear the bars.
func (p *picture) arcRise(steps float64) float64 {
	clearing := float64(p.track-p.band) + 2.3
	if steps*p.PerUnit < 5 {
		clearing--
	}
	room := float64(p.track-p.top) + 0.3
	// Where there is room above the bars, a row is kept for its label, and another above that.
	room -= float64(min((p.band-p.top)/3, 2))
	return max(1, min(max(steps*p.PerUnit/4, clearing), room))
}

// eachJump yields the jumps to draw, and whether each is of the frame shown.
// While a notable frame lingers, they are its jumps. Otherwise they are the most
// recent ones, with those of any catching-up that led to them.
func (p *picture) eachJump(do func(m scene.Move, latest bool)) {
	t, l := p.trail, p.lane
	if l.Lingering > 0 && l.History.Back(l.Lingering) != nil {
		l.EachMove(l.Lingering, func(m scene.Move) {
			if scene.IsJump(m.Move) {
				do(m, false)
			}
		})
		return
	}
	last := t.LastJump()
	// Once the ring is on its way to a long frame, the old hops would only distract.
	stalled := l.Pending.Hitch > 0 && t.Beat.Stage == scene.Flowing
	if last < 0 || stalled || p.driftsOverArcs() || p.frame.Notable() && t.Moves[last].Frame != p.frame {
		return
	}
	first := last
	for first > 0 && (t.Moves[first-1].Frame == t.Moves[last].Frame || t.Moves[first-1].Frame.Behind) {
		first--
	}
	for _, m := range t.Moves[first : last+1] {
		if scene.IsJump(m.Move) {
			do(m, m.Frame == p.frame)
		}
	}
}

// hopsShown returns how many of a move's hops have begun, and the share of the
// last that is flown.
func (p *picture) hopsShown(m scene.Move) (hops int, share float64) {
	if beat := p.trail.Beat; m.Frame == p.frame && beat.Stage == scene.Hopping {
		return beat.Hop, 1 - beat.Left
	}
	return m.Frame.LoopSteps(), 1
}

// eachHop yields the first hops of a move, counted from 1, that are on the axis.
func (p *picture) eachHop(m scene.Move, hops int, do func(n int, from, to float64)) {
	length := m.HopLength()
	left, right := p.Left(), p.Right()
	for n := int(max(0, (left-m.From)/length)); n < hops && m.From+float64(n)*length < right; n++ {
		from := m.From + float64(n)*length
		do(n+1, from, from+length)
	}
}

func (p *picture) addArcs() {
	chained := 0
	p.eachJump(func(m scene.Move, latest bool) {
		if m.Kind != sim.MoveStep {
			return
		}
		ink := canvas.Faded(canvas.Step, latest)
		hops, share := p.hopsShown(m)
		rise := p.arcRise(m.HopLength())
		numbered := m.Frame.LoopSteps() > 1 || m.Frame.Behind || chained > 0
		if p.PerUnit < 3 && m.Frame != p.frame && m.Frame.Behind {
			return // a long catching-up would be a tangle
		}
		if hops > 1 && m.HopLength()*p.PerUnit < 2 {
			p.addBundle(m, hops, ink)
			return
		}
		p.eachHop(m, hops, func(n int, from, to float64) {
			arc := canvas.Shape{Form: canvas.Arc, From: from, To: to, Row: p.track, Size: rise, Share: 1, Ink: ink, Part: scene.AStep}
			if n == hops {
				arc.Share = share
			}
			p.Add(arc)
			if arc.Share == 1 {
				p.nameArc(arc, m.Frame, numbered, chained+n)
			}
		})
		chained += hops
	})
}

// addBundle draws one arc for hops that are too narrow to tell apart.
func (p *picture) addBundle(m scene.Move, hops int, ink canvas.Ink) {
	from, to := max(m.From, p.Left()), m.From+float64(hops)*m.HopLength()
	if from >= to {
		return
	}
	arc := canvas.Shape{Form: canvas.Arc, From: from, To: to, Row: p.track, Size: p.arcRise(to - from), Share: 1, Ink: ink, Part: scene.AStep}
	p.Add(arc)
	if from > m.From {
		p.labelLater(canvas.Label{At: from, Row: p.track, Align: canvas.Start, Part: scene.AStep}, canvas.Line{canvas.Quiet.Say("//")})
	}
	p.labelLater(p.labelAbove(arc), canvas.Line{ink.Say(words.Count(hops, "step"))})
}

// labelAbove returns the place of an arc's label.
func (p *picture) labelAbove(arc canvas.Shape) canvas.Label {
	return canvas.Label{At: (arc.From + arc.To) / 2, Row: int(math.Floor(float64(p.track)+0.5-arc.Size)) - 1, Part: scene.AStep}
}

func (p *picture) nameArc(arc canvas.Shape, f *scene.Record, numbered bool, n int) {
	at, width := p.labelAbove(arc), int((arc.To-arc.From)*p.PerUnit)
	switch number := strconv.Itoa(n); {
	case p.compared && at.Row == p.top: // the run's name is there
	case numbered:
		if width > len(number)+1 || n == f.LoopSteps() {
			p.labelLater(at, canvas.Line{arc.Ink.Say(number)})
		}
	case stepsVary(&f.Frame):
		p.labelLater(at, canvas.Line{arc.Ink.Say("1 step = " + words.SteadyLength(f.Stepped))}, canvas.Line{arc.Ink.Say(words.SteadyLength(f.Stepped))})
	case p.kind.Stretches:
		p.labelLater(at, canvas.Line{arc.Ink.Say("1 update = " + words.SteadyLength(f.Stepped))})
	case width >= 12 && p.lane.Watch >= 1 && p.kind.Accumulates && !p.lane.Past:
		// In real time the name would shake too fast to read, so it stays over the bar that the arcs cross.
		at.At = 0
		p.labelLater(at, canvas.Line{canvas.Step.Say("1 step = " + words.Length(f.FixedDelta))}, canvas.Line{canvas.Step.Say("1 step")})
	case width >= 12:
		p.labelLater(at, canvas.Line{arc.Ink.Say("1 step = " + words.Length(f.FixedDelta))}, canvas.Line{arc.Ink.Say("1 step")})
	default:
		p.labelLater(at, canvas.Line{arc.Ink.Say(words.Length(f.FixedDelta))})
	}
}
