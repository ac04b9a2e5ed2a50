package diagram

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/hitchlab/hitchlab/diagram/internal/cells"
	"github.com/hitchlab/hitchlab/diagram/internal/shape"
	"github.com/hitchlab/hitchlab/loop/sim"
)

type waitingLabel struct {
	shape.Label
	wordings []Line
}

// addLabels names things, the most important first, since a label that finds
// no room is left out.
func (p *picture) addLabels() {
	if p.compared {
		p.Label(shape.Label{At: p.Left(), Row: p.top, Align: shape.Start, Slide: shape.Anywhere}, Line{Strong.Say(p.lane.Label)}, Line{p.lane.letter()})
	}
	p.addChips()
	p.nameMarkers()
	if p.ring != p.ahead {
		p.Label(shape.Label{At: p.ring, Row: p.track, Slide: shape.Anywhere}, Line{Quiet.Say("//")})
	}
	if p.compared {
		p.addResults()
	} else {
		p.nameAhead()
		p.nameLeftover()
	}
	p.nameAlpha()
	p.markOnScreen()
	p.nameHitch()
	for _, l := range p.waiting {
		p.Label(l.Label, l.wordings...)
	}
	p.markFrame()
	p.nameRing()
	if p.lane.hides(aheadFigure) {
		return // the numbers count from the white bar, which such a lesson does not measure from
	}
	p.eachBar(p.barEvery(4), func(n int) {
		p.Label(shape.Label{At: float64(n), Row: p.axis, Part: int(stepBars)}, Line{Quiet.Say(signed(float64(n), 0))})
	})
}

// labelLater queues a label until the shapes that it must avoid are there.
func (p *picture) labelLater(at shape.Label, wordings ...Line) {
	p.waiting = append(p.waiting, waitingLabel{at, wordings})
}

// addChips puts badges such as PANIC and PAUSED in the top corners.
func (p *picture) addChips() {
	l, f, beat := p.lane, p.frame, p.trail.beat
	row := p.top
	if p.band-p.top >= 5 {
		row++
	}
	chip := func(on bool, ink Ink, name, note string, what part) {
		if !on {
			return
		}
		at := shape.Label{At: p.Left(), Row: row, Align: shape.Start, Slide: shape.Anywhere, Part: int(what)}
		if what == panicked || what == lostTime {
			at.At, at.Align = p.Right(), shape.End
		}
		badge := ink.Say(" " + name + " ")
		wordings := []Line{{badge}}
		if ground, _ := ink.Chip(); note != "" && p.Area.W >= 70 && p.band-p.top >= 4 && !p.compared {
			wordings = []Line{{badge, ground.Say(" " + note)}, {badge}}
		}
		// The ring may be in the way, so lower rows are tried too.
		for placed := false; !placed && at.Row <= p.track; at.Row++ {
			placed = p.Label(at, wordings...)
		}
	}
	var limit, most string
	if f.Panicked {
		limit = "only " + strconv.Itoa(f.LoopSteps()) + " steps may run"
	}
	clamp := "■ CLAMP"
	switch cut := l.lastClamped(); {
	case f.Clamped && f.CoolingDown():
		clamp, most = "■ COOL-DOWN", "a frame may count "+length(keptByClamp(&f.Frame))
	case cut != nil && cut.CoolingDown():
		clamp = "■ COOL-DOWN"
	case f.Clamped && p.kind.CoolsDown:
		most = "a long frame is skipped"
	case f.Clamped:
		most = "a frame may count " + length(f.UnscaledDelta)
	}
	if f.Own != nil {
		toCome := f.Notable() && f.LostTime() && beat.before(lossStage(&f.Frame))
		chip(l.PanicLit && !toCome, cells.AlarmChip, "▲ LOST TIME", "", lostTime)
	} else {
		lit := l.PanicLit && (!f.Panicked || !beat.before(Dropping) || l.overloaded())
		chip(lit && !l.LimitAssumed, cells.AlarmChip, "▲ PANIC", limit, panicked)
		chip(lit && l.LimitAssumed, Inverse, "PREDICTED", "if "+cmp.Or(limit, "steps are limited"), dropped)
	}
	chip(l.ClampLit && (!f.Clamped || !beat.before(Cutting)), cells.ClampChip, clamp, most, cutOff)
	chip(l.Frozen != "", cells.AlarmChip, "FROZEN", "", 0)
	chip(l.overloaded() && l.Frozen == "" && !l.hides(panicked), Inverse, "OVERLOAD", "", 0)
	chip(l.Pending.Paused, Inverse, "PAUSED", "", 0)
	chip(l.Pending.Asleep && l.Now+l.Glimpse >= f.End(), Inverse, "ASLEEP", "", 0)
	chip(f.Halved, Inverse, "HALF RATE", "", 0)
	if f.Chores > 0 {
		chip(true, Inverse, strings.ToUpper(count(f.Chores, "chore")), choresLeft(f), 0)
	}
}

