package diagram

import (
	"strconv"

	"github.com/hitchlab/hitchlab/diagram/internal/cells"
	"github.com/hitchlab/hitchlab/diagram/internal/shape"
)

// driftsOverArcs reports that the steps cost so much that the ring is drifting back
// over its own arcs, which would then only be clutter.
func (p *picture) driftsOverArcs() bool { return p.lane.overloaded() && !p.trail.beat.before(Working) }

// addEarlier stacks the bricks of the frames before, so that a spiral shows as
// a staircase.
func (p *picture) addEarlier() {
	back := 0
	if p.trail.beat.before(Working) {
		back = 1
	}
	for i := range p.earlier {
		f, row := p.lane.History.Back(back+i), p.bricks+1+i
		if f == nil {
			return
		}
		ran := 1 - f.InSteps(f.Dropped)
		first := max(ran-float64(f.LoopSteps()), p.Left())
		for end := ran; end > first+nearlyWhole; end-- {
			p.addSlab(max(first, end-1), end, row, cells.StepFaded, earlierFrames)
		}
		p.addSlab(max(ran, p.Left()), 1, row, cells.AlarmFaded, dropped)
		p.Label(shape.Label{At: 1 + 2/p.PerUnit, Row: row, Align: shape.Start, Part: int(earlierFrames)},
			Line{Quiet.Say(count(f.Steps, "step"))}, Line{Quiet.Say(strconv.Itoa(f.Steps))})
	}
}

// addSlab adds a brick of half height, so that rows of them stay apart.
func (p *picture) addSlab(from, to float64, row int, ink Ink, what part) {
	if p.PerUnit >= 3 {
		from += 1 / p.PerUnit
	}
	to -= 1 / p.PerUnit
	if from <= to+nearlyWhole {
		p.Add(shape.Shape{Kind: shape.Line, From: from, To: to, Row: row, Stroke: shape.Slab, Ink: ink, Part: int(what)})
	}
}
