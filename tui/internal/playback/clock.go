package playback

import (
	"errors"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// TickPeriod returns the time to aim at between two ticks.
func (p *player) TickPeriod() time.Duration {
	// fastestLive is as fast as the screen draws, and driftWatch the fastest
	// speed at which the ring only creeps, and hops slowly.
	const fastestLive, driftWatch = 120, 1.0 / 40
	switch {
	case p.live:
		return time.Duration(float64(time.Second) / min(p.Pending().Settings.Display, fastestLive))
	case p.Watch <= driftWatch && !p.SkipAnimation && p.seeking == nil && !p.zoom.moving:
		return time.Second / 30 // which looks as smooth
	}
	return time.Second / 60
}

// moving reports whether the picture changes from one tick to the next.
func (p *player) moving() bool {
	switch {
	case p.seeking != nil:
		return true
	case p.held:
		return false
	case !p.live:
		return p.busy() || !p.ended() || p.playoutLeft > 0
	}
	return slices.ContainsFunc(p.lanes, func(l *lane) bool {
		pending := l.run.Pending()
		return l.run.Busy() || !pending.Asleep && pending.Due != sim.Never
	})
}

// running is false while the simulated clock stands still behind something else.
func (s *Session) running() bool { return s.live || !s.Covered && !s.Browsing() }

// Moving reports whether the runs need a tick in every TickPeriod.
func (s *Session) Moving() bool { return s.running() && s.moving() }

// Alarm returns when a live run's sleep or hitch is over, or zero. A tick must
// come just then, and not only at the next period.
func (s *Session) Alarm() (at time.Time) {
	wait := sim.Never
	for _, l := range s.lanes {
		if pending := l.run.Pending(); s.live && !s.held && pending.Due != sim.Never && (pending.Asleep || pending.Hitch > 0 && pending.Due > s.now) {
			wait = min(wait, max(0, pending.Due-s.now))
			at = s.advanced.Add(wait)
		}
	}
	return at
}

// Advance gives the runs the real time that has passed since it was last called.
// It is called on each tick. Before anything else is done to runs that are not
// Moving, call CatchUp.
func (s *Session) Advance() {
	elapsed := s.takeElapsed()
	if s.running() {
		s.restartOnFirstFrame()
		s.tick(elapsed, tickPatience)
	}
}

// CatchUp accounts for the time in which no ticks were needed. That time passes
// for a live loop that sleeps, and is dropped for a held picture.
func (s *Session) CatchUp() {
	switch {
	case s.Moving():
	case s.live:
		s.Advance()
	default:
		s.takeElapsed()
	}
}

func (s *Session) takeElapsed() time.Duration {
	last := s.advanced
	s.advanced = s.clock()
	return s.advanced.Sub(last)
}

var watchStops = []float64{1.0 / 200, 1.0 / 100, 1.0 / 40, 1.0 / 20, 1.0 / 10, 1.0 / 5, 1.0 / 2, 1, 2, 5, 10}

// NudgeWatch moves the watch speed to its next stop.
func (s *Session) NudgeWatch(up bool) error {
	i, onStop := slices.BinarySearch(watchStops, s.Watch)
	if !up {
		i--
	} else if onStop {
		i++
	}
	switch {
	case s.game != nil:
		return errFollowing
	case s.live:
		return errors.New("the live clock runs in real time: l goes back to the simulated one")
	case i < 0 || i == len(watchStops):
		return errors.New("the watch speed goes from 1/200 to 10")
	}
	s.Watch = watchStops[i]
	s.notices.Stress("Watch speed ", presets.FormatWatch(s.Watch), ": the run itself is the same")
	return nil
}
