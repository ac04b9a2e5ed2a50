package diagram

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// How long things are watched in an animation. It is slower than the screen,
// since nobody can hold it to read a caption.
const (
	usualWait, longestWait = 700 * time.Millisecond, 2500 * time.Millisecond
	hopTake, longestHops   = 400 * time.Millisecond, 2400 * time.Millisecond
	beatTake, restTake     = 1800 * time.Millisecond, 2400 * time.Millisecond
	lineTake, lastTake     = 700 * time.Millisecond, time.Second
	longestLines           = 12 * time.Second
)

// take is a stretch of an animation.
type take struct {
	length time.Duration
	// at returns the moment when a share of it is done.
	at func(done float64) panel
}

func still(length time.Duration, p panel) take {
	return take{length, func(float64) panel { return p }}
}

func (s *Filmstrip) takes() []take {
	var takes []take
	for i, shot := range s.shots {
		f := shot.frames.Back(0)
		if s.view == codeView {
			lines := Lines(&f.Frame)
			for _, beat := range lines {
				takes = append(takes, still(min(lineTake, longestLines/time.Duration(len(lines))), shot.at(beat)))
			}
			continue
		}
		if len(shot.frames) > 1 {
			takes = append(takes, shot.wait())
		}
		takes = append(takes, shot.beats()...)
		if i+1 == len(s.shots) || s.shots[i+1].frames.Back(1) != f {
			takes = append(takes, still(lastTake, shot.told(Beat{Stage: Resting})))
		}
	}
	return takes
}

// told is at, with the frame's outcome for a caption.
func (s shot) told(beat Beat) panel {
	p := s.at(beat)
	p.caption = outcome(&s.frames.Back(0).Frame)
	return p
}

// wait lets the time pass from the frame before to this one.
func (s shot) wait() take {
	next, before := s.frames.Back(0), shot{s.label, s.frames[:len(s.frames)-1]}
	p := before.told(Beat{})
	from := p.lane.Now
	p.lane.Past = false
	p.lane.Pending = sim.Pending{
		Settings: *next.Settings, Paused: next.Paused, Asleep: next.Woke, Due: next.Time, Begins: next.Time - next.Slept,
		Limited: next.Limited, Overslept: next.Overslept,
	}
	usual := 1 / next.Settings.StepRate
	if next.Settings.Loop.Kind().FollowsDisplay {
		usual = min(usual, 1/next.Settings.Display)
	}
	length := time.Duration(min(float64(usualWait)*(next.Time-from).Seconds()/usual, float64(longestWait)))
	return take{length, func(done float64) panel {
		now := p
		now.lane.Now = from + time.Duration(done*float64(next.Time-from))
		// A hitch begins once the work of the frame before is over.
		if next.Hitch > 0 && now.lane.Now >= before.frames.Back(0).End() {
			now.lane.Pending.Hitch = next.Hitch
			now.caption = "No frame comes, so no step runs. The game falls behind the clock."
		}
		return now
	}}
}

// beats plays out what takes no time in the loop. An ordinary frame only hops.
func (s shot) beats() []take {
	f, before := s.frames.Back(0), s.frames.Back(1)
	notable := f.Notable() && (before == nil || !before.Notable() || f.Hitch > 0)
	var takes []take
	add := func(happened bool, stage Stage) {
		if happened {
			takes = append(takes, take{beatTake, func(done float64) panel {
				const moving = 0.5 // the end is held, so that it can be seen
				return s.at(Beat{Stage: stage, Left: max(0, 1-done/moving)})
			}})
		}
	}
	counted := notable && f.Settings.Loop.Kind().Accumulates && f.Owed > 0
	add(notable && f.Rollback > 0, Arriving)
	add(notable && (f.Clamped || smoothing(&f.Frame) != 0), Cutting)
	add(counted, Counting)
	if hops := f.LoopSteps(); hops > 0 {
		takes = append(takes, take{time.Duration(min(float64(hops)*float64(hopTake), float64(longestHops))), func(done float64) panel {
			flown, share := math.Modf(done * float64(hops))
			p := s.told(Beat{Stage: Hopping, Hop: int(flown) + 1, Left: 1 - share})
			if counted { // one line for all the hops, which does not give the end away
				p.caption = tell(&f.Frame, Beat{Stage: Counting})
			}
			return p
		}})
	}
	add(f.Panicked, Dropping)
	if notable {
		takes = append(takes, still(restTake, s.told(Beat{Stage: Resting})))
	}
	return takes
}
