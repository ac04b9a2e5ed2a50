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

// addBricks adds the leftover bar, which spans from the ring to the clock. It is
// cut into a brick for each step owed.
func (p *picture) addBricks() {
	clock, beat := p.kind.Clock(), p.trail.Beat
	if p.kind.Accumulates {
		p.addBrick(0, clock, p.bricks, canvas.Track, scene.Leftover)
	}
	p.eachJump(p.addSpent)

	solid := p.countedFrom()
	p.addBrick(p.ahead, min(solid, clock), p.bricks, canvas.Since, scene.TimeSince)
	p.addBrick(max(p.ahead, solid), clock, p.bricks, canvas.Leftover, scene.Leftover)
	switch first, jump := p.trail.At, p.trail.LastJump(); {
	case !p.kind.CatchesUp, stepsVary(&p.frame.Frame), beat.Stage == scene.Resting && scene.JustShort(&p.frame.Frame):
	case beat.Stage == scene.Hopping && p.kind.Accumulates && jump >= 0:
		p.cutOwed(p.trail.Moves[jump].From, beat.Hop-1, solid)
	case beat.Stage == scene.Hopping && jump >= 0:
		p.cutOwed(p.trail.Moves[jump].From, 1, solid)
	case beat.Stage == scene.Counting:
		p.addCounted(first)
	case beat.Stage != scene.Dropping && beat.Left == 0 && first < scene.NearlyWhole:
		p.cutOwed(first, 0, solid)
	}
	if beat.Stage == scene.Resting && p.frame.Panicked {
		p.Add(canvas.Shape{Form: canvas.Notch, From: solid, Row: p.bricks})
	}
	p.addEarlier()
}

// countedFrom returns where the time that the loop has counted begins.
func (p *picture) countedFrom() float64 {
	f, beat := p.frame, p.trail.Beat
	switch {
	case !p.kind.Accumulates:
		if p.kind.CatchesUp {
			return p.ahead // this loop reads the clock itself, so nothing waits to be counted
		}
		return p.kind.Clock()
	case beat.Before(scene.Counting), beat.Stage == scene.Counting && beat.Left > 0:
		return 1 - p.carriedSteps(f.CarriedIn())
	case beat.Before(scene.Resting):
		return p.ahead
	default:
		return 1 - LeftoverSteps(f)
	}
}

