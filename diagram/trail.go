package diagram

import (
	"iter"
	"time"

	"github.com/hitchlab/hitchlab/diagram/internal/shape"
	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	// longestTrail bounds the look back for the last hop, in frames.
	longestTrail = 200
	// longestCatchUp bounds the cycles of one catching-up that are drawn.
	longestCatchUp = 40
	// mostMoves holds a frame's moves, so that listing them allocates nothing.
	mostMoves = 14
)

// stageOf says in which stage of its frame each move is made.
var stageOf = [...]Stage{
	sim.MoveRollback: Arriving, sim.MoveWait: Arriving, sim.MoveSleep: Arriving,
	sim.MoveClamp: Cutting, sim.MoveStep: Hopping, sim.MoveDrop: Dropping,
	sim.MoveWork: Working, sim.MoveDraw: Drawing, sim.MoveSkip: Drawing, sim.MoveChores: DoingChores,
	sim.MoveLimit: Arriving, sim.MoveOversleep: Arriving, sim.MoveRefresh: Arriving,
	sim.MoveSmooth: Cutting, sim.MoveStall: Working, sim.MoveLose: Cutting,
}

// isJump reports a move that carries the ring right, or that smooths it either way.
func isJump(m sim.Move) bool {
	return m.Kind >= sim.MoveClamp && m.Kind <= sim.MoveDrop && m.To > m.From || m.Kind == sim.MoveSmooth || m.Kind == sim.MoveLose
}

func jumped(f *Record) bool { return f.LoopSteps() > 0 || f.Clamped }

// move is a move, with the frame that made it.
type move struct {
	sim.Move
	frame *Record
}

// trail is where the ring is, and the moves that brought it there.
type trail struct {
	// moves are whole, though the ring may be only part of the way along the last.
	moves []move
	beat  Beat
	// at is in steps ahead, and lift how high on its arc the ring is, from 0 to 1.
	at, lift float64
}

// follow works out the ring's place and moves at the moment that the lane shows.
func (t *trail) follow(l *Lane) {
	f := l.History.Back(0)
	own := t.gather(l.History)
	t.beat, t.lift = l.beat(f), 0
	if t.beat.Stage == Flowing {
		t.stopAtTime(own, l, f)
	} else {
		t.stopAtBeat(own, f)
	}
}

// gather collects the moves from the last earlier frame that jumped, up to the
// frame shown. It returns the index of that frame's first move.
func (t *trail) gather(h History) (own int) {
	first := 0
	for first < longestTrail && h.Back(first+1) != nil && (first == 0 || !jumped(h.Back(first))) {
		first++
	}
	first = catchUpStart(h, first)
	t.moves = t.moves[:0]
	for n := first; n >= 0; n-- {
		own = len(t.moves)
		for m := range movesOf(h.Back(n)) {
			t.moves = append(t.moves, m)
		}
	}
	return own
}

// catchUpStart returns the first cycle of the catching-up that a frame ended.
func catchUpStart(h History, back int) int {
	first := back
	for first < back+longestCatchUp && h.Back(first+1) != nil && h.Back(first+1).Behind {
		first++
	}
	return first
}

// eachMove yields a frame's moves, after those of the catching-up that it ended.
func (l *Lane) eachMove(back int, do func(move)) {
	for n := catchUpStart(l.History, back); n >= back && l.History.Back(n) != nil; n-- {
		for m := range movesOf(l.History.Back(n)) {
			do(m)
		}
	}
}

// movesOf yields a frame's moves in order.
func movesOf(f *Record) iter.Seq[move] {
	return func(yield func(move) bool) {
		var buffer [mostMoves]sim.Move
		for _, m := range f.AppendMoves(buffer[:0]) {
			if !yield(move{m, f}) {
				return
			}
		}
	}
}

