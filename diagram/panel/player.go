package panel

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// playerRows is the height at which the lane has all its parts, and
// playerNameWidth the room for its name.
const playerRows, playerNameWidth = 5, 7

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
	// track is the row that the square stands in, and height is the square's.
	track, height int
	// at is where the square stands. step and column are the lengths of one of each.
	at, step, column float64
}

func (s *sight) draw(pen pen) {
	r := pen.Area
	r.H = min(r.H, playerRows)
	p := playerPicture{pen, s, r.Y + max(0, r.H-3), 1, drawnAt(s.render), s.render.FixedDelta.Seconds(), 1 / s.scale}
	// In real time a step is under a column wide, and a large square would hide a loss.
	if r.H == playerRows && p.Watch < 1 {
		p.height = 2
	}
	row := max(r.Y, p.track-1)
	p.Pointed = s.Pointed
	if p.Lane.Label == "" {
		p.as(scene.PlayerLane).label(startingAt, 0, row, quiet.Say("player"))
		p.counters(row)
	}
	p.as(scene.PlayerLane).label(startingAt, 0, min(row+1, r.Bottom()-1), diagram.Letter(p.Lane), quiet.Say("sees"))

	r.X, r.W = r.X+playerNameWidth, s.width
	p.layer(r, leftMargin+0.5-s.start*s.scale, s.scale)
	p.Hidden, p.Pointed = s.Hidden, s.Pointed
	p.as(scene.PlayerLane).block(canvas.Zone, p.Left(), p.Right(), r.Y, p.track+2-r.Y, canvas.Raised)
	p.addGround(p.track + 1)
	p.addFootprints()
	p.addSquare()
}

// addSquare adds the square and, if it is not on time, the outline of where it
// should be. The labels come in order of importance, since the last may find no room.
func (p *playerPicture) addSquare() {
	f, above, below := p.seen.render, p.Area.Y, max(p.track+1, p.Area.Bottom()-1)
	if above == p.track { // a low lane has one row for labels
		above = below
	}
	behind, lost := p.seen.lag()
	waited, frozen := p.seen.frozenFor()
	if frozen {
		behind += waited
		p.as(scene.TheSquare).label(centred, p.at, below, strong.Say("frozen"))
	}
	// Beyond the page, the outline waits at its edge.
	onTime := max(p.Left()+2*p.column, min(p.at+behind, p.Right()-2*p.column))
	if lost > 0 {
		p.as(scene.LostGap).rule(p.at, min(p.at+lost, onTime), p.track, canvas.Leaping, red)
		p.as(scene.LostGap).label(startingAt, p.at, above, red.Say("lost "+words.Length(seconds(lost))))
	}
	if math.Abs(behind) >= p.column {
		p.as(scene.OnTimeOutline).square(canvas.Outline, onTime, p.track, p.height, 0, amber)
		p.as(scene.OnTimeOutline).label(centred, onTime, below, amber.Say("on time"))
		if math.Abs(p.at+behind-onTime) > p.column {
			p.label(centred, onTime-math.Copysign(5*p.column, behind), p.track, quiet.Say("//"))
		}
	}
	p.as(scene.TheSquare).square(canvas.Square, p.at, p.track, p.height, 0, strong)
	// A low lane has no room for alpha, and a fast square could not be followed by it.
	if !f.KnowsAlpha() || frozen || lost > 0 || above == below || p.Watch > diagram.Followable || p.Hides(scene.Alpha) {
		return
	}
	if f.Settings.Drawn() != sim.Stepped {
		p.as(scene.Alpha).label(centred, p.at, above, diagram.AlphaLine(f)...)
	}
	if math.Abs(behind) < p.column && p.step > 5*p.column && below > p.track+1 {
		p.as(scene.StepTicks).label(centred, newestStep(f), below, blue.Say("current"))
		p.as(scene.StepTicks).label(centred, newestStep(f)-p.step, below, blue.Say("previous"))
	}
}

// addGround adds a tick for each step, and the stretch that alpha stands for.
func (p *playerPicture) addGround(row int) {
	render, current := p.seen.render, newestStep(p.seen.render)
	p.rule(p.Left(), p.Right(), row, canvas.Solid, faint)
	if p.step < 2*p.column {
		return // the ticks could not be told apart
	}
	if render.KnowsAlpha() && render.Settings.Drawn() != sim.Stepped {
		p.as(scene.Alpha).rule(p.at-render.Alpha*p.step, p.at, row, canvas.Heavy, amber)
	}
	for f := range p.BackFrom(render, mostSeen) {
		for n := range min(max(f.Steps, 1), mostSeen) {
			at := newestStep(f) - f.Stepped.Seconds()*float64(n)/float64(max(f.Steps, 1))
			if at < p.Left() {
				return
			}
			p.as(scene.StepTicks).mark(canvas.Tick, at, row, canvas.Faded(blue, at > current-1.5*p.step))
		}
	}
}

// addFootprints leaves a dot for each earlier draw. Draws that showed the same
// place pile up, and trouble ends in a leap.
func (p *playerPicture) addFootprints() {
	const ground, pile = -0.25, 0.75 // rows
	s, later := p.seen, p.seen.render
	dot := canvas.Shape{Form: canvas.Speck, From: math.Inf(1), Row: p.track, Ink: quiet, Part: scene.Footprints}
	if s.scale >= closestScale/2 {
		dot.Size = 1 // larger where there is room, for the back of a class
	}
	for f := p.drawBefore(later); f != nil && drawnAt(later) >= p.Left() && s.render.Index-f.Index < mostSeen; later, f = f, p.drawBefore(f) {
		at := drawnAt(f)
		if from, to := max(at+2*p.column, p.Left()), drawnAt(later)-3*p.column; f == s.beforeTrouble && from < to {
			p.as(scene.Footprints).arrow(from, to, p.track, plain)
			p.as(scene.Footprints).label(centred, (from+to)/2, p.track-1, plain.Say("leap"))
		}
		switch {
		case at == dot.From && later.Scale() > 0 && p.height > 1 && dot.Lift < pile:
			dot.Lift += pile
			p.Add(dot)
		case dot.From-at >= p.column/2:
			dot.From, dot.Lift = at, ground
			p.Add(dot)
		}
	}
}

// playerFigure gives each of two runs a row for its name, which on the screen is in the diagram.
var playerFigure = Figure{
	Watch: 1.0 / 18, Caption: describeSquare,
	Highlights: []Highlight{troubleShown}, Calm: 500 * time.Millisecond,
	Rows: func(s *scene.Scene, _ int) int { return len(s.Lanes)*(playerRows+2) - 2 },
	Draw: func(c *canvas.Canvas, r canvas.Rect, s *scene.Scene) {
		drawLane(pen.title).stacked(c, r, s)
		r.Y += len(s.Lanes) - 1
		drawPlayer(c, r, s)
	},
}

func describeSquare(l *scene.Lane) string {
	s := sightOf(l)
	if s.render == nil || s.beforeTrouble == s.render {
		return "No new picture has come, so the square stands still."
	}
	if before := s.beforeTrouble; before != nil {
		after := s.afterTrouble()
		return "After a wait of " + words.Length(after.Time-before.Time) + ", the square moves " + words.Length(seconds(drawnAt(after)-drawnAt(before))) + " at once."
	}
	return "Each draw leaves a dot. Uneven or piled dots are judder."
}
