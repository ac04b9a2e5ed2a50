package diagram

import (
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// Trail is where the ring is, and the moves that brought it there.
type Trail struct {
	// Moves begin with the last earlier frame that jumped. They are whole,
	// though the ring may be only part of the way along the last.
	Moves []scene.Move
	Beat  scene.Beat
	// At is in steps ahead, and Lift how high on its arc the ring is, from 0 to 1.
	At, Lift float64
}

// TrailOf works out the ring's place and moves at the moment that the lane shows.
func TrailOf(l *scene.Lane) Trail {
	f, back := l.Shown(), 0
	for earlier := range l.BackFrom(l.Previous(f), scene.MostFramesBack) {
		if back++; earlier.LoopSteps() > 0 || earlier.Clamped {
			break
		}
	}
	t := Trail{Moves: l.MovesBetween(back, 0), Beat: l.Beat}
	first := slices.IndexFunc(t.Moves, func(m scene.Move) bool { return m.Frame == f })
	if t.Beat.Stage == scene.Flowing {
		t.stopAtTime(first, l)
	} else {
		t.stopAtBeat(first)
	}
	return t
}

// stopAtBeat ends the trail within the frame shown, whose moves begin at first.
func (t *Trail) stopAtBeat(first int) {
	end := first
	for end < len(t.Moves) && scene.StageOf[t.Moves[end].Type] <= t.Beat.Stage {
		end++
	}
	end = max(first, end-t.Beat.MovesLeft)
	t.At, t.Moves = t.Moves[first].From, t.Moves[:end]
	if end == first {
		return
	}
	m := t.Moves[end-1]
	across, up := canvas.OnArc(1 - t.Beat.Left)
	switch {
	case scene.StageOf[m.Type] != t.Beat.Stage:
		t.At = m.To
	case t.Beat.Stage == scene.Arriving:
		t.At = m.To + float64(m.Frame.Rollback)*(1-across)
	case t.Beat.Stage == scene.Hopping:
		t.At, t.Lift = max(m.From, m.From+m.HopLength()*(float64(t.Beat.Hop-1)+across)), up
	default:
		from := visibleStart(m)
		t.At = from + (m.To-from)*across
	}
}

// visibleStart returns where the ring is seen to begin a move. A gap can be far
// longer than the axis, and most of the move would then be out of sight.
func visibleStart(m scene.Move) float64 {
	from := m.To - scene.LongestCut*(1-m.To)
	switch m.Type {
	case sim.MoveDrop, sim.MoveSmooth:
		return m.From
	case sim.MoveLose:
		from = min(from, -m.Frame.InSteps(scene.UsualOwed))
	}
	return max(m.From, from)
}

// stopAtTime ends the trail at the lane's time, in the frame's work or in the wait after it.
func (t *Trail) stopAtTime(first int, l *scene.Lane) {
	f := l.Shown()
	left := max(0, l.Now-f.Time)
	for i, m := range t.Moves[first:] {
		t.At = m.To
		if scene.StageOf[m.Type] < scene.Working {
			continue
		}
		if left < m.Lasts {
			t.At, t.Moves = m.From+(m.To-m.From)*float64(left)/float64(m.Lasts), t.Moves[:first+i+1]
			return
		}
		left -= m.Lasts
	}
	if l.Pending.Asleep {
		return
	}
	EachWait(l, left, func(kind sim.MoveType, lasts time.Duration) {
		wait := sim.Move{Type: kind, From: t.At, To: t.At - lasts.Seconds()*l.Drift(), Lasts: lasts}
		if kind == sim.MoveSleep {
			wait.To = max(wait.To, min(t.At, 0))
		}
		t.At, t.Moves = wait.To, append(t.Moves, scene.Move{Move: wait, Frame: f})
	})
}

// EachWait splits the time since a frame's work into the moves that the next frame will record.
func EachWait(l *scene.Lane, waited time.Duration, do func(sim.MoveType, time.Duration)) {
	p := &l.Pending
	take := func(kind sim.MoveType, most time.Duration) {
		if lasts := min(waited, most); lasts > 0 {
			do(kind, lasts)
			waited -= lasts
		}
	}
	if l.Shown().Kind().FollowsDisplay {
		take(sim.MoveLimit, p.Limited)
		take(sim.MoveOversleep, p.Overslept)
		if p.Settings.VariableRefresh && p.Settings.VSync && p.Hitch == 0 {
			take(sim.MoveRefresh, waited)
		}
	} else if l.Now >= p.Begins {
		take(sim.MoveSleep, waited-max(0, min(p.Overslept, l.Now-p.Due+p.Overslept)))
		take(sim.MoveOversleep, waited)
	}
	take(sim.MoveWait, waited)
}

// LastJump returns the index of the latest jump, or −1.
func (t *Trail) LastJump() int {
	i := len(t.Moves) - 1
	for i >= 0 && !scene.IsJump(t.Moves[i].Move) {
		i--
	}
	return i
}

// IsMaking reports whether the ring is making a move of that kind, or has just made one.
func (t *Trail) IsMaking(kind sim.MoveType) bool {
	return len(t.Moves) > 0 && t.Moves[len(t.Moves)-1].Type == kind && t.Stage() == scene.StageOf[kind]
}

// Stage returns what the ring is doing.
func (t *Trail) Stage() scene.Stage {
	if t.Beat.Stage != scene.Flowing || len(t.Moves) == 0 {
		return t.Beat.Stage
	}
	return scene.StageOf[t.Moves[len(t.Moves)-1].Type]
}
