package playhead

import (
	"math"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// How long each beat of a notable frame is watched.
const (
	arriveTime  = 700 * time.Millisecond
	cutTime     = 1200 * time.Millisecond
	countTime   = 1100 * time.Millisecond
	hopTime     = 340 * time.Millisecond
	longestHops = 2 * time.Second
	dropTime    = 600 * time.Millisecond
	restTime    = 1800 * time.Millisecond
	// An ordinary hop takes this share of the time that a step is watched, and
	// is left out if that is too short to see.
	hopShare, shortestHop = 0.4, 100 * time.Millisecond
)

// cue is one stage of a frame, with how long it is watched.
type cue struct {
	stage  diagram.Stage
	length time.Duration
}

// script plays out the parts of a frame that take no time in the loop. The
// playhead waits meanwhile.
type script []cue

func (s script) length() (total time.Duration) {
	for _, c := range s {
		total += c.length
	}
	return total
}

// beatAt returns where the script is after so long.
func (s script) beatAt(played time.Duration, f *diagram.Record) diagram.Beat {
	for _, c := range s {
		if played >= c.length {
			played -= c.length
			continue
		}
		done := float64(played) / float64(c.length)
		switch c.stage {
		case diagram.Hopping:
			hops, part := math.Modf(done * float64(f.LoopSteps()))
			return diagram.Beat{Stage: c.stage, Hop: int(hops) + 1, Left: 1 - part}
		case diagram.Resting:
			return diagram.Beat{Stage: c.stage}
		default:
			// The end of each is held, so that it can be seen.
			const moving = 0.6
			return diagram.Beat{Stage: c.stage, Left: max(0, 1-done/moving)}
		}
	}
	return diagram.Beat{Stage: diagram.Resting}
}

// timeOf returns how long the script takes to reach the end of a beat.
func (s script) timeOf(beat diagram.Beat, f *diagram.Record) (played time.Duration) {
	for _, c := range s {
		switch {
		case c.stage == diagram.Hopping && beat.Stage == c.stage:
			played += c.length * time.Duration(beat.Hop) / time.Duration(f.LoopSteps())
		case c.stage <= beat.Stage:
			played += c.length
		}
	}
	return played
}

func isSmoothed(f *diagram.Record) bool {
	return slices.ContainsFunc(f.AppendMoves(nil), func(m sim.Move) bool { return m.Kind == sim.MoveSmooth })
}

// scriptFor gives a frame the beats that it needs at the watch speed.
func (p *Player) scriptFor(l *lane, f *diagram.Record) script {
	if !p.slow() || p.Unbroken {
		return nil
	}
	var s script
	add := func(happened bool, stage diagram.Stage, length time.Duration) {
		if happened {
			s = append(s, cue{stage, length})
		}
	}
	hops, before := f.LoopSteps(), l.at(f.Index-1)
	// A loop that follows no display catches up over many cycles, which share one script.
	catchingUp := l.catching || f.Notable() && f.Behind
	switch {
	case catchingUp:
		if f.Notable() {
			l.perHop = min(hopTime, time.Duration(float64(longestHops)/max(1, -f.InSteps(f.Ahead))))
		}
		add(f.Notable(), diagram.Arriving, arriveTime)
		add(hops > 0, diagram.Hopping, l.perHop)
		add(!f.Behind, diagram.Resting, restTime/2)
	case f.Notable() && (before == nil || !before.Notable() || f.Hitch > 0):
		add(f.Rollback > 0, diagram.Arriving, arriveTime)
		add(f.Clamped || isSmoothed(f), diagram.Cutting, cutTime)
		add(f.Owed > 0, diagram.Counting, countTime)
		add(hops > 0, diagram.Hopping, min(time.Duration(hops)*hopTime, longestHops))
		add(f.Panicked, diagram.Dropping, dropTime)
		add(true, diagram.Resting, restTime)
	case f.Drift() > 0:
		watched := float64(time.Second) / f.Drift() / p.Watch
		if f.Settings.Loop.Kind().FollowsDisplay && !f.Settings.Loop.Kind().Accumulates {
			watched = float64(f.Gap) / p.Watch
		}
		hop := time.Duration(min(hopShare*watched, float64(hopTime)))
		add(hops > 0 && hop >= shortestHop, diagram.Hopping, min(time.Duration(hops)*hop, longestHops))
		add(f.Panicked && hop >= shortestHop, diagram.Dropping, dropTime)
	}
	return s
}
