package diagram

import (
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/hitchlab/hitchlab/diagram/internal/cells"
	"github.com/hitchlab/hitchlab/diagram/internal/shape"
)

// addLabels names things, the most important first, since a label that finds
// no room is left out.
func (p *picture) addLabels() {
	if p.compared {
		p.Label(shape.Label{At: p.leftEdge(), Row: p.top, Align: shape.Start, Slide: shape.Anywhere}, Line{Strong.Say(p.lane.Label)}, Line{p.lane.letter()})
	}
	p.addChips()
	p.nameMarkers()
	if p.compared {
		p.addResults()
	} else {
		p.nameAhead()
		p.nameLeftover()
	}
	p.nameAlpha()
	if p.ring != p.ahead {
		p.Label(shape.Label{At: p.ring, Row: p.track, Slide: int(p.radius) + 4}, Line{Quiet.Say("//")})
	}
	p.nameHitch()
	for _, l := range p.waiting {
		p.Label(l.Label, l.wordings...)
	}
	p.nameRing()
	p.eachBar(p.barEvery(4), func(n int) {
		p.Label(shape.Label{At: float64(n), Row: p.axis, Part: int(stepBars)}, Line{Quiet.Say(signed(float64(n), 0))})
	})
}

func (p *picture) leftEdge() float64  { return p.Place(float64(p.Area.X)) }
func (p *picture) rightEdge() float64 { return p.Place(float64(p.Area.Right())) }

// addChips puts the guards and the loop's states in the sky's corners.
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
		at := shape.Label{At: p.leftEdge(), Row: row, Align: shape.Start, Slide: shape.Anywhere, Part: int(what)}
		if what == panicked {
			at.At, at.Align = p.rightEdge(), shape.End
		}
		badge := ink.Say(" " + name + " ")
		wordings := []Line{{badge}}
		if ground, _ := ink.Chip(); note != "" && p.Area.W >= 70 && !p.compared {
			wordings = []Line{{badge, ground.Say(" " + note)}, {badge}}
		}
		// The ring may be in the way, and a guard must always be told.
		for ; !p.Label(at, wordings...) && at.Row < p.track; at.Row++ {
		}
	}
	var limit, most string
	if f.Panicked {
		limit = "only " + strconv.Itoa(f.LoopSteps()) + " steps may run"
	}
	if f.Clamped {
		most = "a frame may count " + length(f.UnscaledDelta)
	}
	chip(l.PanicLit && (!f.Panicked || !beat.before(Dropping) || l.overloaded()), cells.AlarmChip, "▲ PANIC", limit, panicked)
	chip(l.ClampLit && (!f.Clamped || !beat.before(Cutting)), cells.ClampChip, "■ CLAMP", most, cutOff)
	chip(l.Frozen != "", cells.AlarmChip, "FROZEN", "", 0)
	chip(l.overloaded() && l.Frozen == "", Inverse, "OVERLOAD", "", 0)
	chip(l.Pending.Paused, Inverse, "PAUSED", "", 0)
	chip(l.Pending.Asleep && l.Now+l.Glimpse >= f.End(), Inverse, "ASLEEP", "", 0)
	chip(f.Halved, Inverse, "HALF RATE", "", 0)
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
	if p.ringFillsBand() {
		at.Row = p.axis
	}
	p.Label(at, Line{p.aheadFigure()})
}

func (p *picture) nameRing() {
	name := Strong.Say("the game")
	if p.undrawn() {
		name = Quiet.Say("not drawn")
	} else if p.PerUnit < 12 || p.bandRows < 5 {
		return
	}
	i := slices.IndexFunc(p.Shapes, func(s shape.Shape) bool { return s.Kind == shape.Ring })
	box := p.Box(&p.Shapes[i])
	at := shape.Label{At: p.ring, Row: box.Y - 1, Slide: 7, Part: int(theRing)}
	if at.Row < p.top {
		at.Row = box.Bottom()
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
		p.Label(shape.Label{At: middle, Row: max(p.top, p.band-2), Slide: shape.Anywhere, Part: int(passingTime)},
			Line{Strong.Say("hitch: "), Plain.Say("no frame for " + length(gap))}, Line{Strong.Say("hitch")})
	}
}

