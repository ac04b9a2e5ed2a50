package panel

import (
	"math"
	"strconv"
	"strings"
	"time"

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
	// leastTickGap is the fewest columns between ticks that can be told apart.
	leastTickGap = 2
)

// drawPlayer draws what the player sees: a square that moves only when a frame is
// drawn, over the places where the steps put it. Two runs have a lane each, at
// one scale.
func drawPlayer(c *canvas.Canvas, r canvas.Rect, s *scene.Scene) {
	EachPlayerPicture(s, r, &c.Scratch, c.Paint)
}

func EachPlayerPicture(s *scene.Scene, r canvas.Rect, shapes *canvas.Picture, paint func(*canvas.Picture)) {
	ground := playerGround(s, r)
	if ground.W <= 2*(leftMargin+rightMargin) || ground.H <= 0 {
		return
	}
	var buffer [2]Sight
	sights := appendSights(s, buffer[:0])
	scale := sharedScale(sights, ground.W)
	for _, seen := range sights {
		if seen.Render != nil {
			p := playerPicture{Picture: shapes, Sight: seen, page: seen.pageAt(ground.W, scale)}
			p.build(ground)
			paint(shapes)
			p.buildMargins(canvas.Rect{X: r.X, Y: ground.Y, W: r.W, H: ground.H}, len(s.Lanes) == 1)
			paint(shapes)
		}
		ground.Y += ground.H
	}
}

// playerGround returns where the first run's square moves.
func playerGround(s *scene.Scene, r canvas.Rect) canvas.Rect {
	ground := canvas.Rect{X: r.X + playerNameWidth, Y: r.Y, W: r.W - playerNameWidth - countersWidth, H: r.H / len(s.Lanes)}
	if len(s.Lanes) > 1 {
		ground.W += countersWidth // they are in each run's line of results
	}
	return ground
}

// playerPicture makes one lane's shapes. Its unit is a second of game time.
type playerPicture struct {
	*canvas.Picture
	Sight
	page
	// The rows, from the top: labels, the square's foot, the ground, and names.
	// In a low lane the labels share the rows under the square.
	above, track, ground, below int
	// height is the square's, in rows, and at is where it stands.
	height int
	at     float64
}

func (p *playerPicture) build(r canvas.Rect) {
	p.Reset(r, float64(r.X+leftMargin)+0.5-p.start*p.scale, p.scale)
	p.Hidden, p.Pointed = uint32(p.Lane.Hidden)&(1<<scene.Alpha), uint32(p.Lane.Pointed)&(1<<scene.Alpha)
	p.placeRows(r)
	p.at = DrawnAt(p.Render)
	p.Add(canvas.Shape{Form: canvas.Zone, From: p.Left(), To: p.Right(), Row: r.Y, Rows: min(r.H, p.ground+1-r.Y), Ink: canvas.Raised, Part: scene.PlayerLane})
	p.addGround()
	p.addFootprints()
	behind, lost := p.Lag(p.start)
	waited, frozen := p.FrozenFor()
	if frozen {
		behind += waited
	}
	onTime, parted := p.addOnTime(behind, lost)
	p.Add(canvas.Shape{Form: canvas.Square, From: p.at, Row: p.track, Rows: p.height, Ink: canvas.Strong, Solid: true, Part: scene.TheSquare})

	if r.H == 1 {
		return // labels would cover the square's row
	}
	// The most important first, since a label that finds no room is left out.
	p.nameLoss(onTime, lost)
	if frozen {
		p.Label(canvas.Label{At: p.at, Row: p.below, Slide: 4, Part: scene.TheSquare}, canvas.Line{canvas.Strong.Say("frozen")})
	}
	if parted {
		p.Label(canvas.Label{At: onTime, Row: p.below, Slide: 3, Part: scene.OnTimeOutline}, canvas.Line{canvas.Leftover.Say("on time")})
	}
	p.nameAlpha(lost > 0)
	if !frozen && !parted {
		p.nameSteps()
	}
}

