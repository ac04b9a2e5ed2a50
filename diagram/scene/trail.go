package scene

import (
	"iter"
	"time"

	"github.com/hitchlab/hitchlab/diagram/canvas"
	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	// LongestTrail bounds the look back for the last hop, in frames.
	LongestTrail = 200
	// longestCatchUp bounds the cycles of one catching-up that are drawn.
	longestCatchUp = 40
	// mostMoves holds a frame's moves, so that listing them allocates nothing.
	mostMoves = 14
)

// StageOf says in which stage of its frame each move is made.
var StageOf = [...]Stage{
	sim.MoveRollback: Arriving, sim.MoveWait: Arriving, sim.MoveSleep: Arriving,
	sim.MoveClamp: Cutting, sim.MoveStep: Hopping, sim.MoveDrop: Dropping,
	sim.MoveWork: Working, sim.MoveDraw: Drawing, sim.MoveSkip: Drawing, sim.MoveChores: DoingChores,
	sim.MoveLimit: Arriving, sim.MoveOversleep: Arriving, sim.MoveRefresh: Arriving,
	sim.MoveSmooth: Cutting, sim.MoveStall: Working, sim.MoveLose: Cutting,
}

// IsJump reports a move that carries the ring right, or that smooths it either way.
func IsJump(m sim.Move) bool {
	return m.Kind >= sim.MoveClamp && m.Kind <= sim.MoveDrop && m.To > m.From || m.Kind == sim.MoveSmooth || m.Kind == sim.MoveLose
}

func jumped(f *Record) bool { return f.LoopSteps() > 0 || f.Clamped }

// Move is a move, with the frame that made it.
type Move struct {
	sim.Move
	Frame *Record
}

// Trail is where the ring is, and the moves that brought it there.
type Trail struct {
	// Moves are whole, though the ring may be only part of the way along the last.
	Moves []Move
	Beat  Beat
	// At is in steps ahead, and lift how high on its arc the ring is, from 0 to 1.
	At, Lift float64
}

// Follow works out the ring's place and moves at the moment that the lane shows.
func (t *Trail) Follow(l *Lane) {
	f := l.History.Back(0)
	own := t.gather(l.History)
	t.Beat, t.Lift = l.Beat, 0
	if t.Beat.Stage == Flowing {
		t.stopAtTime(own, l, f)
	} else {
		t.stopAtBeat(own, f)
	}
}

// gather collects the moves from the last earlier frame that jumped, up to the
// frame shown. It returns the index of that frame's first move.
func (t *Trail) gather(h History) (own int) {
	first := 0
	for first < LongestTrail && h.Back(first+1) != nil && (first == 0 || !jumped(h.Back(first))) {
		first++
	}
	first = CatchUpStart(h, first)
	t.Moves = t.Moves[:0]
	for n := first; n >= 0; n-- {
		own = len(t.Moves)
		for m := range MovesOf(h.Back(n)) {
			t.Moves = append(t.Moves, m)
		}
	}
	return own
}

// CatchUpStart returns the first cycle of the catching-up that a frame ended.
func CatchUpStart(h History, back int) int {
	first := back
	for first < back+longestCatchUp && h.Back(first+1) != nil && h.Back(first+1).Behind {
		first++
	}
	return first
}

// EachMove yields a frame's moves, after those of the catching-up that it ended.
func (l *Lane) EachMove(back int, do func(Move)) {
	for n := CatchUpStart(l.History, back); n >= back && l.History.Back(n) != nil; n-- {
		for m := range MovesOf(l.History.Back(n)) {
			do(m)
		}
	}
}

// MovesOf yields a frame's moves in order.
func MovesOf(f *Record) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		var buffer [mostMoves]sim.Move
		for _, m := range f.AppendMoves(buffer[:0]) {
			if !yield(Move{m, f}) {
				return
			}
		}
	}
}

