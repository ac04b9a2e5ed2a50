package diagram

import (
	"math"
	"strings"
	"time"

	"github.com/hitchlab/hitchlab/diagram/internal/cells"
	"github.com/hitchlab/hitchlab/diagram/internal/shape"
	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	// playerRows is the height at which the lane has all its parts.
	playerRows = 5
	// The lane's name stands to its left, and the counters to its right.
	playerNameWidth, countersWidth = 7, 10
	// leastTickGap is the fewest columns between ticks that can be told apart.
	leastTickGap = 2
	// followable is the fastest watch speed at which a label can go with the square.
	followable = 0.25
)

// Player draws what the player sees: a square that moves only when a frame is
// drawn, over the places where the steps put it. Two runs have a lane each, at
// one scale.
func (c *Canvas) Player(r Rect, s *Scene) { s.eachPlayerPicture(r, &c.shapes, c.paint) }

func (s *Scene) eachPlayerPicture(r Rect, shapes *shape.Picture, paint func(*shape.Picture)) {
	ground := s.playerGround(r)
	if ground.W <= 2*(leftMargin+rightMargin) || ground.H <= 0 {
		return
	}
	var buffer [2]sight
	sights := s.appendSights(buffer[:0])
	scale := sharedScale(sights, ground.W)
	for _, seen := range sights {
		if seen.render != nil {
			p := playerPicture{Picture: shapes, sight: seen, page: seen.pageAt(ground.W, scale)}
			p.build(ground)
			paint(shapes)
			p.buildMargins(Rect{r.X, ground.Y, r.W, ground.H}, len(s.Lanes) == 1)
			paint(shapes)
		}
		ground.Y += ground.H
	}
}

// playerGround returns where the first run's square moves.
func (s *Scene) playerGround(r Rect) Rect {
	ground := Rect{r.X + playerNameWidth, r.Y, r.W - playerNameWidth - countersWidth, r.H / len(s.Lanes)}
	if len(s.Lanes) > 1 {
		ground.W += countersWidth // they are in each run's line of results
	}
	return ground
}

// playerPicture makes one lane's shapes. Its unit is a second of game time.
type playerPicture struct {
	*shape.Picture
	sight
	page
	// The rows, from the top: labels, the square's foot, the ground, and names.
	// In a low lane the labels share the rows under the square.
	above, track, ground, below int
	// height is the square's, in rows, and at is where it stands.
	height int
	at     float64
}

func (p *playerPicture) build(r Rect) {
	p.Reset(cells.Rect(r), float64(r.X+leftMargin)+0.5-p.start*p.scale, p.scale)
	p.Hidden, p.Pointed = uint32(p.lane.Hidden)&(1<<alpha), uint32(p.lane.Pointed)&(1<<alpha)
	p.placeRows(r)
	p.at = drawnAt(p.render)
	p.Add(shape.Shape{Kind: shape.Zone, From: p.Left(), To: p.Right(), Row: r.Y, Rows: min(r.H, p.ground+1-r.Y), Ink: cells.Raised, Part: int(playerLane)})
	p.addGround()
	p.addFootprints()
	behind, lost := p.lag(p.start)
	waited, frozen := p.frozenFor()
	if frozen {
		behind += waited
	}
	onTime, parted := p.addOnTime(behind, lost)
	p.Add(shape.Shape{Kind: shape.Square, From: p.at, Row: p.track, Rows: p.height, Ink: Strong, Solid: true, Part: int(theSquare)})

	if r.H == 1 {
		return // labels would cover the square's row
	}
	// The most important first, since a label that finds no room is left out.
	p.nameLoss(onTime, lost)
	if frozen {
		p.Label(shape.Label{At: p.at, Row: p.below, Slide: 4, Part: int(theSquare)}, Line{Strong.Say("frozen")})
	}
	if parted {
		p.Label(shape.Label{At: onTime, Row: p.below, Slide: 3, Part: int(onTimeOutline)}, Line{Leftover.Say("on time")})
	}
	p.nameAlpha(lost > 0)
	if !frozen && !parted {
		p.nameSteps()
	}
}

func (p *playerPicture) placeRows(r Rect) {
	rows := min(r.H, playerRows)
	top := r.Y + (r.H-rows)/2
	p.height = 1 + rows/playerRows
	if p.lane.Watch >= 1 {
		p.height = 1 // a step is under a column wide, and a large square would hide a loss
	}
	p.track = top + max(0, rows-3)
	p.ground = p.track + 1
	p.below = top + rows - 1
	p.above = p.below
	if rows >= 4 {
		p.above = top
	}
}

// columns returns a length of game time on the page.
func (p *playerPicture) columns(seconds float64) float64 { return seconds * p.scale }

