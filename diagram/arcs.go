package diagram

import (
	"math"
	"strconv"
	"time"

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

// addArcs adds an arc for each hop. Those of one catching-up are numbered through.
func (p *picture) addArcs() {
	before := 0
	for _, j := range p.jumps {
		switch {
		case j.Type != sim.MoveStep:
		case p.PerUnit < 3 && !j.latest && j.Frame.Behind: // a long catching-up would be a tangle
		case j.hops > 1 && j.HopLength()*p.PerUnit < 2:
			p.addBundle(j)
		default:
			p.addHops(j, before)
			before += j.hops
		}
	}
}

// addArc returns the place of the arc's label.
func (p *picture) addArc(j jump, from, length, share float64) canvas.Label {
	rise := p.arcRise(length)
	p.Add(canvas.Shape{Form: canvas.Arc, From: from, To: from + length, Row: p.track, Size: rise, Share: share, Ink: j.faded(canvas.Step), Part: scene.AStep})
	return canvas.Label{At: from + length/2, Row: int(math.Floor(float64(p.track)+0.5-rise)) - 1, Part: scene.AStep}
}

// addBundle draws one arc for hops that are too narrow to tell apart.
func (p *picture) addBundle(j jump) {
	from, to := max(j.From, p.Left()), j.From+float64(j.hops)*j.HopLength()
	if from >= to {
		return
	}
	p.labelLater(p.addArc(j, from, to-from, 1), j.faded(canvas.Step).Line(stepCount(j.hops)))
}

func (p *picture) addHops(j jump, before int) {
	f, length := j.Frame, j.HopLength()
	width := int(length*p.PerUnit + scene.NearlyWhole)
	p.eachInView(j.From, length, j.hops, func(n int, from float64) {
		if n == j.hops && j.flown < 1 {
			p.addArc(j, from, length, j.flown)
			return
		}
		at, number := p.addArc(j, from, length, 1), strconv.Itoa(before+n)
		switch {
		case f.LoopSteps() <= 1 && !f.Behind && before == 0:
			p.nameLoneHop(j, at)
		case width > len(number)+1 || before+n == f.LoopSteps():
			p.labelLater(at, j.faded(canvas.Step).Line(number))
		}
	})
}

// nameLoneHop gives the length of a frame's only step.
func (p *picture) nameLoneHop(j jump, at canvas.Label) {
	name, length := "1 step = ", words.Length(j.Frame.Stepped/time.Duration(j.Frame.Steps))
	if p.kind.Stretches {
		name = "1 update = "
	}
	ink := j.faded(canvas.Step)
	if p.keepsStill() { // it stays over the bar that the arcs cross
		at.At, ink = 0, canvas.Step
	}
	p.labelLater(at, ink.Line(name+length), ink.Line(length))
}
