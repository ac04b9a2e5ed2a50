package sim

import (
	"math"
	"time"
)

// MoveType says why the ring of the timing diagram moved.
type MoveType int

// The moves. Those that take real time drift left; a rollback jumps left; a
// clamp, a step and a drop go right.
const (
	MoveRollback MoveType = iota
	MoveWait
	MoveSleep
	MoveClamp
	MoveStep
	MoveDrop
	MoveWork // the real time that the steps take
	MoveDraw
	MoveSkip // a draw that is skipped
	MoveChores
	MoveStall
	MoveLimit // the frame limiter's sleep
	MoveOversleep
	MoveRefresh // the wait for a display with variable refresh
	MoveSmooth  // an engine's smoothing, which jumps either way
	MoveLose    // a long loss in a user's loop
)

// Move is one move of the ring.
type Move struct {
	Type MoveType
	// From and To are in steps ahead.
	From, To float64
	// Lasts is the real time that the move takes.
	Lasts time.Duration
}

// AppendMoves appends the frame's moves in order, from the end of the work
// before it to the end of its own.
func (f *Frame) AppendMoves(moves []Move) []Move {
	first := len(moves)
	drift := f.Drift()
	at := 0.0
	add := func(happened bool, of MoveType, by float64, lasts time.Duration) {
		if happened {
			moves = append(moves, Move{Type: of, From: at, To: at + by, Lasts: lasts})
			at += by
		}
	}
	pass := func(of MoveType, d time.Duration) { add(d > 0, of, -d.Seconds()*drift, d) }

	add(f.Rollback > 0, MoveRollback, -float64(f.Rollback), 0)
	switch {
	case f.Woke:
		add(true, MoveSleep, 0, f.Slept) // idle time is skipped
	case f.Slept > 0:
		pass(MoveWait, f.Waited)
		pass(MoveSleep, f.Slept-f.Overslept)
		pass(MoveOversleep, f.Overslept)
	default:
		pass(MoveLimit, f.Limited)
		pass(MoveOversleep, f.Overslept)
		pass(f.waitType(), f.Waited-f.Limited-f.Overslept)
	}
	add(f.Clamped, MoveClamp, f.ClampedOff().Seconds()*drift, 0)
	// It is unknown when in its frame a user's loop lost time. A long loss is put
	// first, or the steps would be far off the diagram.
	const longLoss = 250 * time.Millisecond
	losesFirst := f.observed != nil && f.Dropped > longLoss
	add(losesFirst, MoveLose, f.droppedSteps(), 0)
	smoothed := f.smoothedSteps()
	add(smoothed != 0, MoveSmooth, smoothed, 0)
	add(f.Steps > 0, MoveStep, f.hops(), 0)
	add(f.LostTime() && !losesFirst, MoveDrop, f.droppedSteps(), 0)
	pass(MoveWork, f.StepTime)
	pass(MoveStall, f.Stall)
	add(f.Render, MoveDraw, -f.DrawTime.Seconds()*drift, f.DrawTime)
	add(!f.Render, MoveSkip, 0, 0)
	pass(MoveChores, f.ChoreTime)

	// Anchored at the end, where the loop said that the ring is. Jitter and
	// snapping then show as a slightly different start.
	offset := f.StepsAhead() - at
	for i := first; i < len(moves); i++ {
		moves[i].From += offset
		moves[i].To += offset
	}
	return moves
}

func (f *Frame) waitType() MoveType {
	if s := f.Settings; s.VariableRefresh && s.VSync && s.kind().FollowsDisplay && f.Hitch == 0 {
		return MoveRefresh
	}
	return MoveWait
}

// smoothedSteps is how far an engine's smoothing moves the ring, or 0 if that is too little to see.
func (f *Frame) smoothedSteps() float64 {
	const visible = 0.05
	if f.Kind().engine == nil && f.observed == nil {
		return 0
	}
	by := f.Smoothed.Seconds()*f.Drift() - f.InSteps(f.Carried+f.Shift-f.CarriedIn())
	return by * bit(math.Abs(by) >= visible)
}

func (f *Frame) droppedSteps() float64 {
	if f.Kind().ScalesSteps {
		return float64(f.Owed - f.LoopSteps())
	}
	return f.InSteps(f.Dropped)
}

// hops is how far the steps carry the ring. Single steps bring their own
// time with them, so they don't move it.
func (f *Frame) hops() float64 {
	if f.Kind().Stretches || f.observed != nil {
		return f.InSteps(f.Stepped) - float64(f.SingleSteps)
	}
	return float64(f.LoopSteps())
}
