package scene

import (
	"cmp"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Stage is a part of a frame.
type Stage int

// The stages, in order. In the loop, those from Cutting to Resting take no time at all.
const (
	Flowing     Stage = iota // no stage: the picture follows the lane's time
	Arriving                 // the wait for the frame
	Cutting                  // the clamp and smoothing change the time that counts
	Counting                 // the steps owed are counted
	Hopping                  // the ring hops once for each step
	Dropping                 // time that will never run is given up
	Resting                  // the outcome stays in view
	Working                  // the real time that the steps take, and any stall
	Drawing                  // the draw, or its skipping
	DoingChores              // work in the time left over
)

// Beat is a place inside a frame, at which a picture can be shown or held.
type Beat struct {
	Stage Stage
	// Hop counts from 1 while Hopping.
	Hop int
	// Left is the share of the stage, or of the hop, that is still to come.
	Left float64
	// MovesLeft is how many more moves the stage has, such as a stall after the steps' work.
	MovesLeft int
	// Line, unless it is 0, is the line of the loop's code, counted from 1.
	Line int
	// Traced counts from 1 through [TraceOf], in which one line may come many times.
	Traced int
}

// Before reports whether the picture has yet to reach a stage.
func (b Beat) Before(s Stage) bool { return b.Stage != Flowing && b.Stage < s }

// After reports whether b comes later in a frame than other, lines aside.
func (b Beat) After(other Beat) bool {
	return cmp.Or(int(b.Stage-other.Stage), b.Hop-other.Hop, other.MovesLeft-b.MovesLeft) > 0
}

// Time returns the real time at the end of the beat.
func (b Beat) Time(f *sim.Frame) time.Duration {
	switch {
	case b.Stage < Working:
		return f.Time
	case b.Stage == Working && b.MovesLeft > 0:
		return f.Time + f.StepTime
	case b.Stage == Working:
		return f.Time + f.StepTime + f.Stall
	case b.Stage == Drawing:
		return f.End() - f.ChoreTime
	}
	return f.End()
}

// EndingMove returns the move that ends at the beat, if its stage has any.
func (b Beat) EndingMove(f *sim.Frame) (m sim.Move, found bool) {
	if moves := movesIn(f, b.Stage); b.MovesLeft < len(moves) {
		return moves[len(moves)-1-b.MovesLeft], true
	}
	return m, false
}

// mostHopStops bounds the hops of one frame that are walked one by one.
const mostHopStops = 8

// hopStops returns the hops to stop at: all of them, or the first two and the last.
func hopStops(f *sim.Frame) (hops []Beat) {
	steps := f.LoopSteps()
	for hop := 1; hop <= steps; hop++ {
		if hop > 2 && steps > mostHopStops {
			hop = steps
		}
		hops = append(hops, Beat{Stage: Hopping, Hop: hop})
	}
	return hops
}

// Moves returns the beat at the end of each of a frame's moves.
func Moves(f *sim.Frame) (beats []Beat) {
	counts := f.Kind().Accumulates
	for stage := Arriving; stage <= DoingChores; stage++ {
		switch moves := movesIn(f, stage); {
		case stage == Hopping:
			beats = append(beats, hopStops(f)...)
		case stage == Counting && counts:
			beats = append(beats, Beat{Stage: Counting})
		case stage == Arriving && !slices.ContainsFunc(moves, IsMachineDelay):
			// A plain wait is one beat, and none where the count comes next and tells of it.
			if !counts || len(movesIn(f, Cutting)) > 0 {
				beats = append(beats, Beat{Stage: Arriving})
			}
		default:
			for i := range moves {
				beats = append(beats, Beat{Stage: stage, MovesLeft: len(moves) - 1 - i})
			}
		}
	}
	return beats
}