func choresLeft(f *Record) string {
	if f.ChoresLeft == 0 {
		return ""
	}
	return strconv.Itoa(f.ChoresLeft) + " to do"
}

// lastClamped returns the frame that the clamp's badge is lit for, in a loop
// whose badge may read CLAMP or COOL-DOWN. Otherwise it returns nil.
func (l *Lane) lastClamped() *Record {
	if !l.ClampLit || !l.Pending.Settings.Loop.Kind().CoolsDown {
		return nil
	}
	for n := 0; n < mostFramesBack && l.History.Back(n) != nil; n++ {
		if f := l.History.Back(n); f.Clamped {
			return f
		}
	}
	return nil
}

func (p *picture) nameMarkers() {
	name := Leftover.Say("clock")
	if scale := p.lane.Pending.Settings.TimeScale; scale != 1 {
		name.Text += " ×" + strconv.FormatFloat(scale, 'g', 4, 64)
	}
	row, due := p.axis, Strong.Say("step due")
	switch {
	case p.kind.Accumulates && row == none:
		p.Label(shape.Label{At: 1 + 2/p.PerUnit, Row: p.track, Align: shape.Start, Part: int(clock)}, Line{name})
	case p.kind.Accumulates:
		p.Label(shape.Label{At: 1 - 2/p.PerUnit, Row: row, Align: shape.Start, Slide: 6, Part: int(clock)}, Line{name})
		p.Label(shape.Label{Row: row, Slide: 8, Part: int(stepDue)}, Line{due})
	case row == none:
		p.Label(shape.Label{Row: p.band - 1, Slide: 6, Part: int(clock)}, Line{name})
	case p.kind.CatchesUp && p.compared:
		p.Label(shape.Label{Row: row, Slide: 8, Part: int(stepDue)}, Line{due})
		p.Label(shape.Label{Row: p.band - 1, Slide: 6, Part: int(clock)}, Line{name})
	case p.kind.CatchesUp:
		p.Label(shape.Label{Row: row, Slide: 8, Part: int(clock)}, Line{due, Quiet.Say(" = "), name})
	default:
		p.Label(shape.Label{Row: row, Slide: 8, Part: int(clock)}, Line{name})
	}
}

func (p *picture) aheadFigure() Span {
	ink := Plain
	if p.kind.CatchesUp && p.ahead > 0 && p.ahead <= 1 {
		ink = Good
	}
	return ink.Say("ahead " + signed(p.ahead, 2))
}

func (p *picture) nameAhead() {
	at := shape.Label{At: p.ring, Row: p.band + p.bandRows - 1, Slide: shape.Anywhere, Part: int(aheadFigure)}
	figure := p.aheadFigure()
	placed := false
	if box, found := p.ringBox(); found && p.trail.lift > 0 && box.Bottom() < at.Row {
		// In the air, the figure goes with the ring.
		p.Label(shape.Label{At: p.ring, Row: box.Bottom(), Slide: shape.Anywhere, Part: int(aheadFigure)}, Line{figure})
		return
	}
	if !p.ringFillsBand() {
		placed = p.Label(at, Line{figure})
	}
	if placed {
		p.addMeasure(p.Box(&p.Shapes[len(p.Shapes)-1]), figure.Ink)
	}
	for _, row := range [...]int{p.axis, p.band - 1, p.figures, p.top} {
		if !placed {
			at.Row = row
			placed = p.Label(at, Line{figure})
		}
	}
}

