package diagram

import (
	"cmp"
	"strings"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/words"
)

// addChips puts badges such as PANIC and PAUSED in the top corners.
func (p *picture) addChips() {
	l, f := p.lane, p.frame
	p.addEventChips()
	if l.Frozen != "" {
		p.addChip(canvas.AlarmChip, "FROZEN", 0)
	}
	state := func(on bool, name string) {
		if on {
			p.addChip(canvas.Inverse, name, 0)
		}
	}
	state(l.Overloaded() && l.Frozen == "" && !l.Hides(scene.Panicked), "OVERLOAD")
	state(l.Pending.Paused, "PAUSED")
	state(l.Pending.Asleep && l.Now+l.MinCaptionTime >= f.End(), "ASLEEP")
	// A loop that follows the display has its skipped draws in its frames' marks.
	state(!p.kind.FollowsDisplay && !f.Render && (f.Behind || 2*f.Gap >= l.MinCaptionTime), "NOT DRAWN")
	state(f.Halved, "HALF RATE")
	if f.Chores > 0 {
		state(true, strings.ToUpper(words.Count(f.Chores, "chore")))
	}
}

// addEventChips names what the guards did to the frame that the caption tells of.
func (p *picture) addEventChips() {
	f := cmp.Or(p.lane.CaptionFrame, p.frame)
	// A badge waits until the picture has come to its stage, so as not to give it
	// away. In an overload, it would only blink.
	reached := func(stage scene.Stage) bool {
		return f.Index < p.frame.Index || p.lane.Overloaded() || !p.Beat.Before(stage)
	}
	switch {
	case !f.LostTime() || !f.Notable() && !p.lane.Past || !reached(scene.LossStage(&f.Frame)):
	case !f.Panicked:
		p.addChip(canvas.AlarmChip, "▲ LOST TIME", scene.LostTime)
	case p.lane.LimitAssumed:
		p.addChip(canvas.Inverse, "PREDICTED if steps are limited", scene.Dropped)
	default:
		p.addChip(canvas.AlarmChip, "▲ PANIC", scene.Panicked)
	}
	switch {
	case !f.Clamped || !reached(scene.Cutting):
	case f.CoolingDown():
		p.addChip(canvas.ClampChip, "■ COOL-DOWN", scene.CutOff)
	default:
		p.addChip(canvas.ClampChip, "■ CLAMP", scene.CutOff)
	}
}

// addChip adds a badge. A loss goes on the right, where it happens.
func (p *picture) addChip(ink canvas.Ink, name string, what canvas.Part) {
	at := p.leftmost(p.top, what)
	if what != 0 && what != scene.CutOff {
		at.At, at.Align = p.Right(), canvas.End
	}
	// The ring may be in the way, so lower rows are tried too.
	p.labelInAny(at, ink.Line(" "+name+" "), p.top, p.top+1, p.top+2)
}
