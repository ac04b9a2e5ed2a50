package diagram

import (
	"iter"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/words"
)

// frames yields the frames that have come, the newest first, each with the place
// to which its moment of real time has drifted.
func (p *picture) frames() iter.Seq2[*scene.Record, float64] {
	return func(yield func(*scene.Record, float64) bool) {
		newest, at := p.frame, p.counted
		if p.Beat.Stage == scene.Arriving && p.Beat.MovesLeft > 0 {
			newest = p.lane.Previous(newest) // this one has yet to come
		} else if p.Beat.Before(scene.Resting) {
			at = p.clock
		}
		for f := range p.lane.BackFrom(newest, scene.MostFramesBack) {
			if !yield(f, at) {
				return
			}
			if !f.Woke {
				at -= f.Gap.Seconds() * f.Drift()
			}
		}
	}
}

// markFrames leaves a mark for each frame, so that a hitch is a gap in them.
func (p *picture) markFrames() {
	if p.marks == None {
		return
	}
	left, taken, ink := p.Left(), p.Right(), canvas.Strong
	if name := canvas.Quiet.Line("frames"); p.Label(canvas.Label{At: left, Row: p.marks, Align: canvas.Start, Part: scene.FrameMark}, name) {
		left += float64(name.Width()+1) / p.PerUnit
	}
	for f, at := range p.frames() {
		if at < left {
			return
		}
		if (taken-at)*p.PerUnit < 1 {
			continue
		}
		p.Add(FrameMark(f, at, p.marks, ink))
		taken, ink = at, canvas.Quiet
	}
}

// FrameMark returns a frame's mark, which is a cross if it drew nothing.
func FrameMark(f *scene.Record, at float64, row int, ink canvas.Ink) canvas.Shape {
	mark := canvas.Shape{Form: canvas.Mark, From: at, Row: row, Ink: ink, Part: scene.FrameMark}
	if !f.Render {
		mark.Form = canvas.Cross
	}
	return mark
}

// nameHitch names a long wait, until the frame that ends it begins to hop.
func (p *picture) nameHitch() {
	gap := p.lane.Pending.Hitch
	if p.Beat.Stage != scene.Flowing {
		gap = p.frame.Hitch
	}
	if gap == 0 || p.Beat.Stage >= scene.Hopping {
		return
	}
	name := canvas.Strong.Say("hitch: ")
	if p.lane.Hides(scene.Panicked) {
		name.Text = "" // a lesson that has not come to the guards has not named it either
	}
	at := canvas.Label{At: p.Place(float64(p.Area.X + p.Area.W/2)), Row: (p.top + p.band - 1) / 2, Slide: canvas.Anywhere, Part: scene.PassingTime}
	p.Label(at, canvas.Line{name, canvas.Plain.Say("no frame for " + words.Length(gap))})
}
