package diagram

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/words"
)

// Followable is the fastest watch speed at which the eye can follow a label that moves.
const Followable = 0.25

// inTime converts steps to game time, at the step rate in effect at the moment shown.
func (p *picture) inTime(steps float64) time.Duration {
	s := p.frame.Settings
	if p.Beat.Stage == scene.Flowing && p.kind.FollowsDisplay {
		s = &p.lane.Pending.Settings
	}
	if p.kind.ScalesSteps {
		steps *= s.TimeScale
	}
	return time.Duration(math.Round(max(-1e9, min(steps/s.StepRate, 1e9)) * float64(time.Second)))
}

// nameLeftover gives the bar's length. It starts at a fixed column, so that only its figure changes.
func (p *picture) nameLeftover() {
	name, gap := "leftover ", p.inTime(p.kind.Clock()-p.At)
	switch {
	case !p.kind.Accumulates && gap >= 0:
		name = "late "
	case !p.kind.Accumulates, !p.frame.Source.KnowsRules() && p.ahead > p.kind.Clock():
		name, gap = "early ", -gap
	}
	at := canvas.Label{At: p.Place(float64(ClockColumn(p.Area) + 2)), Row: p.bricks, Align: canvas.Start, Part: scene.Leftover}
	if p.figures != None {
		at = p.leftmost(p.figures, scene.Leftover)
	}
	figure := canvas.Leftover.Line(words.SteadyLength(max(0, gap)))
	p.Label(at, canvas.Cat(canvas.Quiet.Line(name), figure), figure)
}

// markFrame shows the moment at which a frame comes, where each can be seen. It
// stands where that frame's count of the leftover ends.
func (p *picture) markFrame() {
	l, f, at := p.lane, p.frame, p.ring
	eachIsSeen := p.kind.FollowsDisplay && l.Watch <= Followable && 2*l.UsualGap() >= l.MinCaptionTime
	if !eachIsSeen || l.Pending.Hitch > 0 || !p.frameJustCame() {
		return
	}
	if !f.Notable() && p.kind.Accumulates && !l.Past {
		at = 1 - LeftoverSteps(f)
	}
	p.Label(canvas.Label{At: at, Row: p.marks, Slide: 4, Part: scene.FrameMark}, canvas.Inverse.Line(" frame "))
}

// frameJustCame holds only briefly, so that the marks of two frames do not run together.
func (p *picture) frameJustCame() bool {
	switch l, f, beat := p.lane, p.frame, p.Beat; {
	case f.Notable():
		return beat.Stage == scene.Counting // its other beats tell of it
	case beat.Stage == scene.Hopping:
		return l.Past || beat.Hop <= 1 && beat.Left >= 0.5
	case beat.Stage == scene.Flowing:
		hopWasPlayed := f.LoopSteps() > 0 && l.Watch > 0 && scene.OrdinaryHop(f, l.Watch) > 0
		return !hopWasPlayed && 2*(l.Now-f.Time) <= l.UsualGap()
	default:
		return beat.Stage > scene.Arriving && beat.Stage <= scene.Resting
	}
}

// nameAlpha tries the places from beside the bar outwards. A comparison has room for only the first.
func (p *picture) nameAlpha() {
	if !p.kind.Accumulates || p.lane.HasPlayer {
		return
	}
	text := p.shownAlpha()
	for _, at := range [...]canvas.Label{
		p.besideClock(p.bricks, scene.Alpha),
		p.besideClock(p.marks, scene.Alpha),
		{At: p.Right(), Row: p.figures, Align: canvas.End, Part: scene.Alpha},
		p.besideClock(p.track, scene.Alpha),
		p.leftmost(p.axis, scene.Alpha),
		p.leftmost(p.band+p.bandRows-1, scene.Alpha),
	} {
		if text == nil || p.Label(at, text) || p.compared {
			return
		}
	}
}

// shownAlpha returns alpha's figure, or nil if it is not known. Until a frame's
// steps are done it has none, so that of the frame before is shown, faintly.
func (p *picture) shownAlpha() canvas.Line {
	f, beat := p.frame, p.Beat
	if !f.Source.KnowsRules() { // then alpha is seen only in a draw
		back, ink := 0, canvas.Leftover
		if beat.Before(scene.Dropping) {
			back, ink = 1, canvas.Faint
		}
		if drawn, _ := p.lane.LastRender(back); drawn != nil && drawn.KnowsAlpha() {
			return AlphaLine(drawn, ink)
		}
		return nil
	}
	stepping := beat.Before(scene.Hopping) || beat.Stage == scene.Hopping && (beat.Hop < f.Owed || beat.Left > 0)
	if beat.Before(scene.Counting) || stepping && f.Owed > 0 {
		return canvas.Faint.Line(alphaFigure(p.carriedSteps(f.Carried)))
	}
	return AlphaLine(f, canvas.Leftover)
}

// AlphaLine gives a frame's alpha in an ink, or as an alarm if it is wrong.
func AlphaLine(f *scene.Record, ink canvas.Ink) canvas.Line {
	switch {
	case !wrongAlpha(&f.Frame):
		return ink.Line(alphaFigure(f.Alpha))
	case math.Abs(f.Alpha) < 9.995:
		return canvas.Alarm.Line(alphaFigure(f.Alpha) + "!")
	}
	return canvas.Alarm.Line("alpha " + words.Fixed(f.Alpha, 0) + "!")
}

func alphaFigure(alpha float64) string {
	if alpha < 1 {
		alpha = min(alpha, 0.99) // not 1.00, which it is not
	}
	return "alpha " + words.Fixed(alpha, 2)
}