func (p *playerPicture) step() float64 { return p.render.FixedDelta.Seconds() }

// addGround adds a tick for each step, and the stretch that alpha stands for.
func (p *playerPicture) addGround() {
	p.Add(shape.Shape{Kind: shape.Line, From: p.Left(), To: p.Right(), Row: p.ground, Stroke: shape.Solid, Ink: Faint})
	if p.columns(p.step()) < leastTickGap {
		return
	}
	current := newestStep(p.render)
	if p.usesAlpha() {
		from := current - p.step()
		if p.render.Settings.Drawn() == sim.Extrapolated {
			from = current
		}
		p.Add(shape.Shape{Kind: shape.Line, From: from, To: p.at, Row: p.ground, Stroke: shape.Heavy, Ink: Leftover, Part: int(alpha)})
	}
	p.eachStep(func(at float64) {
		ink := faded(Step, at > current-1.5*p.step())
		p.Add(shape.Shape{Kind: shape.Tick, From: at, Row: p.ground, Ink: ink, Part: int(stepTicks)})
	})
}

// eachStep yields the places on the page where steps have put the game. A
// notable frame's come one by one, as its hops land.
func (p *playerPicture) eachStep(do func(at float64)) {
	l := p.lane
	for back := 0; back < mostSeen && l.History.Back(back) != nil; back++ {
		f := l.History.Back(back)
		each := f.Stepped.Seconds() / float64(max(f.Steps, 1))
		first, steps := newestStep(f)-f.Stepped.Seconds(), f.Steps
		if beat := l.beat(f); back == 0 && p.back > 0 && beat.before(Dropping) {
			steps = max(0, beat.Hop-int(math.Ceil(beat.Left)))
		}
		if f.Index == 0 {
			do(first)
		}
		if each > 0 {
			for n := max(1, math.Ceil((p.Left()-first)/each)); n <= float64(steps) && first+n*each < p.Right(); n++ {
				do(first + n*each)
			}
		}
		if first < p.Left() && back >= p.back {
			return
		}
	}
}

// addFootprints leaves a dot for each earlier draw. Draws that showed the same
// place pile up, and a long wait ends in a leap.
func (p *playerPicture) addFootprints() {
	const pile, apart = 0.75, 0.5 // in rows, and in columns
	later, back, piled := p.render, p.back, 0
	last := math.Inf(1)
	for back < p.back+mostSeen {
		f, earlier := p.lane.lastRender(back + 1)
		if f == nil || drawnAt(later) < p.Left()-p.step() {
			return
		}
		at := drawnAt(f)
		if f.Settings != later.Settings && at > drawnAt(later) {
			return // a new setting put the square back, and two rows of dots would tangle
		}
		wait := later.Time - f.Time
		if f == p.trouble.before || p.trouble.before == nil && wait > noticeableWait && isLongWait(wait, p.waitBefore(earlier), later) {
			p.addLeap(at, drawnAt(later))
		}
		dot := shape.Shape{Kind: shape.Footprint, From: at, Row: p.track, Ink: Quiet, Part: int(footprints)}
		switch {
		case at == last && later.Scale() > 0 && p.height > 1 && piled < 2:
			piled++
			dot.Lift = pile * float64(piled)
			p.addFootprint(dot)
		case p.columns(math.Abs(last-at)) >= apart:
			piled, last = 0, at
			p.addFootprint(dot)
		}
		later, back = f, earlier
	}
}

// addFootprint makes it larger where there is room, for the back of a class.
func (p *playerPicture) addFootprint(dot shape.Shape) {
	if p.scale >= closestScale/2 && p.lane.Pending.Settings.TimeScale >= 0.5 {
		dot.Size = 1
	}
	p.Add(dot)
}

func (p *playerPicture) addLeap(from, to float64) {
	from, to = max(from+2/p.scale, p.Left()), to-3/p.scale
	if p.columns(to-from) < 2 {
		return
	}
	p.Add(shape.Shape{Kind: shape.Arrow, From: from, To: to, Row: p.track, Stroke: shape.Solid, Ink: Plain, Part: int(footprints)})
	at := shape.Label{At: (from + to) / 2, Row: p.track, Part: int(footprints)}
	if p.columns(to-from) >= 9 {
		p.Label(at, Line{Plain.Say(" leap ")})
	} else if p.above < p.track-1 {
		at.Row--
		p.Label(at, Line{Plain.Say("leap")})
	}
}