// inTime converts steps to game time, at the rate that the ring drifts by.
func (p *picture) inTime(steps float64) time.Duration {
	rate := p.frame.Settings.StepRate
	if p.trail.beat.Stage == Flowing && p.kind.FollowsDisplay {
		rate = p.lane.Pending.Settings.StepRate
	}
	return time.Duration(math.Round(max(-1e9, min(steps/rate, 1e9)) * float64(time.Second)))
}

// leftoverFigures returns the bar's figures, from the fullest wording down.
func (p *picture) leftoverFigures() []Line {
	gap := p.inTime(p.kind.Clock() - p.trail.at)
	if !p.kind.Accumulates {
		side := " behind the clock"
		if gap < 0 {
			side = " ahead of the clock"
		}
		figure := Leftover.Say(steadyLength(gap.Abs()))
		return []Line{{Quiet.Say("no leftover: "), figure, Quiet.Say(side)}, {figure, Quiet.Say(side)}}
	}
	name := Quiet.Say("leftover ")
	whole := Line{name, Leftover.Say(steadyLength(max(0, gap)))}
	solid := p.inTime(1 - max(p.solidFrom(), p.trail.at))
	since, decimals := gap-solid, decimalsFor(p.frame.FixedDelta)
	if since < time.Microsecond || gap >= time.Second || p.solidFrom() == p.ahead {
		return []Line{whole, {name}}
	}
	parts := Line{name, cells.LeftoverFaded.Say(fixed(ms(since), decimals) + " + "), Leftover.Say(fixed(ms(solid), decimals) + " ms")}
	return []Line{parts, whole, {name}}
}

func (p *picture) nameLeftover() {
	// It starts at a fixed column, so that only its figures change.
	at := 0.0
	if !p.kind.Accumulates {
		at = p.Place(p.X(0) - 18)
	} else if p.Area.W < 62 {
		at = p.leftEdge()
	}
	p.Label(shape.Label{At: at, Row: p.figures, Align: shape.Start, Slide: shape.Anywhere, Part: int(leftover)}, p.leftoverFigures()...)
}

func (p *picture) nameAlpha() {
	if !p.kind.Accumulates {
		return
	}
	value, ink := p.frame.Alpha, Leftover
	// A frame has no alpha until its steps are done.
	if beat := p.trail.beat; beat.before(Dropping) && (beat.Stage != Hopping || beat.Hop < p.frame.Owed || beat.Left > 0) && p.frame.Owed > 0 || beat.before(Counting) {
		value, ink = p.frame.InSteps(p.frame.Carried), Faint
	}
	text := Line{ink.Say("alpha " + fixed(min(value, 0.99), 2))} // never 1.00, which alpha is not
	for _, at := range [...]shape.Label{
		{At: 1 + 2/p.PerUnit, Row: p.bricks, Align: shape.Start},
		{At: p.rightEdge(), Row: p.figures, Align: shape.End},
		{At: p.leftEdge(), Row: p.axis, Align: shape.Start, Slide: shape.Anywhere},
	} {
		if at.Part = int(alpha); p.Label(at, text) || p.compared {
			return
		}
	}
}

// addResults sums a compared run up in one line.
func (p *picture) addResults() {
	l, row := p.lane, p.figures
	if row == none {
		row = p.band + p.bandRows - 1
	}
	panics, clamps := l.counters(p.frame)
	tally := l.revealed(p.frame).Tally
	phrases := []Line{{p.aheadFigure()}, panics, clamps, l.speedFigure(p.frame), {Quiet.Say("lost "), Plain.Say(length(tally.Dropped + tally.Clamped))}}
	for i, column := range []int{0, 15, 26, 37, 50} {
		p.Label(shape.Label{At: p.Place(float64(p.Area.X + column)), Row: row, Align: shape.Start}, phrases[i])
	}
}
