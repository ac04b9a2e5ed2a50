package scene

import (
	"cmp"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Stage is a part of a frame. They come in this order.
type Stage int

// The stages. In the loop, those from Cutting to Resting take no time at all.
const (
	// Flowing is no stage: the picture follows the lane's time.
	Flowing Stage = iota
	Arriving
	Cutting
	Counting
	Hopping
	Dropping
	Resting
	Working
	Drawing
	DoingChores
)

// Beat is a place inside a frame, at which a picture can be shown or held.
type Beat struct {
	Stage Stage
	// Hop counts from 1 while Hopping.
	Hop int
	// Left is the share of the stage, or of the hop, that is still to come.
	Left float64
	// Line, unless it is 0, is the line of the loop's code, counted from 1.
	Line int
	// MovesLeft is how many more moves the stage has, such as a stall after the steps' work.
	MovesLeft int

	// Traced counts from 1 through the lines that a user's loop ran, among which one line may come many times.
	Traced int
}

// After reports whether b comes later in a frame than other, lines aside.
func (b Beat) After(other Beat) bool {
	return cmp.Or(cmp.Compare(b.Stage, other.Stage), cmp.Compare(b.Hop, other.Hop), cmp.Compare(other.MovesLeft, b.MovesLeft)) > 0
}

// Time returns the real time at the end of the beat.
func (b Beat) Time(f *sim.Frame) time.Duration {
	switch b.Stage {
	case Working:
		if b.MovesLeft > 0 {
			return f.Time + f.StepTime
		}
		return f.Time + f.StepTime + f.Stall
	case Drawing:
		return f.Time + f.StepTime + f.Stall + f.DrawTime
	case DoingChores:
		return f.End()
	default:
		return f.Time
	}
}

// Before reports whether the picture has yet to reach a stage.
func (b Beat) Before(s Stage) bool { return b.Stage != Flowing && b.Stage < s }

// mostHopStops bounds the hops of one frame that are walked one by one.
const mostHopStops = 16

// hopStops returns the hops to stop at: all of them, or the first few and the last.
func hopStops(steps, most int) []int {
	if steps > most {
		return []int{1, 2, steps}
	}
	hops := make([]int, steps)
	for i := range hops {
		hops[i] = i + 1
	}
	return hops
}

// Moves returns the beat at the end of each of a frame's moves.
func Moves(f *sim.Frame) []Beat { return MoveBeats(f, mostHopStops) }

func MoveBeats(f *sim.Frame, mostHops int) []Beat {
	var beats []Beat
	add := func(happened bool, s Stage) {
		if happened {
			beats = append(beats, Beat{Stage: s})
		}
	}
	counts := f.Settings.Loop.Kind().Accumulates
	// The wait is walked in parts only if a limiter, an oversleep or a variable refresh was one.
	if slices.ContainsFunc(movesIn(f, Arriving), func(m sim.Move) bool { return isMachineDelay(m.Kind) }) {
		beats = appendStage(beats, f, Arriving)
	}
	add(len(beats) == 0 && (len(movesIn(f, Cutting)) > 0 || !counts), Arriving)
	beats = appendStage(beats, f, Cutting)
	add(counts, Counting)
	for _, hop := range hopStops(f.LoopSteps(), mostHops) {
		beats = append(beats, Beat{Stage: Hopping, Hop: hop})
	}
	add(makes(f, sim.MoveDrop), Dropping)
	beats = appendStage(beats, f, Working)
	add(true, Drawing)
	add(f.Chores > 0, DoingChores)
	return beats
}

// movesIn returns the moves that a frame made in one stage.
func movesIn(f *sim.Frame, s Stage) []sim.Move {
	return slices.DeleteFunc(f.AppendMoves(nil), func(m sim.Move) bool { return StageOf[m.Kind] != s })
}

// EndingMove returns the move that ends at the beat, if its stage has any.
func (b Beat) EndingMove(f *sim.Frame) (m sim.Move, found bool) {
	moves := movesIn(f, b.Stage)
	if i := len(moves) - 1 - b.MovesLeft; i >= 0 && i < len(moves) {
		return moves[i], true
	}
	return m, false
}

func appendStage(beats []Beat, f *sim.Frame, s Stage) []Beat {
	for left := len(movesIn(f, s)); left > 0; left-- {
		beats = append(beats, Beat{Stage: s, MovesLeft: left - 1})
	}
	return beats
}

// isMachineDelay reports a delay that the system causes, which is shown however short it is.
func isMachineDelay(kind sim.MoveKind) bool {
	return kind == sim.MoveStall || kind == sim.MoveLimit || kind == sim.MoveOversleep || kind == sim.MoveRefresh
}
