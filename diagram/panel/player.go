package panel

import (
	"math"
	"strings"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

const (
	// playerRows is the height at which the lane has all its parts.
	playerRows = 5
	// The lane's name stands to its left, and the counters to its right.
	playerNameWidth, countersWidth = 7, 10
)

// drawPlayer draws what the player sees: a square that moves only when a frame is
// drawn, over the places where the steps put it. Two runs have a lane each, at
// one scale.
func drawPlayer(c *canvas.Canvas, r canvas.Rect, s *scene.Scene) {
	r.H /= len(s.Lanes)
	for _, seen := range sightsOf(s, r.W) {
		if seen.render != nil {
			drawLane(seen.draw).in(c, r, seen.Lane)
		}
		r.Y += r.H
	}
}

// playerPicture makes one lane's shapes. Its unit is a second of game time.
type playerPicture struct {
	pen
	seen *sight
	// The rows, from the top: labels, the square's foot, the ground, and names.
	// In a low lane the labels share the rows under the square.
	above, track, ground, below int
	// height is the square's, in rows.
	height int
	// at is where the square stands. step and column are the lengths of one of each.
	at, step, column float64
}

func (s *sight) draw(pen pen) {
	r, rows := pen.Area, min(pen.Area.H, playerRows)
	top := r.Y + (r.H-rows)/2
	p := playerPicture{
		pen: pen, seen: s, above: top, track: top + max(0, rows-3), below: top + rows - 1, height: 1,
		at: drawnAt(s.render), step: s.render.FixedDelta.Seconds(), column: 1 / s.scale,
	}
	p.ground = p.track + 1
	if rows < 4 {
		p.above = p.below
	}
	// In real time a step is under a column wide, and a large square would hide a loss.
	if rows == playerRows && p.Watch < 1 {
		p.height = 2
	}
	p.layer(canvas.Rect{X: r.X + playerNameWidth, Y: r.Y, W: s.width, H: r.H}, leftMargin+0.5-s.start*s.scale, s.scale)
	p.Hidden, p.Pointed = uint32(s.Hidden)&(1<<scene.Alpha), uint32(s.Pointed)&(1<<scene.Alpha)
	p.addLane()
	p.layer(r, 0, 1)
	p.Pointed = uint32(s.Pointed) & (1 << scene.PlayerLane)
	p.addMargins(r.W > playerNameWidth+s.width)
}

func (p *playerPicture) addLane() {
	r := p.Area
	p.as(scene.PlayerLane).block(canvas.Zone, p.Left(), p.Right(), r.Y, min(r.H, p.ground+1-r.Y), canvas.Raised)
	p.addGround()
	p.addFootprints()
	behind, lost := p.seen.lag()
	waited, frozen := p.seen.frozenFor()
	if frozen {
		behind += waited
	}
	onTime, parted := p.at, math.Abs(behind) >= p.column
	if parted {
		onTime = p.addOnTime(behind, lost)
	}
	p.Add(canvas.Shape{Form: canvas.Square, From: p.at, Row: p.track, Rows: p.height, Ink: strong, Solid: true, Part: scene.TheSquare})
	if r.H == 1 {
		return // labels would cover the square's row
	}
	// The most important first, since a label that finds no room is left out.
	if lost > 0 {
		p.nameLoss(min(p.at+lost, onTime), lost)
	}
	if frozen {
		p.as(scene.TheSquare).labelAt(p.at, p.below, 4, strong.Line("frozen"))
	}
	if parted {
		p.as(scene.OnTimeOutline).labelAt(onTime, p.below, 3, amber.Line("on time"))
	}
	if p.seen.render.KnowsAlpha() {
		p.nameAlpha(lost > 0)
	}
	if !frozen && !parted {
		p.nameSteps()
	}
}

// addGround adds a tick for each step, and the stretch that alpha stands for.
func (p *playerPicture) addGround() {
	render := p.seen.render
	p.rule(p.Left(), p.Right(), p.ground, canvas.Solid, faint)
	if p.step < 2*p.column {
		return // the ticks could not be told apart
	}
	current := newestStep(render)
	if drawing := render.Settings.Drawn(); render.KnowsAlpha() && drawing != sim.Stepped {
		from := current - p.step
		if drawing == sim.Extrapolated {
			from = current
		}
		p.as(scene.Alpha).rule(from, p.at, p.ground, canvas.Heavy, amber)
	}
	tick := func(at float64) {
		p.as(scene.StepTicks).mark(canvas.Tick, at, p.ground, canvas.Faded(blue, at > current-1.5*p.step))
	}
	for f := range p.backFrom(p.shown, mostSeen) {
		first, steps, each := newestStep(f)-f.Stepped.Seconds(), f.Steps, f.Stepped.Seconds()/float64(max(f.Steps, 1))
		if f == p.shown && f != render && p.Beat.Before(scene.Dropping) {
			steps = p.Beat.Hop - int(math.Ceil(p.Beat.Left)) // they come one by one, as the hops land
		}
		if f.Index == 0 {
			tick(first)
		}
		for n := max(1, math.Ceil((p.Left()-first)/each)); each > 0 && n <= float64(steps) && first+n*each < p.Right(); n++ {
			tick(first + n*each)
		}
		if first < p.Left() && f.Index <= render.Index {
			return
		}
	}
}

// addFootprints leaves a dot for each earlier draw. Draws that showed the same
// place pile up, and a long wait ends in a leap.
func (p *playerPicture) addFootprints() {
	const pile = 0.75 // rows
	s, later := p.seen, p.seen.render
	dot := canvas.Shape{Form: canvas.Footprint, From: math.Inf(1), Row: p.track, Ink: quiet, Part: scene.Footprints}
	if s.scale >= closestScale/2 && p.Pending.Settings.TimeScale >= 0.5 {
		dot.Size = 1 // larger where there is room, for the back of a class
	}
	for f := p.drawBefore(later); f != nil && drawnAt(later) >= p.Left()-p.step && s.render.Index-later.Index < mostSeen; later, f = f, p.drawBefore(f) {
		at := drawnAt(f)
		if f.Settings != later.Settings && at > drawnAt(later) {
			return // a new setting put the square back, and two rows of dots would tangle
		}
		if f == s.beforeTrouble || s.beforeTrouble == nil && !later.Woke && s.isLongWait(f, later.Time-f.Time) {
			p.addLeap(max(at+2*p.column, p.Left()), drawnAt(later)-3*p.column)
		}
		switch {
		case at == dot.From && later.Scale() > 0 && p.height > 1 && dot.Lift < 2*pile:
			dot.Lift += pile
			p.Add(dot)
		case math.Abs(dot.From-at) >= p.column/2:
			dot.From, dot.Lift = at, 0
			p.Add(dot)
		}
	}
}

func (p *playerPicture) addLeap(from, to float64) {
	pen, columns := p.as(scene.Footprints), (to-from)*p.PerUnit
	if columns < 2 {
		return
	}
	pen.arrow(from, to, p.track, canvas.Solid, plain)
	if columns >= 9 {
		pen.labelAt((from+to)/2, p.track, 0, plain.Line(" leap "))
	} else if p.above < p.track-1 {
		pen.labelAt((from+to)/2, p.track-1, 0, plain.Line("leap"))
	}
}

// addOnTime outlines where the square should be, and fills the gap with what is
// lost. Beyond the page, the outline waits at its edge. It returns the outline's place.
func (p *playerPicture) addOnTime(behind, lost float64) float64 {
	at := max(p.Left()+2*p.column, min(p.at+behind, p.Right()-2*p.column))
	if lost > 0 {
		p.as(scene.LostGap).rule(p.at, min(p.at+lost, at), p.track, canvas.Leaping, red)
	}
	p.Add(canvas.Shape{Form: canvas.Outline, From: at, Row: p.track, Rows: p.height, Ink: amber, Solid: true, Part: scene.OnTimeOutline})
	if beyond := p.at + behind - at; math.Abs(beyond) > p.column {
		p.labelAt(at-math.Copysign(5*p.column, beyond), p.track, 0, quiet.Line("//"))
	}
	return at
}

// nameLoss writes over the red gap, or in it where it is wide.
func (p *playerPicture) nameLoss(end, lost float64) {
	pen, text := p.as(scene.LostGap), red.Line("lost "+words.Length(seconds(lost)))
	if p.height > 1 && (end-p.at)*p.PerUnit >= float64(text.Width()+6) {
		pen.labelAt((p.at+end)/2, p.track-1, canvas.Anywhere, text)
	} else {
		pen.labelFrom(p.at+2*p.column, p.above, canvas.Anywhere, text, red.Line("lost"))
	}
}

func (p *playerPicture) nameAlpha(besideLoss bool) {
	pen, text := p.as(scene.Alpha), diagram.AlphaLine(p.seen.render, amber)
	if p.seen.render.Settings.Drawn() == sim.Stepped {
		text = quiet.Line(text.String() + " unused")
	}
	switch {
	case p.Watch > diagram.Followable || p.above == p.below:
		pen.labelFrom(p.Left(), p.above, canvas.Anywhere, text)
	case besideLoss: // or the two would read as one phrase
		pen.labelTo(p.at-p.column, p.above, canvas.Anywhere, text)
	default:
		pen.labelAt(p.at, p.above, canvas.Anywhere, text)
	}
}

// nameSteps names the two steps that the draw chose its place by.
func (p *playerPicture) nameSteps() {
	f, apart := p.seen.render, p.step*p.PerUnit
	if !f.Kind().Accumulates || !hasEvenSteps(f) || p.Watch > diagram.Followable || apart < 3 || p.below == p.ground {
		return
	}
	pen, current := p.as(scene.StepTicks), newestStep(f)
	previous, labelCurrent, labelPrevious := current-p.step, pen.labelAt, pen.labelAt
	if apart < 9 { // the names would collide, so each turns outwards
		current, previous, labelCurrent, labelPrevious = current-p.column/2, previous+p.column/2, pen.labelFrom, pen.labelTo
	}
	if previous >= p.Left() && current <= p.Right() {
		labelCurrent(current, p.below, 2, blue.Line("current"))
		labelPrevious(previous, p.below, 2, blue.Line("previous"))
	}
}

// addMargins names the lane, and for a run by itself, counts what the guards have done.
func (p *playerPicture) addMargins(alone bool) {
	name, row := p.as(scene.PlayerLane), max(p.Area.Y, p.track-1)
	if !alone {
		name.labelFrom(0, p.track, 0, canvas.Line{p.letter(), quiet.Say("sees")})
		return
	}
	upper, lower := p.as(scene.Panicked), p.as(scene.CutOff)
	first, second := diagram.Counters(p.Lane, p.shown)
	if word, figure, found := strings.Cut(first.String(), " "); found && second == nil { // one long counter takes both rows
		first, second = first[0].Ink.Line(word), first[0].Ink.Line(figure)
		upper.part, lower.part = scene.LostGap, scene.LostGap
	}
	name.labelFrom(0, row, 0, quiet.Line("player"))
	upper.labelTo(p.Right(), row, 0, first)
	name.labelFrom(0, row+1, 0, quiet.Line("sees"))
	lower.labelTo(p.Right(), row+1, 0, second)
}
