package playback

import (
	"errors"
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// These bound the memory that a flood of keys can take.
const (
	// mostLogged is about as many entries as a scenario file can hold.
	mostLogged = 100_000
	mostQueued = 1000
)

// log is what the user did, in order.
type log struct {
	// entries are all that reached the main run. Each is also in shared, if it
	// reached every run, or else in onlySecond. A saved file lists those two
	// apart, so every entry needs a time of its own to keep its place.
	entries, shared, onlySecond []sim.Entry
	// last is the time given to the latest entry.
	last time.Duration
	// queued counts the entries made while the main run's newest frame was queuedAt.
	queued, queuedAt int
	// second is the scenario of a comparison's second run.
	second sim.Scenario
}

// stamp returns the first time after now that no other entry has. Whole
// microseconds read well in a saved file.
func (l *log) stamp(now time.Duration) time.Duration {
	l.last = max(l.last, now.Truncate(time.Microsecond)) + time.Microsecond
	for slices.ContainsFunc(l.second.Entries, l.isAtLast) {
		l.last += time.Microsecond
	}
	return l.last
}

func (l *log) isAtLast(e sim.Entry) bool {
	since, period := l.last-e.Time, l.second.Repeat
	return since == 0 || period > 0 && !e.Once && since > 0 && since%period == 0
}

// queue gives the runs an action at a time, and logs it. A picture that was
// walked back returns to the newest frame.
func (p *player) queue(at time.Duration, a sim.Action, everyRun bool) error {
	log := &p.log
	if log.queuedAt != p.main().last() {
		log.queued, log.queuedAt = 0, p.main().last()
	}
	if log.queued == mostQueued {
		return errors.New("a thousand keys are waiting for the next frame already")
	}
	log.queued++
	entry, lanes, list := sim.Entry{Time: log.stamp(at), Action: a, Once: true}, p.lanes, &log.shared
	if !everyRun && p.Comparing() {
		lanes, list = lanes[1:], &log.onlySecond
	}
	for _, l := range lanes {
		if err := l.run.Queue(entry); err != nil {
			return err
		}
	}
	if len(log.entries) < mostLogged {
		log.entries, *list = append(log.entries, entry), append(*list, entry)
	}
	p.walked = nil
	return nil
}

// Actions counts what the user has done since the runs started.
func (p *player) Actions() int { return len(p.log.entries) }

// Unchangeable says why nothing can be done to the run, or returns nil.
func (p *player) Unchangeable() error {
	if p.Source().Logged() {
		return errors.New("these are the game's own steps: c compares replays, which you can change")
	}
	return nil
}

// Shared says why B cannot have a value of its own for the setting, or returns nil.
func (p *player) Shared(setting *sim.Setting) error {
	first := p.FirstPending().Chosen
	if why := setting.WhyShared(&first, p.Source().Clock); why != "" && p.Comparing() {
		return errors.New(why)
	}
	return nil
}

// Do queues an action for the next frame of every run, or of the main one alone.
func (s *Session) Do(a sim.Action, everyRun bool) error {
	switch shared := s.Shared(a.Setting()); {
	case s.Unchangeable() != nil:
		return s.Unchangeable()
	case s.game != nil && s.game.ended():
		return errors.New("the input has ended, so no frame will come to act on")
	case s.Failure() != nil:
		return errors.New("your loop has stopped: mend it first")
	// A recording that has ended still takes settings, for its next replay.
	case s.ended() && (!s.Source().Recorded() || !a.ChangesSetting()):
		return errors.New("the run is over: r starts it again")
	case shared != nil && !everyRun:
		return shared
	}
	if a.Setting() == sim.Named("max-steps") {
		s.MaxStepsDefaulted = false
	}
	if s.observer != nil {
		s.observer.Acted(false)
	}
	at := s.now
	if a.IsPress() && s.live && !s.held { // latency counts from the key, and not from the tick before it
		at += s.clock().Sub(s.advanced)
	}
	return s.queue(at, a, everyRun)
}
