package diagram

import (
	"math"
	"strconv"

	"github.com/hitchlab/hitchlab/diagram/internal/shape"
	"github.com/hitchlab/hitchlab/loop/sim"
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
func (p *picture) eachJump(do func(m move, latest bool)) {
	t, l := p.trail, p.lane
	if l.Lingering > 0 && l.History.Back(l.Lingering) != nil {
		l.eachMove(l.Lingering, func(m move) {
			if isJump(m.Move) {
				do(m, false)
			}
		})
		return
	}
	last := t.lastJump()
	// Once the ring is on its way to a long frame, the old hops would only distract.
	stalled := l.Pending.Hitch > 0 && t.beat.Stage == Flowing
	if last < 0 || stalled || p.driftsOverArcs() || p.frame.Notable() && t.moves[last].frame != p.frame {
		return
	}
	first := last
	for first > 0 && (t.moves[first-1].frame == t.moves[last].frame || t.moves[first-1].frame.Behind) {
		first--
	}
	for _, m := range t.moves[first : last+1] {
		if isJump(m.Move) {
			do(m, m.frame == p.frame)
		}
	}
}

// hopsShown returns how many of a move's hops have begun, and the share of the
// last that is flown.
func (p *picture) hopsShown(m move) (hops int, share float64) {
	if beat := p.trail.beat; m.frame == p.frame && beat.Stage == Hopping {
		return beat.Hop, 1 - beat.Left
	}
	return m.frame.LoopSteps(), 1
}

// eachHop yields the first hops of a move, counted from 1, that are on the axis.
func (p *picture) eachHop(m move, hops int, do func(n int, from, to float64)) {
	length := m.hopLength()
	left, right := p.Left(), p.Right()
	for n := int(max(0, (left-m.From)/length)); n < hops && m.From+float64(n)*length < right; n++ {
		from := m.From + float64(n)*length
		do(n+1, from, from+length)
	}
}

func (p *picture) addArcs() {
	chained := 0
	p.eachJump(func(m move, latest bool) {
		if m.Kind != sim.MoveStep {
			return
		}
		ink := faded(Step, latest)
		hops, share := p.hopsShown(m)
		rise := p.arcRise(m.hopLength())
		numbered := m.frame.LoopSteps() > 1 || m.frame.Behind || chained > 0
		if p.PerUnit < 3 && m.frame != p.frame && m.frame.Behind {
			return // a long catching-up would be a tangle
		}
		if hops > 1 && m.hopLength()*p.PerUnit < 2 {
			p.addBundle(m, hops, ink)
			return
		}
		p.eachHop(m, hops, func(n int, from, to float64) {
			arc := shape.Shape{Kind: shape.Arc, From: from, To: to, Row: p.track, Size: rise, Share: 1, Ink: ink, Part: int(aStep)}
			if n == hops {
				arc.Share = share
			}
			p.Add(arc)
			if arc.Share == 1 {
				p.nameArc(arc, m.frame, numbered, chained+n)
			}
		})
		chained += hops
	})
}

// addBundle draws one arc for hops that are too narrow to tell apart.
func (p *picture) addBundle(m move, hops int, ink Ink) {
	from, to := max(m.From, p.Left()), m.From+float64(hops)*m.hopLength()
	if from >= to {
		return
	}
	arc := shape.Shape{Kind: shape.Arc, From: from, To: to, Row: p.track, Size: p.arcRise(to - from), Share: 1, Ink: ink, Part: int(aStep)}
	p.Add(arc)
	if from > m.From {
		p.labelLater(shape.Label{At: from, Row: p.track, Align: shape.Start, Part: int(aStep)}, Line{Quiet.Say("//")})
	}
	p.labelLater(p.labelAbove(arc), Line{ink.Say(count(hops, "step"))})
}

// labelAbove returns the place of an arc's label.
func (p *picture) labelAbove(arc shape.Shape) shape.Label {
	return shape.Label{At: (arc.From + arc.To) / 2, Row: int(math.Floor(float64(p.track)+0.5-arc.Size)) - 1, Part: int(aStep)}
}

func (p *picture) nameArc(arc shape.Shape, f *Record, numbered bool, n int) {
	at, width := p.labelAbove(arc), int((arc.To-arc.From)*p.PerUnit)
	switch number := strconv.Itoa(n); {
	case p.compared && at.Row == p.top: // the run's name is there
	case numbered:
		if width > len(number)+1 || n == f.LoopSteps() {
			p.labelLater(at, Line{arc.Ink.Say(number)})
		}
	case stepsVary(&f.Frame):
		p.labelLater(at, Line{arc.Ink.Say("1 step = " + steadyLength(f.Stepped))}, Line{arc.Ink.Say(steadyLength(f.Stepped))})
	case p.kind.Stretches:
		p.labelLater(at, Line{arc.Ink.Say("1 update = " + steadyLength(f.Stepped))})
	case width >= 12 && p.lane.Watch >= 1 && p.kind.Accumulates && !p.lane.Past:
		// In real time the name would shake too fast to read, so it stays over the bar that the arcs cross.
		at.At = 0
		p.labelLater(at, Line{Step.Say("1 step = " + length(f.FixedDelta))}, Line{Step.Say("1 step")})
	case width >= 12:
		p.labelLater(at, Line{arc.Ink.Say("1 step = " + length(f.FixedDelta))}, Line{arc.Ink.Say("1 step")})
	default:
		p.labelLater(at, Line{arc.Ink.Say(length(f.FixedDelta))})
	}
}
