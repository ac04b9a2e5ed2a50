package diagram

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/words"
)

// inTime converts steps to game time, at the step rate in effect at the moment shown.
func (p *picture) inTime(steps float64) time.Duration {
	s := p.frame.Settings
	if p.trail.Beat.Stage == scene.Flowing && p.kind.FollowsDisplay {
		s = &p.lane.Pending.Settings
	}
	if p.kind.ScalesSteps {
		steps *= s.TimeScale
	}
	return time.Duration(math.Round(max(-1e9, min(steps/s.StepRate, 1e9)) * float64(time.Second)))
}

// leftoverFigure returns the bar's length, with its name.
func (p *picture) leftoverFigure() (name, figure canvas.Span) {
	gap := p.inTime(p.kind.Clock() - p.trail.At)
	switch {
	case !p.kind.Accumulates && gap >= 0:
		name = canvas.Quiet.Say("late ")
	case !p.kind.Accumulates, p.kind.UsersOwn && p.ahead > p.kind.Clock():
		name, gap = canvas.Quiet.Say("early "), -gap
	default:
		name = canvas.Quiet.Say("leftover ")
	}
	return name, canvas.Leftover.Say(words.SteadyLength(max(0, gap)))
}

// nameLeftover starts at a fixed column, so that only its figure changes.
func (p *picture) nameLeftover() {
	name, figure := p.leftoverFigure()
	at := canvas.Label{At: p.Place(float64(ClockColumn(p.Area) + 2)), Row: p.bricks, Align: canvas.Start, Part: scene.Leftover}
	if p.figures != None {
		at.At, at.Row, at.Slide = p.Left(), p.figures, canvas.Anywhere
	}
	p.Label(at, canvas.Line{name, figure}, canvas.Line{figure})
}

// markFrame shows the moment at which a frame comes, where each can be seen. It
// stands where that frame's count of the leftover ends.
func (p *picture) markFrame() {
	l, f, beat := p.lane, p.frame, p.trail.Beat
	if p.marks == None || !p.kind.FollowsDisplay || l.Watch > Followable || 2*l.UsualGap() < l.Glimpse || l.Pending.Hitch > 0 {
		return
	}
	// It is brief, so that the marks of two frames do not run together.
	hopWasPlayed := f.LoopSteps() > 0 && l.Watch > 0 && scene.OrdinaryHop(f, l.Watch) >= scene.ShortestHop
	switch {
	case beat.Stage == scene.Arriving, beat.Stage > scene.Resting:
		return
	case beat.Stage == scene.Hopping && !l.Past && (beat.Hop > 1 || beat.Left < 0.5):
		return
	case beat.Stage == scene.Flowing && (hopWasPlayed || 2*(l.Now-f.Time) > l.UsualGap()):
		return
	}
	at := p.ring
	switch {
	case f.Notable() && beat.Stage != scene.Counting:
		return // its beats tell of it
	case !f.Notable() && p.kind.Accumulates && !l.Past:
		at = 1 - LeftoverSteps(f)
	}
	p.Label(canvas.Label{At: at, Row: p.marks, Slide: 4, Part: scene.FrameMark}, canvas.Line{canvas.Inverse.Say(" frame ")})
}

// shownAlpha returns the alpha to print, and its ink. Until a frame's steps are
// done it has none, so that of the frame before is shown, faintly.
func (p *picture) shownAlpha() (float64, canvas.Ink) {
	f, beat := p.frame, p.trail.Beat
	stepping := beat.Before(scene.Hopping) || beat.Stage == scene.Hopping && (beat.Hop < f.Owed || beat.Left > 0)
	if beat.Before(scene.Counting) || stepping && f.Owed > 0 {
		return p.carriedSteps(f.Carried), canvas.Faint
	}
	return f.Alpha, canvas.Leftover
}

func alphaFigure(value float64) string {
	if value < 1 && value > 0.99 {
		return "alpha 0.99" // not 1.00, which it is not
	}
	return "alpha " + words.Fixed(value, 2)
}

func (p *picture) nameAlpha() {
	if !p.kind.Accumulates || p.lane.HasPlayer {
		return
	}
	value, ink := p.shownAlpha()
	text := canvas.Line{ink.Say(alphaFigure(value))}
	if p.kind.UsersOwn {
		text = p.givenAlpha()
	}
	if text == nil {
		return
	}
	for _, at := range [...]canvas.Label{
		{At: 1 + 2/p.PerUnit, Row: p.bricks, Align: canvas.Start},
		{At: 1 + 2/p.PerUnit, Row: p.marks, Align: canvas.Start},
		{At: p.Right(), Row: p.figures, Align: canvas.End},
		{At: 1 + 2/p.PerUnit, Row: p.track, Align: canvas.Start},
		{At: p.Left(), Row: p.axis, Align: canvas.Start, Slide: canvas.Anywhere},
		{At: p.Left(), Row: p.band + p.bandRows - 1, Align: canvas.Start, Slide: canvas.Anywhere},
	} {
		at.Part = scene.Alpha
		placed := p.Label(at, text)
		if placed || p.compared {
			return
		}
	}
}

// addResults sums a compared run up in one line.
func (p *picture) addResults() {
	l := p.lane
	panics, clamps := Counters(l, p.frame)
	if p.figures == None {
		p.nameAhead()
		p.Label(canvas.Label{At: p.Left(), Row: p.top, Align: canvas.Start, Slide: canvas.Anywhere}, panics)
		return
	}
	tally := l.LastRevealed(p.frame).Tally
	gone := tally.Dropped + tally.Clamped
	if !p.kind.CatchesUp && -tally.Lead > p.frame.FixedDelta {
		gone -= tally.Lead // it never makes that up
	}
	lost := canvas.Line{canvas.Quiet.Say("lost "), canvas.Plain.Say(words.Length(gone))}
	if p.kind.UsersOwn {
		panics = nil // its counter is the last figure. The gap keeps the two runs' figures in line.
	}
	x := p.Area.X
	// Each has a fixed width, so that the others keep still.
	for _, figure := range [...]struct {
		text  canvas.Line
		width int
		shown bool
	}{
		{canvas.Line{p.aheadFigure()}, 15, !l.Hides(scene.AheadFigure)},
		{panics, 11, !l.Hides(scene.Panicked)},
		{clamps, 11, !l.Hides(scene.CutOff)},
		{SpeedFigure(l, p.frame), 13, true},
		{lost, 0, !l.Hides(scene.Dropped)},
	} {
		if !figure.shown {
			continue
		}
		if figure.text != nil {
			p.Label(canvas.Label{At: p.Place(float64(x)), Row: p.figures, Align: canvas.Start}, figure.text)
		}
		x += figure.width
	}
}

// Followable is the fastest watch speed at which a label can go with the square.
const Followable = 0.25