// addMeasure joins the figure to the white bar, which is what the game is ahead of.
func (p *picture) addMeasure(figure cells.Rect, ink Ink) {
	if from, to := 1/p.PerUnit, p.Place(float64(figure.X-2)); ink == Good && from <= to && to < 1 {
		p.Add(shape.Shape{Kind: shape.Line, From: from, To: to, Row: figure.Y, Stroke: shape.Solid, Ink: ink, Solid: true, Part: int(aheadFigure)})
	}
}

// ringBox returns the cells of the ring, unless it is hidden.
func (p *picture) ringBox() (cells.Rect, bool) {
	i := slices.IndexFunc(p.Shapes, func(s shape.Shape) bool { return s.Kind == shape.Ring })
	if i < 0 {
		return cells.Rect{}, false
	}
	return p.Box(&p.Shapes[i]), true
}

func (p *picture) nameRing() {
	name := Strong.Say("the game")
	if p.undrawn() {
		name = Quiet.Say("not drawn")
	} else if p.bandRows < 5 || p.PerUnit < 12 && slices.ContainsFunc(p.Shapes, func(s shape.Shape) bool { return s.Kind == shape.Arc }) {
		return // among narrow arcs it would hide one
	}
	box, found := p.ringBox()
	if !found {
		return
	}
	at := shape.Label{At: p.ring, Row: box.Y - 1, Slide: 7, Part: int(theRing)}
	if at.Row < p.top {
		at.At, at.Row, at.Align = p.Place(float64(box.Right()+1)), box.Y+box.H/2, shape.Start
	}
	p.Label(at, Line{name})
}

func (p *picture) nameHitch() {
	gap := p.lane.Pending.Hitch
	if beat := p.trail.beat; beat.before(Hopping) {
		gap = p.frame.Hitch
	} else if beat.Stage != Flowing {
		return
	}
	if gap > 0 {
		middle := p.Place(float64(p.Area.X + p.Area.W/2))
		name := Strong.Say("hitch: ")
		if p.lane.hides(panicked) {
			name.Text = "" // a lesson that has not come to the guards has not named it either
		}
		p.Label(shape.Label{At: middle, Row: max(p.top, p.band-2), Slide: shape.Anywhere, Part: int(passingTime)},
			Line{name, Plain.Say("no frame for " + length(gap))}, Line{Strong.Say("hitch")})
	}
}

// markOnScreen points at the game time that the player is looking at.
func (p *picture) markOnScreen() {
	if !p.lane.OnScreen {
		return
	}
	behind, shown := p.behindTheRing()
	if !shown {
		return
	}
	at := max(p.Left(), p.trail.at-behind)
	label := shape.Label{At: at - 0.5/p.PerUnit, Row: p.band - 1, Align: shape.Start, Slide: 1, Part: int(onScreen)}
	p.Label(label, Line{Strong.Say("▼ "), Plain.Say("on screen")}, Line{Strong.Say("▼")})
}

// behindTheRing returns how many steps the last render is behind the newest
// step. Steps move the ring on and leave the screen where it is.
func (p *picture) behindTheRing() (steps float64, shown bool) {
	f, beat, back := p.frame, p.trail.beat, 0
	if beat.before(Resting) {
		back = 1
		if i := p.trail.lastJump(); beat.Stage == Hopping && i >= 0 {
			steps = p.trail.at - p.trail.moves[i].From
		} else if !beat.before(Dropping) {
			steps = f.InSteps(f.Stepped)
		}
	}
	for ; back < longestTrail && p.lane.History.Back(back) != nil; back++ {
		f = p.lane.History.Back(back)
		if f.Render && f.Own != nil {
			return steps + f.InSteps(f.DrawDelay()), true
		}
		if f.Render {
			return steps + [...]float64{sim.Interpolated: 1 - f.Alpha, sim.Stepped: 0, sim.Extrapolated: -f.Alpha}[f.Settings.Drawn()], true
		}
		steps += f.InSteps(f.Stepped)
	}
	return 0, false
}