func (t *Trail) stopAtBeat(own int, f *Record) {
	t.At = t.Moves[own].From
	end := own
	for end < len(t.Moves) && StageOf[t.Moves[end].Kind] <= t.Beat.Stage {
		end++
	}
	end = max(own, end-t.Beat.MovesLeft)
	if end > own {
		t.At = t.Moves[end-1].To
	}
	t.Moves = t.Moves[:end]
	if end == own || StageOf[t.Moves[end-1].Kind] != t.Beat.Stage {
		return
	}
	m := t.Moves[end-1]
	across, up := canvas.OnArc(1 - t.Beat.Left)
	switch t.Beat.Stage {
	case Arriving:
		t.At += float64(f.Rollback) * (1 - across)
	case Hopping:
		t.At, t.Lift = m.From+m.HopLength()*(float64(t.Beat.Hop-1)+across), up
		t.At = max(t.At, m.From)
	default:
		// A gap can be far longer than the axis, and the move must be seen.
		from := max(m.From, m.To-longestCut*(1-m.To))
		if t.Beat.Stage == Dropping || m.Kind == sim.MoveSmooth {
			from = m.From
		}
		if m.Kind == sim.MoveLose {
			from = max(m.From, min(from, -f.InSteps(usualOwed)))
		}
		t.At = from + (m.To-from)*across
	}
}

func (m Move) HopLength() float64 { return (m.To - m.From) / float64(max(1, m.Frame.LoopSteps())) }

// stopAtTime ends the trail at the lane's time, in the frame's work or in the wait after it.
func (t *Trail) stopAtTime(own int, l *Lane, f *Record) {
	left := max(0, l.Now-f.Time)
	for i := own; i < len(t.Moves); i++ {
		m := t.Moves[i]
		t.At = m.To
		if StageOf[m.Kind] < Working {
			continue
		}
		if left < m.Lasts {
			t.At, t.Moves = m.From+(m.To-m.From)*float64(left)/float64(m.Lasts), t.Moves[:i+1]
			return
		}
		left -= m.Lasts
	}
	if left == 0 || l.Pending.Asleep {
		return
	}
	l.EachWait(f, left, func(kind sim.MoveKind, lasts time.Duration) {
		wait := sim.Move{Kind: kind, From: t.At, To: t.At - lasts.Seconds()*l.Drift(f), Lasts: lasts}
		if kind == sim.MoveSleep {
			wait.To = max(wait.To, min(t.At, 0))
		}
		t.At, t.Moves = wait.To, append(t.Moves, Move{wait, f})
	})
}

// EachWait splits the time since a frame's work into the moves that the next frame will record.
func (l *Lane) EachWait(f *Record, waited time.Duration, do func(sim.MoveKind, time.Duration)) {
	p := &l.Pending
	take := func(kind sim.MoveKind, most time.Duration) {
		if lasts := min(waited, most); lasts > 0 {
			do(kind, lasts)
			waited -= lasts
		}
	}
	if f.Kind().FollowsDisplay {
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

// Drift returns the steps a second by which the ring falls behind while the
// loop waits. The next frame will count all that time at the settings that it
// finds, but a loop that sleeps has already set its alarm.
func (l *Lane) Drift(f *Record) float64 {
	switch p := &l.Pending; {
	case !f.Kind().FollowsDisplay:
		return f.Drift()
	case p.Paused || p.Asleep:
		return 0
	default:
		return p.Settings.StepsPerSecond()
	}
}

// LastJump returns the index of the latest jump, or −1.
func (t *Trail) LastJump() int {
	i := len(t.Moves) - 1
	for i >= 0 && !IsJump(t.Moves[i].Move) {
		i--
	}
	return i
}

// IsMaking reports whether the ring is making a move of that kind, or has just made one.
func (t *Trail) IsMaking(kind sim.MoveKind) bool {
	return len(t.Moves) > 0 && t.Moves[len(t.Moves)-1].Kind == kind && t.Stage() == StageOf[kind]
}

// Stage returns what the ring is doing.
func (t *Trail) Stage() Stage {
	if t.Beat.Stage != Flowing || len(t.Moves) == 0 {
		return t.Beat.Stage
	}
	return StageOf[t.Moves[len(t.Moves)-1].Kind]
}
