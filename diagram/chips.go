package diagram

import (
	"strings"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/words"
)

// addChips puts badges such as PANIC and PAUSED in the top corners.
func (p *picture) addChips() {
	l, f := p.lane, p.frame
	if l.PanicLit {
		p.addLossChip()
	}
	if l.ClampLit && (!f.Clamped || !p.Beat.Before(scene.Cutting)) {
		p.addClampChip()
	}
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
	state(f.Halved, "HALF RATE")
	if f.Chores > 0 {
		state(true, strings.ToUpper(words.Count(f.Chores, "chore")))
	}
}

// addLossChip waits until the picture has come to the loss, so as not to give it away.
func (p *picture) addLossChip() {
	f := p.frame
	everyFrameLoses := f.Panicked && p.lane.Overloaded()
	switch {
	case f.Notable() && f.LostTime() && p.Beat.Before(scene.LossStage(&f.Frame)) && !everyFrameLoses:
	case !f.Source.KnowsRules():
		p.addChip(canvas.AlarmChip, "▲ LOST TIME", scene.LostTime)
	case p.lane.LimitAssumed:
		p.addChip(canvas.Inverse, "PREDICTED if steps are limited", scene.Dropped)
	default:
		p.addChip(canvas.AlarmChip, "▲ PANIC", scene.Panicked)
	}
}

func (p *picture) addClampChip() {
	f, name := p.frame, "■ CLAMP"
	// The chip stays lit for a while, and keeps the name of the frame that lit it.
	for back := 1; p.kind.CoolsDown && f != nil && !f.Clamped && back < scene.MostFramesBack; back++ {
		f = p.lane.History.Back(back)
	}
	if f != nil && f.Clamped && f.CoolingDown() {
		name = "■ COOL-DOWN"
	}
	p.addChip(canvas.ClampChip, name, scene.CutOff)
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
