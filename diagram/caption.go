package diagram

import (
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

func (c *Canvas) status(r Rect, l *Lane, f *Record) {
	t := c.text(plain)
	if l.ClampLit {
		t.in(clampChip).add(" ◆ CLAMP ").in(plain).add(" ")
	}
	if l.PanicLit {
		t.in(alarmChip).add(" ▲ PANIC ")
	}
	room := c.putRight(r.right(), r.Y, t) - 1 - r.X

	t = c.text(inverse)
	if l.Label != "" {
		t.add(" ").add(l.Label).add(" ").in(plain).add(" ")
	}
	start, at := t.width(), c.trail.at
	mark := t.in(plain).add("ahead ").in(game).signed(at, 2).in(plain).width()
	t.add(" steps")
	mark = t.fit(mark, room)
	t.add(" (").signed(at*1000/f.Settings.StepRate, decimalsFor(f.FixedDelta)).add(" ms)")
	if mark = t.fit(mark, room); l.Frozen == "" {
		c.caption(t.add("  ").pad(start+31), l, f)
		t.fit(mark, room)
	}
	c.put(r.X, r.Y, t.cut(room))
}

func (c *Canvas) caption(t *text, l *Lane, f *Record) {
	now, p := c.trail.now, &l.Pending
	switch {
	case l.Past:
		summarise(t, &f.Frame)
	case p.Asleep && l.Now+l.Glimpse >= f.End():
		t.in(clamp).add("ASLEEP: no frames until input (i)")
	case c.trail.hop > 0 && f.Steps > 1:
		t.in(step).add("step ").int(c.trail.hop).add(" of ").int(f.Steps)
	case isJump(now):
		describe(t, now, &f.Frame)
	case p.Hitch > 0 && !isWork(now):
		t.in(strong).add("hitch: no frame for ").time(p.Hitch)
	case f.Paused:
		t.in(clamp).add("PAUSED: frames come, game time doesn't")
	case now.Kind != sim.MoveWait && now.Lasts >= l.Glimpse:
		describe(t, now, &f.Frame)
	case f.Behind:
		t.add("behind: stepping without drawing")
	case f.Settings.Loop == sim.Ahead:
		t.add("sleep, step, draw if ahead")
	default:
		t.add("waiting for the next frame")
	}
}

// describe is the caption of one move.
func describe(t *text, m sim.Move, f *sim.Frame) {
	t.in(looks[m.Kind].ink)
	switch m.Kind {
	case sim.MoveRollback:
		t.add("rollback: the game goes back ").count(f.Rollback, "step")
	case sim.MoveWait:
		if f.Hitch > 0 {
			t.add("hitch: no frame for ").time(f.Gap)
		} else {
			t.add("wait ").time(m.Lasts).add(" for the frame")
		}
	case sim.MoveSleep:
		if t.add("sleep ").time(m.Lasts); f.Woke {
			t.add(", which is skipped")
		} else if f.Scale() > 0 {
			t.add(", until ahead is 0")
		}
	case sim.MoveClamp:
		t.add("clamp: ").time(f.ClampedOff()).add(" is cut off")
	case sim.MoveStep:
		describeSteps(t, m, f)
	case sim.MoveDrop:
		t.add("drop: ").time(f.Dropped).add(" is never run")
	case sim.MoveWork:
		t.add("running ").count(f.Steps, "step").add(" takes ").time(m.Lasts)
	case sim.MoveDraw:
		t.add("draw, which takes ").time(m.Lasts)
	case sim.MoveSkip:
		t.add("draw skipped: ").add(whySkipped(f))
	case sim.MoveChores:
		t.count(f.Chores, "chore").add(" in ").time(m.Lasts)
	}
}

func describeSteps(t *text, m sim.Move, f *sim.Frame) {
	switch {
	case f.Settings.Loop == sim.Variable:
		t.add("update")
	case m.Count > 1:
		t.count(m.Count, "step")
	default:
		t.add("step")
	}
	t.add(": the game gains ").time(f.Stepped / time.Duration(f.Steps) * time.Duration(m.Count))
}

func whySkipped(f *sim.Frame) string {
	switch {
	case f.Behind:
		return "still behind"
	case f.Halved:
		return "half rate"
	}
	return "render cap"
}

func summarise(t *text, f *sim.Frame) {
	if f.Paused {
		t.add("paused, ")
	}
	if t.add("ran ").count(f.Steps, "step"); f.Render {
		t.add(", then drew")
	} else {
		t.add(", draw skipped")
	}
}
