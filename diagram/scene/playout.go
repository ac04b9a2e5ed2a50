package scene

import (
	"math"
	"time"
)

// How long each stage of a notable frame is watched.
const (
	arriveTime  = 700 * time.Millisecond
	cutTime     = 1200 * time.Millisecond
	countTime   = 1100 * time.Millisecond
	hopTime     = 340 * time.Millisecond
	longestHops = 2 * time.Second
	dropTime    = 600 * time.Millisecond
	restTime    = 1800 * time.Millisecond
)

// Playout says which of a frame's beats are played out, and for how long. They
// take no time in the loop, so the run's clock waits meanwhile. The screen and
// an animated filmstrip both follow it. The zero value comes before a run's
// first frame, and has no beats.
type Playout struct {
	cues []cue
	hops int
	// A loop that follows no display catches up over many cycles, whose hops
	// share the time of one frame's.
	catchingUp bool
	catchUpHop time.Duration
}

// cue is one stage of a frame, with how long it is watched.
type cue struct {
	stage  Stage
	length time.Duration
}

// Next returns the playout for f, which follows the frame before, or nil. Watch
// is the run's time per unit of real time.
func (p Playout) Next(f, before *Record, watch float64) Playout {
	next := Playout{hops: f.LoopSteps()}
	add := func(happened bool, stage Stage, length time.Duration) {
		if happened {
			next.cues = append(next.cues, cue{stage, length})
		}
	}
	addHops := func(each time.Duration) {
		add(next.hops > 0, Hopping, min(time.Duration(next.hops)*each, longestHops))
	}
	switch {
	case p.catchingUp || f.Notable() && f.Behind:
		next.catchingUp, next.catchUpHop = f.Behind, p.catchUpHop
		if f.Notable() {
			next.catchUpHop = min(hopTime, time.Duration(float64(longestHops)/max(1, -f.InSteps(f.Ahead))))
		}
		add(f.Notable(), Arriving, arriveTime)
		add(next.hops > 0, Hopping, next.catchUpHop)
		add(!f.Behind, Resting, restTime/2)
	case f.Notable() && (before == nil || !before.Notable() || f.Hitch > 0):
		add(f.Rollback > 0, Arriving, arriveTime)
		add(len(movesIn(&f.Frame, Cutting)) > 0, Cutting, cutTime)
		add(StepsOwed(&f.Frame) > 0, Counting, countTime)
		addHops(hopTime)
		add(len(movesIn(&f.Frame, Dropping)) > 0, Dropping, dropTime)
		add(true, Resting, restTime)
	case ordinaryHop(f, watch) > 0:
		addHops(ordinaryHop(f, watch))
		add(f.Panicked, Dropping, dropTime)
	}
	return next
}

// ordinaryHop returns how long a hop is watched in a frame that needs no
// explaining, or 0 if it is left out.
func ordinaryHop(f *Record, watch float64) time.Duration {
	// It takes a share of the time that a step is watched, unless that is too short to see.
	const share, shortest = 0.4, 100 * time.Millisecond
	stepTime := float64(time.Second) / f.Drift()
	if kind := f.Kind(); kind.FollowsDisplay && !kind.Accumulates {
		stepTime = float64(f.Gap)
	}
	if hop := share * (stepTime / watch); f.Drift() > 0 && hop >= float64(shortest) {
		return time.Duration(min(hop, float64(hopTime)))
	}
	return 0
}

// Length returns how long the whole playout is watched.
func (p Playout) Length() time.Duration { return p.TimeOf(Beat{Stage: Resting}) }

// TimeOf returns how long the playout takes to reach the end of a beat.
func (p Playout) TimeOf(beat Beat) (played time.Duration) {
	for _, c := range p.cues {
		switch {
		case c.stage == Hopping && beat.Stage == Hopping:
			played += c.length * time.Duration(beat.Hop) / time.Duration(p.hops)
		case c.stage <= beat.Stage:
			played += c.length
		}
	}
	return played
}

// BeatAt returns the beat to show once it has played for so long.
func (p Playout) BeatAt(played time.Duration) Beat {
	for _, c := range p.cues {
		done := float64(played) / float64(c.length)
		switch {
		case played >= c.length:
			played -= c.length
		case c.stage == Hopping:
			hops, part := math.Modf(done * float64(p.hops))
			return Beat{Stage: Hopping, Hop: int(hops) + 1, Left: 1 - part}
		case c.stage != Resting:
			const moving = 0.6 // the end of the move is held, so that it can be seen
			return Beat{Stage: c.stage, Left: max(0, 1-done/moving)}
		}
	}
	return Beat{Stage: Resting}
}