func (p *playerPicture) placeRows(r canvas.Rect) {
	rows := min(r.H, playerRows)
	top := r.Y + (r.H-rows)/2
	p.height = 1 + rows/playerRows
	if p.Lane.Watch >= 1 {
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

func (p *playerPicture) step() float64 { return p.Render.FixedDelta.Seconds() }

// addGround adds a tick for each step, and the stretch that alpha stands for.
func (p *playerPicture) addGround() {
	p.Add(canvas.Shape{Form: canvas.Rule, From: p.Left(), To: p.Right(), Row: p.ground, Stroke: canvas.Solid, Ink: canvas.Faint})
	if p.columns(p.step()) < leastTickGap {
		return
	}
	current := newestStep(p.Render)
	if p.usesAlpha() {
		from := current - p.step()
		if p.Render.Settings.Drawn() == sim.Extrapolated {
			from = current
		}
		p.Add(canvas.Shape{Form: canvas.Rule, From: from, To: p.at, Row: p.ground, Stroke: canvas.Heavy, Ink: canvas.Leftover, Part: scene.Alpha})
	}
	p.eachStep(func(at float64) {
		ink := canvas.Faded(canvas.Step, at > current-1.5*p.step())
		p.Add(canvas.Shape{Form: canvas.Tick, From: at, Row: p.ground, Ink: ink, Part: scene.StepTicks})
	})
}

// eachStep yields the places on the page where steps have put the game. A
// notable frame's come one by one, as its hops land.
func (p *playerPicture) eachStep(do func(at float64)) {
	l := p.Lane
	for back := 0; back < mostSeen && l.History.Back(back) != nil; back++ {
		f := l.History.Back(back)
		each := f.Stepped.Seconds() / float64(max(f.Steps, 1))
		first, steps := newestStep(f)-f.Stepped.Seconds(), f.Steps
		if beat := l.Beat; back == 0 && p.Back > 0 && beat.Before(scene.Dropping) {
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
		if first < p.Left() && back >= p.Back {
			return
		}
	}
}

// addFootprints leaves a dot for each earlier draw. Draws that showed the same
// place pile up, and a long wait ends in a leap.
func (p *playerPicture) addFootprints() {
	const pile, apart = 0.75, 0.5 // in rows, and in columns
	later, back, piled := p.Render, p.Back, 0
	last := math.Inf(1)
	for back < p.Back+mostSeen {
		f, earlier := p.Lane.LastRender(back + 1)
		if f == nil || DrawnAt(later) < p.Left()-p.step() {
			return
		}
		at := DrawnAt(f)
		if f.Settings != later.Settings && at > DrawnAt(later) {
			return // a new setting put the square back, and two rows of dots would tangle
		}
		wait := later.Time - f.Time
		if f == p.Trouble.Before || p.Trouble.Before == nil && wait > noticeableWait && isLongWait(wait, p.waitBefore(earlier), later) {
			p.addLeap(at, DrawnAt(later))
		}
		dot := canvas.Shape{Form: canvas.Footprint, From: at, Row: p.track, Ink: canvas.Quiet, Part: scene.Footprints}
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
func (p *playerPicture) addFootprint(dot canvas.Shape) {
	if p.scale >= closestScale/2 && p.Lane.Pending.Settings.TimeScale >= 0.5 {
		dot.Size = 1
	}
	p.Add(dot)
}

func (p *playerPicture) addLeap(from, to float64) {
	from, to = max(from+2/p.scale, p.Left()), to-3/p.scale
	if p.columns(to-from) < 2 {
		return
	}
	p.Add(canvas.Shape{Form: canvas.Arrow, From: from, To: to, Row: p.track, Stroke: canvas.Solid, Ink: canvas.Plain, Part: scene.Footprints})
	at := canvas.Label{At: (from + to) / 2, Row: p.track, Part: scene.Footprints}
	if p.columns(to-from) >= 9 {
		p.Label(at, canvas.Line{canvas.Plain.Say(" leap ")})
	} else if p.above < p.track-1 {
		at.Row--
		p.Label(at, canvas.Line{canvas.Plain.Say("leap")})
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
		p.Add(canvas.Shape{Form: canvas.Rule, From: p.at, To: min(p.at+lost, at), Row: p.track, Stroke: canvas.Leaping, Ink: canvas.Alarm, Part: scene.LostGap})
	}
	p.Add(canvas.Shape{Form: canvas.Outline, From: at, Row: p.track, Rows: p.height, Ink: canvas.Leftover, Solid: true, Part: scene.OnTimeOutline})
	if beyond := p.at + behind - at; p.columns(math.Abs(beyond)) > 1 {
		p.Label(canvas.Label{At: at - math.Copysign(5, beyond)/p.scale, Row: p.track}, canvas.Line{canvas.Quiet.Say("//")})
	}
	return at, true
}

// nameLoss writes over the red gap, or in it where it is wide.
func (p *playerPicture) nameLoss(onTime, lost float64) {
	if lost <= 0 {
		return
	}
	words := canvas.Line{canvas.Alarm.Say("lost " + words.Length(time.Duration(math.Round(lost*float64(time.Second)))))}
	end := min(p.at+lost, onTime)
	at := canvas.Label{At: (p.at + end) / 2, Row: p.above, Slide: canvas.Anywhere, Part: scene.LostGap}
	if p.height > 1 && p.columns(end-p.at) >= float64(words.Width()+6) {
		at.Row = p.track - 1
	} else {
		at.At, at.Align = p.at+2/p.scale, canvas.Start
	}
	p.Label(at, words, canvas.Line{canvas.Alarm.Say("lost")})
}

// usesAlpha reports whether the render placed the square by its alpha.
func (p *playerPicture) usesAlpha() bool {
	f := p.Render
	return f.Settings.Drawn() != sim.Stepped && (f.Own == nil || f.Own.GaveAlpha)
}

func (p *playerPicture) nameAlpha(besideLoss bool) {
	f := p.Render
	if !f.Kind().Accumulates || f.Own != nil && !f.Own.GaveAlpha {
		return
	}
	text := diagram.AlphaLine(f, canvas.Leftover)
	if !p.usesAlpha() {
		text = canvas.Line{canvas.Quiet.Say(text[0].Text + " unused")}
	}
	at := canvas.Label{At: p.at, Row: p.above, Slide: canvas.Anywhere, Part: scene.Alpha}
	if besideLoss {
		at.At, at.Align = p.at-1/p.scale, canvas.End // or the two would read as one phrase
	}
	if p.Lane.Watch > diagram.Followable || p.above == p.below {
		at.At, at.Align = p.Left(), canvas.Start
	}
	p.Label(at, text)
}

// nameSteps names the two steps that the render chose its place by.
func (p *playerPicture) nameSteps() {
	const leastApart = 3 // columns
	if !p.Render.Kind().Accumulates || !hasEvenSteps(p.Render) || p.Lane.Watch > diagram.Followable || p.columns(p.step()) < leastApart || p.below == p.ground {
		return
	}
	current := canvas.Label{At: newestStep(p.Render), Row: p.below, Slide: 2, Part: scene.StepTicks}
	previous := current
	previous.At -= p.step()
	if p.columns(p.step()) < 9 {
		previous.At, previous.Align = previous.At+0.5/p.scale, canvas.End
		current.At, current.Align = current.At-0.5/p.scale, canvas.Start
	}
	if previous.At >= p.Left() && current.At <= p.Right() {
		p.Label(current, canvas.Line{canvas.Step.Say("current")})
		p.Label(previous, canvas.Line{canvas.Step.Say("previous")})
	}
}

// buildMargins names the lane, and counts what the guards have done.
func (p *playerPicture) buildMargins(r canvas.Rect, alone bool) {
	l, row := p.Lane, max(r.Y, p.track-1)
	p.Reset(r, float64(r.X), 1)
	p.Pointed = uint32(l.Pointed) & (1 << scene.PlayerLane)
	name := canvas.Label{Row: row, Align: canvas.Start, Part: scene.PlayerLane}
	if !alone {
		name.Row = p.track
		p.Label(name, canvas.Line{diagram.Letter(l), canvas.Quiet.Say("sees")})
		return
	}
	panics, clamps := diagram.Counters(l, l.History.Back(0))
	counted := [...]canvas.Part{scene.Panicked, scene.CutOff}
	if name, figure, found := strings.Cut(panics.String(), " "); found && clamps == nil { // one long counter takes both rows
		panics, clamps = canvas.Line{panics[0].Ink.Say(name)}, canvas.Line{panics[0].Ink.Say(figure)}
		counted = [...]canvas.Part{scene.LostGap, scene.LostGap}
	}
	for i, words := range [...][2]canvas.Line{{{canvas.Quiet.Say("player")}, panics}, {{canvas.Quiet.Say("sees")}, clamps}} {
		name.Row = row + i
		p.Label(name, words[0])
		p.Label(canvas.Label{At: float64(r.W), Row: name.Row, Align: canvas.End, Part: counted[i]}, words[1])
	}
}

var playerFigure = Figure{
	Watch: 1.0 / 18, Caption: describeSquare,
	Rows: func(s *scene.Scene, _ int) int { return len(s.Lanes)*(playerRows+2) - 2 },
	Draw: func(c *canvas.Canvas, r canvas.Rect, s *scene.Scene) {
		if len(s.Lanes) == 1 {
			drawPlayer(c, r, s)
			return
		}
		drawPlayer(c, canvas.Rect{X: r.X, Y: r.Y + 1, W: r.W, H: r.H}, s)
		p := &c.Scratch
		p.Reset(r, float64(r.X), 1)
		for i := range s.Lanes {
			p.Add(canvas.Shape{Form: canvas.Text, Row: r.Y + i*r.H/len(s.Lanes), Text: canvas.Line{canvas.Strong.Say(s.Lanes[i].Label)}})
		}
		c.Paint(p)
	},
}

func seconds(s float64) time.Duration { return time.Duration(math.Round(s * float64(time.Second))) }

func describeSquare(l *scene.Lane) string {
	seen := SightOf(l)
	if _, frozen := seen.FrozenFor(); seen.Render == nil || frozen {
		return "No new picture has come, so the square stands still."
	}
	before := seen.Trouble.Before
	if before == nil {
		return describeDots(&seen)
	}
	leap, found := seen.TroubleLeap()
	if !found {
		return "The steps are running, and the square has yet to be drawn again."
	}
	if f := l.CaptionFrame; f != nil && f.Rollback > 0 {
		return "The game was rolled back " + words.Count(f.Rollback, "step") + ". This is the next draw."
	}
	text := "After a wait of " + words.Length(leap.Time-before.Time) + ", the square moves " + words.Length(seconds(DrawnAt(leap)-DrawnAt(before))) + " at once"
	if _, lost := seen.Lag(0); lost > 0 {
		return text + ". " + words.Length(seconds(lost)) + " is lost."
	}
	return text + "."
}

// describeDots goes by how far each of the latest draws moved the square.
func describeDots(seen *Sight) string {
	const looked, alike = 12, 1.05
	least, most, draws, repeats := math.Inf(1), 0.0, 0, 0
	for later, back := seen.Render, seen.Back; draws < looked; draws++ {
		f, earlier := seen.Lane.LastRender(back + 1)
		if f == nil || f.Index == 0 || later.Scale() == 0 || later.Woke {
			break // standing still in a pause or a sleep is no judder
		}
		moved := math.Abs(DrawnAt(later) - DrawnAt(f))
		if seconds(moved) == 0 {
			repeats++
		}
		least, most, later, back = min(least, moved), max(most, moved), f, earlier
	}
	switch {
	case draws == 0:
		return "Each draw leaves a dot where the square was."
	case repeats == draws:
		return "Each draw shows the same place, so the square stands still."
	case repeats > 0:
		return strconv.Itoa(repeats) + " of the last " + words.Count(draws, "draw") + " showed the same place again, so the square judders."
	case most > alike*least:
		return "A draw moves the square by " + words.Length(seconds(least)) + " to " + words.Length(seconds(most)) + ", so the dots are uneven."
	default:
		return "Each draw moves the square equally far, so the dots are even."
	}
}
