package diagram

import (
	"math"
	"strconv"
	"time"

	"github.com/hitchlab/hitchlab/diagram/internal/cells"
	"github.com/hitchlab/hitchlab/diagram/internal/shape"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// nearlyWhole is how far rounding may leave a step short that the loop counts as whole.
const nearlyWhole = 1e-4

// addBricks adds the leftover bar, which spans from the ring to the clock. It is
// cut into a brick for each step owed.
func (p *picture) addBricks() {
	clock, beat := p.kind.Clock(), p.trail.beat
	if p.kind.Accumulates {
		p.addBrick(0, clock, p.bricks, cells.Track, leftover)
	}
	p.eachJump(p.addSpent)

	solid := p.countedFrom()
	p.addBrick(p.ahead, min(solid, clock), p.bricks, cells.Since, timeSince)
	p.addBrick(max(p.ahead, solid), clock, p.bricks, Leftover, leftover)
	switch first, jump := p.trail.at, p.trail.lastJump(); {
	case !p.kind.CatchesUp, stepsVary(&p.frame.Frame), beat.Stage == Resting && justShort(&p.frame.Frame):
	case beat.Stage == Hopping && p.kind.Accumulates && jump >= 0:
		p.cutOwed(p.trail.moves[jump].From, beat.Hop-1, solid)
	case beat.Stage == Hopping && jump >= 0:
		p.cutOwed(p.trail.moves[jump].From, 1, solid)
	case beat.Stage == Counting:
		p.addCounted(first)
	case beat.Stage != Dropping && beat.Left == 0 && first < nearlyWhole:
		p.cutOwed(first, 0, solid)
	}
	if beat.Stage == Resting && p.frame.Panicked {
		p.Add(shape.Shape{Kind: shape.Cut, From: solid, Row: p.bricks})
	}
	p.addEarlier()
}

// countedFrom returns where the time that the loop has counted begins.
func (p *picture) countedFrom() float64 {
	f, beat := p.frame, p.trail.beat
	switch {
	case !p.kind.Accumulates:
		if p.kind.CatchesUp {
			return p.ahead // this loop reads the clock itself, so nothing waits to be counted
		}
		return p.kind.Clock()
	case beat.before(Counting), beat.Stage == Counting && beat.Left > 0:
		return 1 - p.carriedSteps(f.CarriedIn())
	case beat.before(Resting):
		return p.ahead
	default:
		return 1 - leftoverSteps(f)
	}
}

// leftoverSteps returns the leftover in steps, also where a step covers no game time.
func leftoverSteps(f *Record) float64 {
	if f.FixedDelta == 0 {
		return f.Alpha
	}
	return f.InSteps(f.Leftover)
}

// carriedSteps returns the leftover that the frame began with, in steps.
func (p *picture) carriedSteps(carried time.Duration) float64 {
	if before := p.lane.History.Back(1); before != nil && p.frame.FixedDelta == 0 {
		return before.Alpha
	}
	return p.frame.InSteps(carried)
}

func (p *picture) addBrick(from, to float64, row int, ink Ink, what part) {
	if from < to {
		p.Add(shape.Shape{Kind: shape.Brick, From: from, To: to, Row: row, Ink: ink, Part: int(what)})
	}
}

// addCounted lights the bricks one by one.
func (p *picture) addCounted(first float64) {
	left := p.trail.beat.Left
	if left == 0 {
		p.cutOwed(first, 0, first)
		return
	}
	lit := math.Ceil((1 - left) * float64(stepsOwed(&p.frame.Frame)))
	p.addBrick(first, min(1, first+lit), p.bricks, Leftover, leftover)
	p.cut(first, 0, int(lit), true, func(float64) Ink { return cells.Paper })
}

// cutOwed cuts the bar into a brick for each step owed, but for those spent.
func (p *picture) cutOwed(first float64, spent int, solid float64) {
	owed := int(min(math.Floor(nearlyWhole-first)+1, math.MaxInt32))
	if stage := p.trail.beat.Stage; p.kind.Engine != nil && stage >= Counting && stage <= Resting {
		// An engine may keep a whole step's time and not owe the step.
		if stage == Resting {
			return
		}
		owed = min(owed, p.frame.Owed)
	}
	if stage := p.trail.beat.Stage; p.frame.Own != nil && stage >= Counting && stage <= Hopping {
		owed = min(owed, stepsOwed(&p.frame.Frame)) // time that it gained was never owed
	}
	if owed == 1 && p.kind.Accumulates && p.trail.beat.Stage != Counting {
		return // one brick needs no number, and it would flicker with every step
	}
	p.cut(first, spent, owed, true, func(at float64) Ink {
		if at < solid {
			return Plain
		}
		return cells.Paper
	})
}

// cut parts and numbers the bricks from after+1 to last, where brick 1 begins at
// first. Owed bricks lie between the ring and the clock, and spent ones behind it.
func (p *picture) cut(first float64, after, last int, owed bool, numberInk func(at float64) Ink) {
	if p.PerUnit < 2 {
		return
	}
	clock := p.kind.Clock()
	for n := max(after, int(p.Left()-first)) + 1; n <= last; n++ {
		start := first + float64(n-1)
		end := min(start+1, clock)
		if (clock-end)*p.PerUnit >= 1 {
			p.Add(shape.Shape{Kind: shape.Cut, From: end, Row: p.bricks})
		}
		// The bar's end would run through the number of the brick being spent.
		if middle := (start + end) / 2; math.Abs(middle-p.ahead)*p.PerUnit > 1 && (middle > p.ahead) == owed {
			writeIn(p.Picture, start, end, p.bricks, Line{numberInk(middle).Say(strconv.Itoa(n))})
		}
	}
}

// writeIn centres text on a brick, and reports whether it had room.
func writeIn(p *shape.Picture, from, to float64, row int, text Line) bool {
	left, right := math.Floor(max(p.X(from), float64(p.Area.X))), math.Floor(p.X(to))+1
	spare := right - left - float64(text.Width())
	if spare < 2 {
		return false
	}
	p.Add(shape.Shape{Kind: shape.Text, From: p.Place(left + math.Floor(spare/2)), Row: row, Text: text})
	return true
}

// addSpent shows a move's time as stepped, dropped or cut off. Ordinary steps
// are left out, or the bar would flicker.
func (p *picture) addSpent(m move, latest bool) {
	f := m.frame
	if !latest && !f.Notable() || !p.kind.CatchesUp && m.Kind == sim.MoveStep {
		return
	}
	switch hops, _ := p.hopsShown(m); {
	case m.Kind == sim.MoveClamp:
		p.addLost(m, faded(Clamp, latest), cutOff, "cut off ", f.ClampedOff())
	case m.Kind == sim.MoveDrop, m.Kind == sim.MoveLose:
		what, name := loss(&f.Frame)
		p.addLost(m, faded(Alarm, latest), what, name+" ", f.Dropped)
	case m.Kind == sim.MoveSmooth, p.lane.hides(aStep), stepsVary(&f.Frame):
	case p.kind.Accumulates && f.LoopSteps() > 1 && (f.Notable() || p.trail.beat.Stage != Flowing):
		p.addBrick(m.From, m.From+float64(hops), p.bricks, cells.Track, aStep)
		p.cut(m.From, 0, hops, false, func(float64) Ink { return faded(Step, latest) })
	}
}

// addLost adds time that was dropped or cut off, with its length.
func (p *picture) addLost(m move, ink Ink, what part, name string, lost time.Duration) {
	if p.lane.hides(what) {
		return
	}
	p.addBrick(m.From, m.To, p.bricks, ink, what)
	if !p.worthNaming(m) {
		return
	}
	// The present bar is drawn over it, so its words keep to what stays in view.
	end, words := m.To, name+length(lost)
	if m.frame != p.frame {
		end = min(end, -p.lane.usualGap().Seconds()*p.lane.drift(p.frame))
	} else if p.trail.beat.Left == 0 {
		end = min(end, p.ahead)
	}
	if m.frame == p.frame && p.trail.beat.Left > 0 && p.trail.isMaking(m.Kind) {
		return // it is still growing
	}
	written := writeIn(p.Picture, m.From, end, p.bricks, Line{cells.Paper.Say(words)})
	switch row := max(p.marks, p.figures); {
	case written || p.compared:
	case row == none:
		writeIn(p.Picture, m.From, end, p.bricks, Line{cells.Paper.Say(length(lost))})
	default:
		middle := (max(m.From, p.Left()) + m.To) / 2
		p.Label(shape.Label{At: middle, Row: row, Slide: shape.Anywhere, Part: int(what)}, Line{ink.Say(words)})
	}
}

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
		what, _ := loss(&f.Frame)
		p.addSlab(max(ran, p.Left()), 1, row, cells.AlarmFaded, what)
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