func (t *trail) stopAtBeat(own int, f *Record) {
	t.at = t.moves[own].From
	end := own
	for end < len(t.moves) && stageOf[t.moves[end].Kind] <= t.beat.Stage {
		end++
	}
	end = max(own, end-t.beat.MovesLeft)
	if end > own {
		t.at = t.moves[end-1].To
	}
	t.moves = t.moves[:end]
	if end == own || stageOf[t.moves[end-1].Kind] != t.beat.Stage {
		return
	}
	m := t.moves[end-1]
	across, up := shape.OnArc(1 - t.beat.Left)
	switch t.beat.Stage {
	case Arriving:
		t.at += float64(f.Rollback) * (1 - across)
	case Hopping:
		t.at, t.lift = m.From+m.hopLength()*(float64(t.beat.Hop-1)+across), up
		t.at = max(t.at, m.From)
	default:
		// A gap can be far longer than the axis, and the move must be seen.
		from := max(m.From, m.To-longestCut*(1-m.To))
		if t.beat.Stage == Dropping || m.Kind == sim.MoveSmooth {
			from = m.From
		}
		if m.Kind == sim.MoveLose {
			from = max(m.From, min(from, -f.InSteps(usualOwed)))
		}
		t.at = from + (m.To-from)*across
	}
}

func (m move) hopLength() float64 { return (m.To - m.From) / float64(max(1, m.frame.LoopSteps())) }

// stopAtTime ends the trail at the lane's time, in the frame's work or in the wait after it.
func (t *trail) stopAtTime(own int, l *Lane, f *Record) {
	left := max(0, l.Now-f.Time)
	for i := own; i < len(t.moves); i++ {
		m := t.moves[i]
		t.at = m.To
		if stageOf[m.Kind] < Working {
			continue
		}
		if left < m.Lasts {
			t.at, t.moves = m.From+(m.To-m.From)*float64(left)/float64(m.Lasts), t.moves[:i+1]
			return
		}
		left -= m.Lasts
	}
	if left == 0 || l.Pending.Asleep {
		return
	}
	l.eachWait(f, left, func(kind sim.MoveKind, lasts time.Duration) {
		wait := sim.Move{Kind: kind, From: t.at, To: t.at - lasts.Seconds()*l.drift(f), Lasts: lasts}
		if kind == sim.MoveSleep {
			wait.To = max(wait.To, min(t.at, 0))
		}
		t.at, t.moves = wait.To, append(t.moves, move{wait, f})
	})
}

// eachWait splits the time since a frame's work into the moves that the next frame will record.
func (l *Lane) eachWait(f *Record, waited time.Duration, do func(sim.MoveKind, time.Duration)) {
	p := &l.Pending
	take := func(kind sim.MoveKind, most time.Duration) {
		if lasts := min(waited, most); lasts > 0 {
			do(kind, lasts)
			waited -= lasts
		}
	}
	if f.kind().FollowsDisplay {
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

// drift returns the steps a second by which the ring falls behind while the
// loop waits. The next frame will count all that time at the settings that it
// finds, but a loop that sleeps has already set its alarm.
func (l *Lane) drift(f *Record) float64 {
	switch p := &l.Pending; {
	case !f.kind().FollowsDisplay:
		return f.Drift()
	case p.Paused || p.Asleep:
		return 0
	default:
		return p.Settings.StepsPerSecond()
	}
}

// lastJump returns the index of the latest jump, or −1.
func (t *trail) lastJump() int {
	i := len(t.moves) - 1
	for i >= 0 && !isJump(t.moves[i].Move) {
		i--
	}
	return i
}

// isMaking reports whether the ring is making a move of that kind, or has just made one.
func (t *trail) isMaking(kind sim.MoveKind) bool {
	return len(t.moves) > 0 && t.moves[len(t.moves)-1].Kind == kind && t.stage() == stageOf[kind]
}

// stage returns what the ring is doing.
func (t *trail) stage() Stage {
	if t.beat.Stage != Flowing || len(t.moves) == 0 {
		return t.beat.Stage
	}
	return stageOf[t.moves[len(t.moves)-1].Kind]
}
