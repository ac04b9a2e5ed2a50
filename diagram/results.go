package diagram

import (
	"strconv"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// Letter returns "A " or "B " in a comparison, and otherwise nothing.
func Letter(l *scene.Lane) canvas.Span {
	if l.Label == "" {
		return canvas.Span{}
	}
	return canvas.Strong.Say(l.Label[:1] + " ")
}

// addHeading names a compared run, and sums it up.
func (p *picture) addHeading() {
	l, f := p.lane, p.frame
	panics, clamps := Counters(l)
	tally := &l.LastRevealed().Tally
	lost := tally.Dropped + tally.Clamped
	if !p.kind.CatchesUp && -tally.Lead > f.FixedDelta {
		lost -= tally.Lead // it never makes that up
	}
	if clamps == nil {
		panics = nil // the one counter is of time lost, which comes last
	}
	// Each has a least width, so that the others keep still.
	add := func(figure canvas.Line, width int, what canvas.Part) {
		if figure != nil {
			p.Label(p.leftmost(p.heading, what), canvas.Pad(figure, width))
		}
	}
	add(canvas.Strong.Line(l.Label), 21, 0)
	add(panics, 9, scene.Panicked)
	add(clamps, 9, scene.CutOff)
	add(SpeedFigure(l), 11, 0)
	add(canvas.Line{canvas.Quiet.Say("lost "), canvas.Plain.Say(words.Length(lost))}, 0, scene.LostTime)
}

// Counters returns the counts of both guards, as far as the picture has shown
// them. Where the guards cannot be seen, there is only the time lost.
func Counters(l *scene.Lane) (panics, clamps canvas.Line) {
	f := l.Shown()
	shownBy := func(stage scene.Stage) *sim.Tally {
		if l.Beat.Before(stage) {
			return &l.LastRevealed().Tally
		}
		return &f.Tally
	}
	lost := shownBy(scene.LossStage(&f.Frame))
	switch {
	case l.Hides(scene.Panicked):
		return nil, nil
	case f.Source.KnowsRules():
		return canvas.Line{Counter("panics ", lost.Panics, canvas.Alarm)}, canvas.Line{Counter("clamps ", shownBy(scene.Cutting).Clamps, canvas.Clamp)}
	case lost.Dropped < time.Millisecond/2:
		return canvas.Quiet.Line("lost 0 ms"), nil
	}
	return canvas.Alarm.Line("lost " + words.Length(lost.Dropped.Round(time.Millisecond))), nil
}

// Counter writes a count of faults, which is lit once there are any.
func Counter(name string, n int, lit canvas.Ink) canvas.Span {
	if n == 0 {
		lit = canvas.Quiet
	}
	return lit.Say(name + strconv.Itoa(n))
}
