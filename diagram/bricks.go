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

// addBricks adds the bar from the ring to real time, cut into bricks of one step.
// It is solid as far as a frame has counted it, and hatched beyond. The brick
// that is filling is drawn whole.
func (p *picture) addBricks() {
	if p.bricks == None || p.lane.Hides(scene.Leftover) {
		return
	}
	for _, j := range p.jumps {
		p.addSpent(j)
	}
	p.addBrick(p.At, min(p.kept, p.clock), canvas.StepFaded, scene.AStep)
	p.addBrick(p.kept, min(p.counted, p.clock), canvas.Leftover, scene.Leftover)
	p.addBrick(max(p.At, p.counted), p.clock, canvas.Since, scene.TimeSince)
	if p.kind.Accumulates && !stepsVary(&p.frame.Frame) && p.At <= p.clock+scene.NearlyWhole {
		p.divideBar()
	}
	if p.Beat.Stage == scene.Resting && p.frame.Panicked {
		p.addNotch(p.At) // without colours, it would run into the dropped time
	}
	p.addEarlier()
}

func (p *picture) addBrick(from, to float64, ink canvas.Ink, what canvas.Part) {
	if from < to {
		p.Add(canvas.Shape{Form: canvas.Brick, From: from, To: to, Row: p.bricks, Rows: p.brickRows, Ink: ink, Solid: true, Part: what})
	}
}

func (p *picture) addNotch(at float64) {
	if p.PerUnit >= 2 { // or there would be no brick between them
		p.Add(canvas.Shape{Form: canvas.Notch, From: at, Row: p.bricks, Rows: p.brickRows})
	}
}

// spending reports the hops of an ordinary frame. That is one event, whose figures
// and draw are shown at once, so the time that they spend is leftover no longer.
func (p *picture) spending() bool {
	return p.Beat.Stage == scene.Hopping && p.Beat.Left > 0 && !p.frame.Notable() && !p.lane.Hides(scene.AStep)
}

// countedTo returns where the time that the loop has counted ends.
func (p *picture) countedTo() float64 {
	f, beat := p.frame, p.Beat
	if !beat.Before(scene.Resting) {
		return p.At + keptSteps(f)
	}
	carried := p.At + f.InSteps(f.CarriedIn())
	if before := p.lane.Back(1); before != nil && (!p.kind.Accumulates || f.FixedDelta == 0) {
		carried = p.At + keptSteps(before)
	}
	switch {
	case beat.Before(scene.Counting):
		return carried
	case beat.Stage == scene.Counting: // the hatching turns solid from the left
		return p.clock - beat.Left*(p.clock-carried)
	}
	return p.clock
}

// keptSteps returns how far behind real time a frame's steps left the game.
func keptSteps(f *scene.Record) float64 {
	if f.Kind().Accumulates {
		return LeftoverSteps(f)
	}
	return -f.StepsAhead() - f.Work().Seconds()*f.Drift()
}

// LeftoverSteps returns the leftover in steps, also where a step covers no game time.
func LeftoverSteps(f *scene.Record) float64 {
	if f.FixedDelta == 0 {
		return f.Alpha
	}
	return f.InSteps(f.Leftover)
}

// divideBar cuts the bar into bricks, and numbers those that are owed.
func (p *picture) divideBar() {
	first, stage := p.At, p.Beat.Stage
	if last := p.LastJump(); stage == scene.Hopping && last >= 0 {
		first = p.Moves[last].From // the bricks keep still, and the ring spends them
	} else if stage != scene.Counting && p.Beat.Left > 0 {
		return // they would race along with the ring
	}
	owed := int(p.counted - first + scene.NearlyWhole)
	if stage == scene.Counting || stage == scene.Hopping {
		owed = min(owed, scene.StepsOwed(&p.frame.Frame)) // time that was smoothed or gained need not be owed
	}
	if owed == 1 && stage != scene.Counting {
		owed = 0 // one brick needs no number, and it would flicker with every step
	}
	whole := math.Floor(p.clock - first + scene.NearlyWhole)
	p.addUnfilled(first + whole + 1)
	p.eachInView(first, 1, int(whole), func(n int, from float64) {
		if from+1 > p.At {
			p.addNotch(from + 1)
		}
		if n <= owed && (from+0.5-p.At)*p.PerUnit > 1 {
			p.WriteIn(from, from+1, p.brickText, canvas.Paper.Line(strconv.Itoa(n)))
		}
	})
}

// addUnfilled draws the rest of the brick that is filling. The picture follows real
// time, so the brick drifts left, and only an arrow to its full end can show which way it fills.
func (p *picture) addUnfilled(end float64) {
	p.addBrick(p.clock, end, canvas.Track, scene.Leftover)
	column := 1 / p.PerUnit
	tip, word, full := p.clock+1.5*column, end-5*column, canvas.Quiet.Line("full")
	switch {
	case p.lane.Drift() <= 0:
		return
	case end-1 > p.kept+scene.NearlyWhole, p.keepsStill(), p.frame.Notable(): // it would seem to speak of the whole bar
	case word-column > tip && p.WriteIn(word, end, p.brickText, full):
		tip = word - column
	default:
		p.labelLater(canvas.Label{At: end + 2*column, Row: p.brickText, Align: canvas.Start}, full)
	}
	if tip+1.5*column <= end {
		p.Add(canvas.Shape{Form: canvas.Arrow, From: p.clock, To: tip, Row: p.brickText, Stroke: canvas.Heavy, Ink: canvas.Leftover, Part: scene.Leftover})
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
		p.eachInView(j.From, 1, j.hops, func(n int, from float64) {
			p.addNotch(from)
			if (p.At-from-0.5)*p.PerUnit > 1 {
				p.WriteIn(from, from+1, p.brickText, j.faded(canvas.Step).Line(strconv.Itoa(n)))
			}
		})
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
	// A lingering loss lies under the present bar, so its words keep to what stays in view.
	end := j.To
	if !p.scrolls() {
		end = min(end, -p.lane.UsualGap().Seconds()*p.lane.Drift())
	}
	if !p.WriteIn(j.From, end, p.brickText, canvas.Paper.Line(name)) && !p.compared && j.To > p.Left() {
		at := canvas.Label{At: (max(j.From, p.Left()) + j.To) / 2, Row: max(p.marks, p.axis), Slide: canvas.Anywhere, Part: look.Part}
		p.labelLater(at, ink.Line(name))
	}
}

// addEarlier stacks the steps of the frames before, so that a spiral shows as a staircase.
func (p *picture) addEarlier() {
	last, row := p.frame, p.earlier
	if p.Beat.Before(scene.Working) {
		last = p.lane.Previous(last)
	}
	for f := range p.lane.BackFrom(last, p.earlierRows) {
		if f.Steps == 0 {
			return
		}
		p.Add(canvas.Shape{Form: canvas.Rule, From: p.clock - float64(f.Steps), To: p.clock, Row: row, Stroke: canvas.Slab, Ink: canvas.StepFaded, Part: scene.EarlierFrames})
		p.Label(p.besideClock(row, scene.EarlierFrames), canvas.Quiet.Line(stepCount(f.Steps)), canvas.Quiet.Line(strconv.Itoa(f.Steps)))
		row++
	}
}
