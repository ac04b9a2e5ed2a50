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
	if p.lane.Hides(scene.Leftover) {
		return
	}
	clock, counted := p.kind.Clock(), p.countedFrom()
	p.addBrick(0, clock, canvas.Track, scene.Leftover)
	for _, j := range p.jumps {
		p.addSpent(j)
	}
	p.addBrick(p.ahead, min(counted, clock), canvas.Since, scene.TimeSince)
	p.addBrick(max(p.ahead, counted), clock, canvas.Leftover, scene.Leftover)
	if p.kind.CatchesUp && !stepsVary(&p.frame.Frame) {
		p.divideBar(counted)
	}
	if p.Beat.Stage == scene.Resting && p.frame.Panicked {
		p.addNotch(counted)
	}
	p.addEarlier()
}

func (p *picture) addBrick(from, to float64, ink canvas.Ink, what canvas.Part) {
	if from < to {
		p.Add(canvas.Shape{Form: canvas.Brick, From: from, To: to, Row: p.bricks, Ink: ink, Part: what})
	}
}

func (p *picture) addNotch(at float64) {
	p.Add(canvas.Shape{Form: canvas.Notch, From: at, Row: p.bricks})
}

// countedFrom returns where the time that the loop has counted begins.
func (p *picture) countedFrom() float64 {
	switch beat := p.Beat; {
	case !p.kind.CatchesUp:
		return p.kind.Clock()
	case !p.kind.Accumulates:
		return p.ahead // this loop reads the clock itself, so nothing waits to be counted
	case beat.Before(scene.Counting), beat.Stage == scene.Counting && beat.Left > 0:
		return 1 - p.carriedSteps(p.frame.CarriedIn())
	case beat.Before(scene.Resting):
		return p.ahead
	}
	return 1 - LeftoverSteps(p.frame)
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

// divideBar cuts the bar into the steps that are owed at this beat.
func (p *picture) divideBar(counted float64) {
	switch beat, last := p.Beat, p.LastJump(); {
	case beat.Stage == scene.Hopping && last >= 0:
		spent := 1
		if p.kind.Accumulates {
			spent = beat.Hop - 1
		}
		p.cutOwed(p.Moves[last].From, spent, counted)
	case beat.Stage == scene.Counting && beat.Left > 0: // the bricks light up one by one
		lit := math.Ceil((1 - beat.Left) * float64(scene.StepsOwed(&p.frame.Frame)))
		p.addBrick(p.At, min(1, p.At+lit), canvas.Leftover, scene.Leftover)
		p.cutBricks(p.At, 0, int(lit), p.At, nil)
	case beat.Stage == scene.Counting:
		p.cutOwed(p.At, 0, p.At)
	case beat.Stage == scene.Resting && (p.kind.Smooths || scene.JustShort(&p.frame.Frame)): // a whole step may be kept, and not owed
	case beat.Stage != scene.Dropping && beat.Left == 0 && p.At < scene.NearlyWhole:
		p.cutOwed(p.At, 0, counted)
	}
}

// cutOwed cuts a brick for each step from first to the clock, but for those spent.
func (p *picture) cutOwed(first float64, spent int, counted float64) {
	owed, stage := int(min(math.Floor(scene.NearlyWhole-first)+1, math.MaxInt32)), p.Beat.Stage
	if p.kind.Accumulates && (stage == scene.Counting || stage == scene.Hopping) {
		owed = min(owed, scene.StepsOwed(&p.frame.Frame)) // time that was smoothed or gained need not be owed
	}
	// One brick needs no number, and it would flicker with every step.
	if owed != 1 || !p.kind.Accumulates || stage == scene.Counting {
		p.cutBricks(first, spent, owed, counted, nil)
	}
}

// cutBricks parts and numbers the bricks from after+1 to last, where brick 1
// begins at first. They are those owed, between the ring and the clock, unless
// they are behind the ring and were spent by a jump.
func (p *picture) cutBricks(first float64, after, last int, counted float64, spentBy *jump) {
	if p.PerUnit < 2 {
		return
	}
	clock := p.kind.Clock()
	for n := max(after, int(p.Left()-first)) + 1; n <= last; n++ {
		start := first + float64(n-1)
		end := min(start+1, clock)
		if (clock-end)*p.PerUnit >= 1 {
			p.addNotch(end)
		}
		middle, ink := (start+end)/2, canvas.Paper
		if spentBy != nil {
			ink = spentBy.faded(canvas.Step)
		} else if middle < counted {
			ink = canvas.Plain
		}
		// The bar's end would run through the number of the brick being spent.
		if math.Abs(middle-p.ahead)*p.PerUnit > 1 && (middle > p.ahead) == (spentBy == nil) {
			canvas.WriteIn(p.Picture, start, end, p.bricks, ink.Line(strconv.Itoa(n)))
		}
	}
}

// addSpent shows a jump's time as stepped, dropped or cut off. Ordinary steps
// are left out, or the bar would flicker.
func (p *picture) addSpent(j jump) {
	switch f := j.Frame; {
	case !j.latest && !f.Notable(), j.Type == sim.MoveSmooth:
	case j.Type == sim.MoveClamp:
		p.addLost(j, f.ClampedOff())
	case j.Type != sim.MoveStep:
		p.addLost(j, f.Dropped)
	case p.lane.Hides(scene.AStep), stepsVary(&f.Frame):
	case p.kind.Accumulates && f.LoopSteps() > 1 && (f.Notable() || p.Beat.Stage != scene.Flowing):
		p.addBrick(j.From, j.From+float64(j.hops), canvas.Track, scene.AStep)
		p.cutBricks(j.From, 0, j.hops, 0, &j)
	}
}

// addLost adds time that was dropped or cut off, with its length.
func (p *picture) addLost(j jump, lost time.Duration) {
	look := LookOf(j.Move)
	ink, name := j.faded(look.Ink), look.Name+" "+words.Length(lost)
	p.addBrick(j.From, j.To, ink, look.Part)
	growing := j.latest && p.Beat.Left > 0 && p.IsMaking(j.Type)
	if growing || p.lane.Hides(look.Part) || !p.worthNaming(j) {
		return
	}
	// The present bar is drawn over it, so its words keep to what stays in view.
	end := j.To
	if !j.latest {
		end = min(end, -p.lane.UsualGap().Seconds()*p.lane.Drift(p.frame))
	} else if p.Beat.Left == 0 {
		end = min(end, p.ahead)
	}
	written := canvas.WriteIn(p.Picture, j.From, end, p.bricks, canvas.Paper.Line(name))
	switch row := max(p.marks, p.figures); {
	case written || p.compared:
	case row == None:
		canvas.WriteIn(p.Picture, j.From, end, p.bricks, canvas.Paper.Line(words.Length(lost)))
	default:
		p.Label(canvas.Label{At: (max(j.From, p.Left()) + j.To) / 2, Row: row, Slide: canvas.Anywhere, Part: look.Part}, ink.Line(name))
	}
}

// addEarlier stacks the bricks of the frames before, so that a spiral shows as
// a staircase.
func (p *picture) addEarlier() {
	back := 0
	if p.Beat.Before(scene.Working) {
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
		p.addSlab(max(ran, p.Left()), 1, row, canvas.AlarmFaded, LossLook(f).Part)
		p.Label(p.besideClock(row, scene.EarlierFrames), canvas.Quiet.Line(stepCount(f.Steps)), canvas.Quiet.Line(strconv.Itoa(f.Steps)))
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