// addOnTime outlines where the square should be, once the two have parted, and
// fills the gap with what is lost. Beyond the page, the outline waits at its edge.
func (p *playerPicture) addOnTime(behind, lost float64) (at float64, parted bool) {
	if math.Abs(p.columns(behind)) < 1 {
		return p.at, false
	}
	edge := 2 / p.scale
	at = max(p.Left()+edge, min(p.at+behind, p.Right()-edge))
	if lost > 0 {
		p.Add(shape.Shape{Kind: shape.Line, From: p.at, To: min(p.at+lost, at), Row: p.track, Stroke: shape.Leaping, Ink: Alarm, Part: int(lostGap)})
	}
	p.Add(shape.Shape{Kind: shape.Outline, From: at, Row: p.track, Rows: p.height, Ink: Leftover, Solid: true, Part: int(onTimeOutline)})
	if beyond := p.at + behind - at; p.columns(math.Abs(beyond)) > 1 {
		p.Label(shape.Label{At: at - math.Copysign(5, beyond)/p.scale, Row: p.track}, Line{Quiet.Say("//")})
	}
	return at, true
}

// nameLoss writes over the red gap, or in it where it is wide.
func (p *playerPicture) nameLoss(onTime, lost float64) {
	if lost <= 0 {
		return
	}
	words := Line{Alarm.Say("lost " + length(time.Duration(math.Round(lost*float64(time.Second)))))}
	end := min(p.at+lost, onTime)
	at := shape.Label{At: (p.at + end) / 2, Row: p.above, Slide: shape.Anywhere, Part: int(lostGap)}
	if p.height > 1 && p.columns(end-p.at) >= float64(words.Width()+6) {
		at.Row = p.track - 1
	} else {
		at.At, at.Align = p.at+2/p.scale, shape.Start
	}
	p.Label(at, words, Line{Alarm.Say("lost")})
}

// usesAlpha reports whether the render placed the square by its alpha.
func (p *playerPicture) usesAlpha() bool {
	f := p.render
	return f.Settings.Drawn() != sim.Stepped && (f.Own == nil || f.Own.GaveAlpha)
}

func (p *playerPicture) nameAlpha(besideLoss bool) {
	f := p.render
	if !f.kind().Accumulates || f.Own != nil && !f.Own.GaveAlpha {
		return
	}
	text := alphaLine(f, Leftover)
	if !p.usesAlpha() {
		text = Line{Quiet.Say(text[0].Text + " unused")}
	}
	at := shape.Label{At: p.at, Row: p.above, Slide: shape.Anywhere, Part: int(alpha)}
	if besideLoss {
		at.At, at.Align = p.at-1/p.scale, shape.End // or the two would read as one phrase
	}
	if p.lane.Watch > followable || p.above == p.below {
		at.At, at.Align = p.Left(), shape.Start
	}
	p.Label(at, text)
}

// nameSteps names the two steps that the render chose its place by.
func (p *playerPicture) nameSteps() {
	const leastApart = 3 // columns
	if !p.render.kind().Accumulates || !hasEvenSteps(p.render) || p.lane.Watch > followable || p.columns(p.step()) < leastApart || p.below == p.ground {
		return
	}
	current := shape.Label{At: newestStep(p.render), Row: p.below, Slide: 2, Part: int(stepTicks)}
	previous := current
	previous.At -= p.step()
	if p.columns(p.step()) < 9 {
		previous.At, previous.Align = previous.At+0.5/p.scale, shape.End
		current.At, current.Align = current.At-0.5/p.scale, shape.Start
	}
	if previous.At >= p.Left() && current.At <= p.Right() {
		p.Label(current, Line{Step.Say("current")})
		p.Label(previous, Line{Step.Say("previous")})
	}
}

// buildMargins names the lane, and counts what the guards have done.
func (p *playerPicture) buildMargins(r Rect, alone bool) {
	l, row := p.lane, max(r.Y, p.track-1)
	p.Reset(cells.Rect(r), float64(r.X), 1)
	p.Pointed = uint32(l.Pointed) & (1 << playerLane)
	name := shape.Label{Row: row, Align: shape.Start, Part: int(playerLane)}
	if !alone {
		name.Row = p.track
		p.Label(name, Line{l.letter(), Quiet.Say("sees")})
		return
	}
	panics, clamps := l.counters(l.History.Back(0))
	counted := [...]part{panicked, cutOff}
	if name, figure, found := strings.Cut(panics.String(), " "); found && clamps == nil { // one long counter takes both rows
		panics, clamps = Line{panics[0].Ink.Say(name)}, Line{panics[0].Ink.Say(figure)}
		counted = [...]part{lostGap, lostGap}
	}
	for i, words := range [...][2]Line{{{Quiet.Say("player")}, panics}, {{Quiet.Say("sees")}, clamps}} {
		name.Row = row + i
		p.Label(name, words[0])
		p.Label(shape.Label{At: float64(r.W), Row: name.Row, Align: shape.End, Part: int(counted[i])}, words[1])
	}
}
