package diagram

import (
	"math"
	"time"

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

// leftoverFigure returns the bar's length, with its name.
func (p *picture) leftoverFigure() (name, figure Span) {
	gap := p.inTime(p.kind.Clock() - p.trail.at)
	switch {
	case !p.kind.Accumulates && gap >= 0:
		name = Quiet.Say("late ")
	case !p.kind.Accumulates, p.kind.UsersOwn && p.ahead > p.kind.Clock():
		name, gap = Quiet.Say("early "), -gap
	default:
		name = Quiet.Say("leftover ")
	}
	return name, Leftover.Say(steadyLength(max(0, gap)))
}

// nameLeftover starts at a fixed column, so that only its figure changes.
func (p *picture) nameLeftover() {
	name, figure := p.leftoverFigure()
	at := shape.Label{At: p.Place(float64(clockColumn(Rect(p.Area)) + 2)), Row: p.bricks, Align: shape.Start, Part: int(leftover)}
	if p.figures != none {
		at.At, at.Row, at.Slide = p.Left(), p.figures, shape.Anywhere
	}
	p.Label(at, Line{name, figure}, Line{figure})
}

// markFrame shows the moment at which a frame comes, where each can be seen. It
// stands where that frame's count of the leftover ends.
func (p *picture) markFrame() {
	l, f, beat := p.lane, p.frame, p.trail.beat
	if p.marks == none || !p.kind.FollowsDisplay || l.Watch > followable || 2*l.usualGap() < l.Glimpse || l.Pending.Hitch > 0 {
		return
	}
	// It is brief, so that the marks of two frames do not run together.
	hopWasPlayed := f.LoopSteps() > 0 && l.Watch > 0 && ordinaryHop(f, l.Watch) >= shortestHop
	switch {
	case beat.Stage == Arriving, beat.Stage > Resting:
		return
	case beat.Stage == Hopping && !l.Past && (beat.Hop > 1 || beat.Left < 0.5):
		return
	case beat.Stage == Flowing && (hopWasPlayed || 2*(l.Now-f.Time) > l.usualGap()):
		return
	}
	at := p.ring
	switch {
	case f.Notable() && beat.Stage != Counting:
		return // its beats tell of it
	case !f.Notable() && p.kind.Accumulates && !l.Past:
		at = 1 - leftoverSteps(f)
	}
	p.Label(shape.Label{At: at, Row: p.marks, Slide: 4, Part: int(frameMark)}, Line{Inverse.Say(" frame ")})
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
		{At: 1 + 2/p.PerUnit, Row: p.marks, Align: shape.Start},
		{At: p.Right(), Row: p.figures, Align: shape.End},
		{At: 1 + 2/p.PerUnit, Row: p.track, Align: shape.Start},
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
	gone := tally.Dropped + tally.Clamped
	if !p.kind.CatchesUp && -tally.Lead > p.frame.FixedDelta {
		gone -= tally.Lead // it never makes that up
	}
	lost := Line{Quiet.Say("lost "), Plain.Say(length(gone))}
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
