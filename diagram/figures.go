package diagram

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/diagram/internal/cells"
	"github.com/hitchlab/hitchlab/diagram/internal/shape"
)

// inTime converts steps to game time, at the step rate in effect at the moment shown.
func (p *picture) inTime(steps float64) time.Duration {
	s := p.frame.Settings
	if p.trail.beat.Stage == Flowing && p.kind.FollowsDisplay {
		s = &p.lane.Pending.Settings
	}
	if p.kind.ScalesSteps {
		steps *= s.TimeScale
	}
	return time.Duration(math.Round(max(-1e9, min(steps/s.StepRate, 1e9)) * float64(time.Second)))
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
	if p.kind.UsersOwn && p.ahead > p.kind.Clock() {
		return []Line{{Leftover.Say(steadyLength(-gap)), Quiet.Say(" past the clock")}}
	}
	name := Quiet.Say("leftover ")
	whole := Line{name, Leftover.Say(steadyLength(max(0, gap)))}
	solid := p.inTime(1 - max(p.countedFrom(), p.trail.at))
	since, decimals := gap-solid, decimalsFor(p.frame.FixedDelta)
	if since < time.Microsecond || solid < 0 && p.kind.UsersOwn || gap >= time.Second || p.countedFrom() == p.ahead {
		return []Line{whole, {name}}
	}
	passed, carried := cells.LeftoverFaded.Say, Leftover.Say
	a, b := fixed(ms(since), decimals), fixed(ms(solid), decimals)
	wordings := []Line{{name, passed(a + " passed + "), carried(b + " ms carried")}, {name, passed(a + " + "), carried(b + " ms")}, whole, {name}}
	if p.lane.Lingering > 0 || p.frame.Notable() && !p.trail.beat.before(Resting) {
		return wordings[2:] // what was lost shares the row
	}
	return wordings
}

func (p *picture) nameLeftover() {
	// It starts at a fixed column, so that only its figures change.
	const fullest = 38
	at := 0.0
	switch {
	case !p.kind.Accumulates:
		at = -fullest / 2 / p.PerUnit
	case p.Area.W < 62:
		at = p.Left()
	case p.PerUnit >= fullest/2:
		at = min(0, 1-fullest/p.PerUnit)
	}
	p.Label(shape.Label{At: at, Row: p.figures, Align: shape.Start, Slide: shape.Anywhere, Part: int(leftover)}, p.leftoverFigures()...)
}

// shownAlpha returns the alpha to print, and its ink. Until a frame's steps are
// done it has none, so that of the frame before is shown, faintly.
func (p *picture) shownAlpha() (float64, Ink) {
	f, beat := p.frame, p.trail.beat
	stepping := beat.before(Hopping) || beat.Stage == Hopping && (beat.Hop < f.Owed || beat.Left > 0)
	if beat.before(Counting) || stepping && f.Owed > 0 {
		return p.carriedSteps(f.Carried), Faint
	}
	return f.Alpha, Leftover
}

// showAlphaDivision writes the division under alpha, where the bar is wide enough
// to show it too.
func (p *picture) showAlphaDivision() {
	if !p.kind.Accumulates || p.kind.UsersOwn || p.PerUnit < 19 || p.earlier > 0 || p.frame.FixedDelta == 0 {
		return
	}
	value, ink := p.shownAlpha()
	if ink == Leftover {
		ink = Quiet
	}
	step := ms(p.frame.FixedDelta)
	sum := "(" + fixed(value*step, decimalsFor(p.frame.FixedDelta)) + "/" + trimmed(fixed(step, decimalsFor(p.frame.FixedDelta))) + ")"
	if !p.lane.hides(alpha) {
		p.Label(shape.Label{At: 1 + 2/p.PerUnit, Row: p.figures, Align: shape.Start}, Line{ink.Say(sum)})
	}
}

func alphaFigure(value float64) string {
	if value < 1 && value > 0.99 {
		return "alpha 0.99" // not 1.00, which it is not
	}
	return "alpha " + fixed(value, 2)
}

func (p *picture) nameAlpha() {
	if !p.kind.Accumulates || p.lane.HasPlayer {
		return
	}
	value, ink := p.shownAlpha()
	text := Line{ink.Say(alphaFigure(value))}
	if p.kind.UsersOwn {
		text = p.givenAlpha()
	}
	if text == nil {
		return
	}
	for _, at := range [...]shape.Label{
		{At: 1 + 2/p.PerUnit, Row: p.bricks, Align: shape.Start},
		{At: p.Right(), Row: p.figures, Align: shape.End},
		{At: p.Left(), Row: p.axis, Align: shape.Start, Slide: shape.Anywhere},
		{At: p.Left(), Row: p.band + p.bandRows - 1, Align: shape.Start, Slide: shape.Anywhere},
	} {
		at.Part = int(alpha)
		placed := p.Label(at, text)
		if placed || p.compared {
			return
		}
	}
}

// addResults sums a compared run up in one line.
func (p *picture) addResults() {
	l := p.lane
	panics, clamps := l.counters(p.frame)
	if p.figures == none {
		p.nameAhead()
		p.Label(shape.Label{At: p.Left(), Row: p.top, Align: shape.Start, Slide: shape.Anywhere}, panics)
		return
	}
	tally := l.lastRevealed(p.frame).Tally
	lost := Line{Quiet.Say("lost "), Plain.Say(length(tally.Dropped + tally.Clamped))}
	if p.kind.UsersOwn {
		panics = nil // its counter is the last figure. The gap keeps the two runs' figures in line.
	}
	x := p.Area.X
	// Each has a fixed width, so that the others keep still.
	for _, figure := range [...]struct {
		text  Line
		width int
		shown bool
	}{
		{Line{p.aheadFigure()}, 15, !l.hides(aheadFigure)},
		{panics, 11, !l.hides(panicked)},
		{clamps, 11, !l.hides(cutOff)},
		{l.speedFigure(p.frame), 13, true},
		{lost, 0, !l.hides(dropped)},
	} {
		if !figure.shown {
			continue
		}
		if figure.text != nil {
			p.Label(shape.Label{At: p.Place(float64(x)), Row: p.figures, Align: shape.Start}, figure.text)
		}
		x += figure.width
	}
}
