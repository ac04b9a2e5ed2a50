package scene

import (
	"iter"
	"math"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	// NearlyWhole is how far rounding may leave a step short that the loop counts as whole.
	NearlyWhole = 1e-4
	// longestCatchUp bounds the cycles of one catching-up that are drawn.
	longestCatchUp = 40
	// mostMoves holds a frame's moves, so that listing them allocates nothing.
	mostMoves = 14
)

// StageOf says in which stage of its frame each move is made.
var StageOf = [...]Stage{
	sim.MoveRollback: Arriving, sim.MoveWait: Arriving, sim.MoveSleep: Arriving,
	sim.MoveLimit: Arriving, sim.MoveOversleep: Arriving, sim.MoveRefresh: Arriving,
	sim.MoveClamp: Cutting, sim.MoveLose: Cutting, sim.MoveSmooth: Cutting,
	sim.MoveStep: Hopping, sim.MoveDrop: Dropping,
	sim.MoveWork: Working, sim.MoveStall: Working,
	sim.MoveDraw: Drawing, sim.MoveSkip: Drawing, sim.MoveChores: DoingChores,
}

// Move is a move of the ring, with the frame that made it.
type Move struct {
	sim.Move
	Frame *Record
}

// HopLength returns the length of each of a step move's hops, in steps.
func (m Move) HopLength() float64 { return (m.To - m.From) / float64(max(1, m.Frame.LoopSteps())) }

// IsJump reports a move that takes no time: it carries the ring right, or smooths it either way.
func IsJump(m sim.Move) bool {
	stage := StageOf[m.Type]
	return stage >= Cutting && stage <= Dropping && (m.To > m.From || m.Type == sim.MoveSmooth)
}

// IsMachineDelay reports a delay that the system causes, which is shown however short it is.
func IsMachineDelay(m sim.Move) bool {
	return m.Type == sim.MoveStall || m.Type == sim.MoveLimit || m.Type == sim.MoveOversleep || m.Type == sim.MoveRefresh
}

// MovesOf yields a frame's moves in order.
func MovesOf(f *Record) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for _, m := range f.AppendMoves(make([]sim.Move, 0, mostMoves)) {
			if !yield(Move{m, f}) {
				return
			}
		}
	}
}

// MovesBetween returns the moves of the frames from first to last, which are
// counted back from the one shown. It begins with any catching-up that the first ended.
func (l *Lane) MovesBetween(first, last int) []Move {
	moves := make([]Move, 0, mostMoves)
	for n := l.CatchUpStart(first); n >= last && l.Back(n) != nil; n-- {
		moves = slices.AppendSeq(moves, MovesOf(l.Back(n)))
	}
	return moves
}

// CatchUpStart returns the first cycle of the catching-up that a frame ended.
func (h History) CatchUpStart(back int) int {
	first := back
	for first < back+longestCatchUp && h.Back(first+1) != nil && h.Back(first+1).Behind {
		first++
	}
	return first
}

func movesIn(f *sim.Frame, s Stage) []sim.Move {
	return slices.DeleteFunc(f.AppendMoves(nil), func(m sim.Move) bool { return StageOf[m.Type] != s })
}

// distance returns how far right a frame's move of that kind goes, or 0 if it has none.
func distance(f *sim.Frame, kind sim.MoveType) float64 {
	for _, m := range f.AppendMoves(make([]sim.Move, 0, mostMoves)) {
		if m.Type == kind {
			return m.To - m.From
		}
	}
	return 0
}

// Smoothing returns the real time that an engine held back from a frame, or if
// it is negative, gave back. It is 0 where the ring makes no move for it. Where
// the loop's rules are not known, it is negative for a gain and positive for a
// gain lost again.
func Smoothing(f *sim.Frame) time.Duration {
	if f.Drift() == 0 {
		return 0
	}
	return time.Duration(distance(f, sim.MoveSmooth) / f.Drift() * float64(time.Second))
}

// LossStage returns the stage in which the ring crosses the time that a frame
// lost. A long loss comes before the steps, or they would be far off the axis.
func LossStage(f *sim.Frame) Stage {
	if distance(f, sim.MoveLose) > 0 {
		return Cutting
	}
	return Dropping
}

// StepsOwed returns the steps that the picture counts before the ring hops.
func StepsOwed(f *sim.Frame) int {
	owed := f.Owed
	if LossStage(f) == Cutting {
		owed = max(0, int(f.InSteps(f.Carried+f.FrameDelta-f.Dropped)+NearlyWhole))
	}
	if owed == f.Steps+1 && JustShort(f) {
		return f.Steps
	}
	return owed
}

// JustShort reports an inferred leftover of one step, which the loop's own
// rounding must have left a hair under it.
func JustShort(f *sim.Frame) bool {
	return !f.Source.KnowsRules() && math.Abs(f.InSteps(f.Leftover)-1) < NearlyWhole
}
