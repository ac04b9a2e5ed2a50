package sim

import "time"

// MoveKind says why the ring of the timing diagram moved.
type MoveKind int

// The moves. Those that take real time drift left; a rollback jumps left; a
// clamp, a step and a drop go right.
const (
	MoveRollback MoveKind = iota
	MoveWait
	MoveSleep
	MoveClamp
	MoveStep
	MoveDrop
	MoveWork // the real time that the steps take
	MoveDraw
	MoveSkip // a draw that is skipped
	MoveChores
)

var moveNames = [...]string{"rollback", "wait", "sleep", "clamp", "step", "drop", "work", "draw", "draw skipped", "chores"}

func (k MoveKind) String() string { return moveNames[k] }

// Move is one move of the ring.
type Move struct {
	Kind MoveKind
	// From and To are in steps ahead.
	From, To float64
	// Count is how many equal hops a MoveStep makes.
	Count int
	// Lasts is the real time that the move takes.
	Lasts time.Duration
}

// AppendMoves appends the frame's moves in order, from the end of the work
// before it to the end of its own.
func (f *Frame) AppendMoves(moves []Move) []Move {
	first := len(moves)
	drift := f.Scale() * f.Settings.StepRate
	at := 0.0
	add := func(happened bool, kind MoveKind, by float64, lasts time.Duration, count int) {
		if happened {
			moves = append(moves, Move{Kind: kind, From: at, To: at + by, Count: count, Lasts: lasts})
			at += by
		}
	}
	pass := func(kind MoveKind, d time.Duration) { add(d > 0, kind, -d.Seconds()*drift, d, 0) }

	add(f.Rollback > 0, MoveRollback, -float64(f.Rollback), 0, 0)
	pass(MoveWait, f.Waited)
	if f.Woke {
		add(true, MoveSleep, 0, f.Slept, 0) // idle time is skipped
	} else {
		pass(MoveSleep, f.Slept)
	}
	add(f.Clamped, MoveClamp, f.ClampedOff().Seconds()*drift, 0, 0)
	add(f.Steps > 0, MoveStep, f.hops(), 0, f.Steps)
	add(f.Dropped > 0, MoveDrop, f.InSteps(f.Dropped), 0, 0)
	pass(MoveWork, f.StepTime)
	add(f.Render, MoveDraw, -f.DrawTime.Seconds()*drift, f.DrawTime, 0)
	add(!f.Render, MoveSkip, 0, 0, 0)
	pass(MoveChores, f.ChoreTime)

	// Anchored at the end, where the loop said that the ring is. Jitter and
	// snapping then show as a slightly different start.
	offset := f.InSteps(f.Ahead) - at
	for i := first; i < len(moves); i++ {
		moves[i].From += offset
		moves[i].To += offset
	}
	return moves
}

// hops is how far the steps carry the ring. Single steps bring their own
// time with them, so they don't move it.
func (f *Frame) hops() float64 {
	if f.Settings.Loop.Kind().Stretches {
		return f.InSteps(f.Stepped) - float64(f.SingleSteps)
	}
	return float64(f.LoopSteps())
}