// LeftoverSteps returns the leftover in steps, also where a step covers no game time.
func LeftoverSteps(f *scene.Record) float64 {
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

func (p *picture) addBrick(from, to float64, row int, ink canvas.Ink, what canvas.Part) {
	if from < to {
		p.Add(canvas.Shape{Form: canvas.Brick, From: from, To: to, Row: row, Ink: ink, Part: what})
	}
}

// addCounted lights the bricks one by one.
func (p *picture) addCounted(first float64) {
	left := p.trail.Beat.Left
	if left == 0 {
		p.cutOwed(first, 0, first)
		return
	}
	lit := math.Ceil((1 - left) * float64(scene.StepsOwed(&p.frame.Frame)))
	p.addBrick(first, min(1, first+lit), p.bricks, canvas.Leftover, scene.Leftover)
	p.cut(first, 0, int(lit), true, func(float64) canvas.Ink { return canvas.Paper })
}

// cutOwed cuts the bar into a brick for each step owed, but for those spent.
func (p *picture) cutOwed(first float64, spent int, solid float64) {
	owed := int(min(math.Floor(scene.NearlyWhole-first)+1, math.MaxInt32))
	if stage := p.trail.Beat.Stage; p.kind.Engine != nil && stage >= scene.Counting && stage <= scene.Resting {
		// An engine may keep a whole step's time and not owe the step.
		if stage == scene.Resting {
			return
		}
		owed = min(owed, p.frame.Owed)
	}
	if stage := p.trail.Beat.Stage; p.frame.Own != nil && stage >= scene.Counting && stage <= scene.Hopping {
		owed = min(owed, scene.StepsOwed(&p.frame.Frame)) // time that it gained was never owed
	}
	if owed == 1 && p.kind.Accumulates && p.trail.Beat.Stage != scene.Counting {
		return // one brick needs no number, and it would flicker with every step
	}
	p.cut(first, spent, owed, true, func(at float64) canvas.Ink {
		if at < solid {
			return canvas.Plain
		}
		return canvas.Paper
	})
}

// cut parts and numbers the bricks from after+1 to last, where brick 1 begins at
// first. Owed bricks lie between the ring and the clock, and spent ones behind it.
func (p *picture) cut(first float64, after, last int, owed bool, numberInk func(at float64) canvas.Ink) {
	if p.PerUnit < 2 {
		return
	}
	clock := p.kind.Clock()
	for n := max(after, int(p.Left()-first)) + 1; n <= last; n++ {
		start := first + float64(n-1)
		end := min(start+1, clock)
		if (clock-end)*p.PerUnit >= 1 {
			p.Add(canvas.Shape{Form: canvas.Notch, From: end, Row: p.bricks})
		}
		// The bar's end would run through the number of the brick being spent.
		if middle := (start + end) / 2; math.Abs(middle-p.ahead)*p.PerUnit > 1 && (middle > p.ahead) == owed {
			canvas.WriteIn(p.Picture, start, end, p.bricks, canvas.Line{numberInk(middle).Say(strconv.Itoa(n))})
		}
	}
}

// addSpent shows a move's time as stepped, dropped or cut off. Ordinary steps
// are left out, or the bar would flicker.
func (p *picture) addSpent(m scene.Move, latest bool) {
	f := m.Frame
	if !latest && !f.Notable() || !p.kind.CatchesUp && m.Kind == sim.MoveStep {
		return
	}
	switch hops, _ := p.hopsShown(m); {
	case m.Kind == sim.MoveClamp:
		p.addLost(m, canvas.Faded(canvas.Clamp, latest), scene.CutOff, "cut off ", f.ClampedOff())
	case m.Kind == sim.MoveDrop, m.Kind == sim.MoveLose:
		what, name := Loss(&f.Frame)
		p.addLost(m, canvas.Faded(canvas.Alarm, latest), what, name+" ", f.Dropped)
	case m.Kind == sim.MoveSmooth, p.lane.Hides(scene.AStep), stepsVary(&f.Frame):
	case p.kind.Accumulates && f.LoopSteps() > 1 && (f.Notable() || p.trail.Beat.Stage != scene.Flowing):
		p.addBrick(m.From, m.From+float64(hops), p.bricks, canvas.Track, scene.AStep)
		p.cut(m.From, 0, hops, false, func(float64) canvas.Ink { return canvas.Faded(canvas.Step, latest) })
	}
}

// addLost adds time that was dropped or cut off, with its length.
func (p *picture) addLost(m scene.Move, ink canvas.Ink, what canvas.Part, name string, lost time.Duration) {
	if p.lane.Hides(what) {
		return
	}
	p.addBrick(m.From, m.To, p.bricks, ink, what)
	if !p.worthNaming(m) {
		return
	}
	// The present bar is drawn over it, so its words keep to what stays in view.
	end, wording := m.To, name+words.Length(lost)
	if m.Frame != p.frame {
		end = min(end, -p.lane.UsualGap().Seconds()*p.lane.Drift(p.frame))
	} else if p.trail.Beat.Left == 0 {
		end = min(end, p.ahead)
	}
	if m.Frame == p.frame && p.trail.Beat.Left > 0 && p.trail.IsMaking(m.Kind) {
		return // it is still growing
	}
	written := canvas.WriteIn(p.Picture, m.From, end, p.bricks, canvas.Line{canvas.Paper.Say(wording)})
	switch row := max(p.marks, p.figures); {
	case written || p.compared:
	case row == None:
		canvas.WriteIn(p.Picture, m.From, end, p.bricks, canvas.Line{canvas.Paper.Say(words.Length(lost))})
	default:
		middle := (max(m.From, p.Left()) + m.To) / 2
		p.Label(canvas.Label{At: middle, Row: row, Slide: canvas.Anywhere, Part: what}, canvas.Line{ink.Say(wording)})
	}
}

// driftsOverArcs reports that the steps cost so much that the ring is drifting back
// over its own arcs, which would then only be clutter.
func (p *picture) driftsOverArcs() bool {
	return p.lane.Overloaded() && !p.trail.Beat.Before(scene.Working)
}

// addEarlier stacks the bricks of the frames before, so that a spiral shows as
// a staircase.
func (p *picture) addEarlier() {
	back := 0
	if p.trail.Beat.Before(scene.Working) {
		back = 1
	}
	for i := range p.earlier {
		f, row := p.lane.History.Back(back+i), p.bricks+1+i
		if f == nil {
			return
		}
		ran := 1 - f.InSteps(f.Dropped)
		first := max(ran-float64(f.LoopSteps()), p.Left())
		for end := ran; end > first+scene.NearlyWhole; end-- {
			p.addSlab(max(first, end-1), end, row, canvas.StepFaded, scene.EarlierFrames)
		}
		what, _ := Loss(&f.Frame)
		p.addSlab(max(ran, p.Left()), 1, row, canvas.AlarmFaded, what)
		p.Label(canvas.Label{At: 1 + 2/p.PerUnit, Row: row, Align: canvas.Start, Part: scene.EarlierFrames},
			canvas.Line{canvas.Quiet.Say(words.Count(f.Steps, "step"))}, canvas.Line{canvas.Quiet.Say(strconv.Itoa(f.Steps))})
	}
}

// addSlab adds a brick of half height, so that rows of them stay apart.
func (p *picture) addSlab(from, to float64, row int, ink canvas.Ink, what canvas.Part) {
	if p.PerUnit >= 3 {
		from += 1 / p.PerUnit
	}
	to -= 1 / p.PerUnit
	if from <= to+scene.NearlyWhole {
		p.Add(canvas.Shape{Form: canvas.Rule, From: from, To: to, Row: row, Stroke: canvas.Slab, Ink: ink, Part: what})
	}
}
