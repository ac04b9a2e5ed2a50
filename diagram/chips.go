package diagram

import (
	"cmp"
	"strconv"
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
		p.addChip(canvas.AlarmChip, "FROZEN", "", 0)
	}
	state := func(on bool, name string) {
		if on {
			p.addChip(canvas.Inverse, name, "", 0)
		}
	}
	state(l.Overloaded() && l.Frozen == "" && !l.Hides(scene.Panicked), "OVERLOAD")
	state(l.Pending.Paused, "PAUSED")
	state(l.Pending.Asleep && l.Now+l.MinCaptionTime >= f.End(), "ASLEEP")
	state(f.Halved, "HALF RATE")
	if f.Chores > 0 {
		note := ""
		if f.ChoresLeft > 0 {
			note = strconv.Itoa(f.ChoresLeft) + " to do"
		}
		p.addChip(canvas.Inverse, strings.ToUpper(words.Count(f.Chores, "chore")), note, 0)
	}
}

// addLossChip waits until the picture has come to the loss, so as not to give it away.
func (p *picture) addLossChip() {
	f, limit := p.frame, ""
	if f.Panicked {
		limit = "only " + strconv.Itoa(f.LoopSteps()) + " steps may run"
	}
	everyFrameLoses := f.Panicked && p.lane.Overloaded()
	switch {
	case f.Notable() && f.LostTime() && p.Beat.Before(scene.LossStage(&f.Frame)) && !everyFrameLoses:
	case !f.Source.KnowsRules():
		p.addChip(canvas.AlarmChip, "▲ LOST TIME", "", scene.LostTime)
	case p.lane.LimitAssumed:
		p.addChip(canvas.Inverse, "PREDICTED", "if "+cmp.Or(limit, "steps are limited"), scene.Dropped)
	default:
		p.addChip(canvas.AlarmChip, "▲ PANIC", limit, scene.Panicked)
	}
}

func (p *picture) addClampChip() {
	f, name, note := p.frame, "■ CLAMP", ""
	if f.Clamped && p.kind.CoolsDown && !f.CoolingDown() {
		note = "a long frame is skipped"
	} else if f.Clamped {
		note = "a frame may count " + words.Length(keptByClamp(&f.Frame))
	}
	// The chip stays lit for a while, and keeps the name of the frame that lit it.
	for back := 1; p.kind.CoolsDown && f != nil && !f.Clamped && back < scene.MostFramesBack; back++ {
		f = p.lane.History.Back(back)
	}
	if f != nil && f.Clamped && f.CoolingDown() {
		name = "■ COOL-DOWN"
	}
	p.addChip(canvas.ClampChip, name, note, scene.CutOff)
}

// addChip adds a badge, with its note where there is room. A loss goes on the right, where it happens.
func (p *picture) addChip(ink canvas.Ink, name, note string, what canvas.Part) {
	at, sky := p.leftmost(p.top, what), p.band-p.top
	if sky >= 5 {
		at.Row++
	}
	if what == scene.Panicked || what == scene.LostTime {
		at.At, at.Align = p.Right(), canvas.End
	}
	badge := ink.Line(" " + name + " ")
	noted := badge
	if ground, _ := ink.Chip(); note != "" && p.Area.W >= 70 && sky >= 4 && !p.compared {
		noted = canvas.Cat(badge, ground.Line(" "+note))
	}
	// The ring may be in the way, so lower rows are tried too.
	for at.Row <= p.track && !p.Label(at, noted, badge) {
		at.Row++
	}
}
