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

// keepsStill reports frames that come and go too fast for figures to be read as
// they move with the ring. They then stand under the white bar.
func (p *picture) keepsStill() bool {
	const readable = 0.5 // steps, in the time that a short caption takes
	playsOut := p.frame.Notable() && p.Beat.Stage != scene.Flowing || p.lane.Pending.Hitch > 0
	return !playsOut && p.lane.Drift()*p.lane.MinCaptionTime.Seconds() > readable
}

// nameLeftover gives the length of the solid bar: before it, or else as near to its end as there is room.
func (p *picture) nameLeftover() {
	f, steps, end := p.frame, p.counted-p.kept, p.counted
	if p.keepsStill() && p.figures != None {
		end = -1 / p.PerUnit
	} else if p.keepsStill() { // the white bar's own name is there
		end = p.clock
	}
	if p.kind.ScalesSteps {
		steps *= f.Settings.TimeScale
	}
	name, length := "leftover ", time.Duration(math.Round(max(-1e9, min(steps/f.Settings.StepRate, 1e9))*float64(time.Second)))
	switch none := math.Abs(steps) < 0.005; {
	case p.bricks == None, none && !p.kind.Accumulates:
		return
	case steps < 0 && !none && !p.kind.Smooths:
		name, length = "early ", -length
	case !p.kind.Accumulates:
		name = "late "
	case !f.Source.KnowsRules() && leavesStepsOwed(&f.Frame):
		name = "unspent " // it is only inferred, and the loop may have thrown its own away
	}
	text := canvas.Line{canvas.Quiet.Say(name), canvas.Leftover.Say(words.SteadyLength(max(0, length)))}
	if p.Beat.Left > 0 && !p.spending() {
		text = text[:1] // in the middle of a move, the bar's length is no value that the loop ever held
	}
	before := canvas.Label{At: min(p.ring, p.clock) - 1.5/p.PerUnit, Row: p.brickText, Align: canvas.End, Part: scene.Leftover}
	if p.keepsStill() || !p.Label(before, text) {
		p.labelInAny(canvas.Label{At: end, Align: canvas.End, Slide: canvas.Anywhere, Part: scene.Leftover}, text, p.figures, p.marks, p.axis, p.top)
	}
}

// longWait is how many bricks of hatching are more than a frame's usual wait.
const longWait = 1.25

// nameWait names the hatching: under it once the wait is long, and until then in a key that stands still.
func (p *picture) nameWait() {
	from, least, waited := max(p.counted, p.Left()), longWait, p.lane.Now-p.frame.Time
	if p.lane.Printed {
		least = 1 / p.PerUnit // no click can ask what it is
	} else {
		waited = waited.Round(time.Millisecond) // a decimal would only flicker
	}
	swatch := canvas.Leftover.Say("▒ ")
	switch {
	case p.keepsStill():
	case p.clock-from > least && !p.Beat.Before(scene.Resting):
		since := words.Length(waited) + " since the last frame"
		at := canvas.Label{At: (from + p.clock) / 2, Row: p.figures, Slide: 24, Part: scene.TimeSince}
		p.Label(at, canvas.Line{swatch, canvas.Quiet.Say(since + ", not yet counted")}, canvas.Line{swatch, canvas.Quiet.Say(since)},
			canvas.Line{swatch, canvas.Quiet.Say("not yet counted")})
	case p.kind.FollowsDisplay && p.kind.Accumulates && p.bricks != None && p.marks != None && !p.lane.Printed:
		at := canvas.Label{At: p.clock + 6/p.PerUnit, Row: p.band, Align: canvas.Start, Part: scene.TimeSince} // clear of the ring
		p.Label(at, canvas.Line{swatch, canvas.Quiet.Say("since last frame")})
	}
}

// nameAlpha writes under the brick that is filling, whose solid share it is. A
// frame has none until its steps are done, and in a hitch nothing is drawn with it.
func (p *picture) nameAlpha() {
	f := p.frame
	settled := math.Abs(p.counted-p.kept-keptSteps(f)) < scene.NearlyWhole && !p.Beat.Before(scene.Counting)
	if !settled || !f.KnowsAlpha() || p.lane.Pending.Hitch > 0 {
		return
	}
	at, alpha := canvas.Label{At: max(p.ring, p.kept), Row: p.figures, Align: canvas.Start, Part: scene.Alpha}, AlphaLine(f)
	if p.keepsStill() {
		at.At = 0
	} else if p.clock-p.counted <= longWait && f.FixedDelta >= time.Millisecond && math.Abs(f.InSteps(f.Leftover)-f.Alpha) < scene.NearlyWhole {
		// Where there is room, it has its division, in the colours of the two figures.
		leftover, step := words.Fixed(words.Ms(f.Leftover), 1), words.Number(words.Ms(f.FixedDelta), 1)
		if p.Label(at, append(alpha, canvas.Leftover.Say(" = "+leftover+" / "), canvas.Step.Say(step))) {
			return
		}
	}
	if at.Slide = canvas.Anywhere; !p.Label(at, alpha) {
		p.labelInAny(p.besideClock(0, scene.Alpha), alpha, p.bricks, p.marks, p.band+p.bandRows-1, p.band)
	}
}

// AlphaLine gives a frame's alpha, as an alarm if it is wrong.
func AlphaLine(f *scene.Record) canvas.Line {
	if wrongAlpha(&f.Frame) {
		return canvas.Alarm.Line("alpha " + words.Fixed(f.Alpha, 2) + "!")
	}
	alpha := f.Alpha
	if alpha < 1 {
		alpha = min(alpha, 0.99) // not 1.00, which it is not
	}
	return canvas.Leftover.Line("alpha " + words.Fixed(alpha, 2))
}
