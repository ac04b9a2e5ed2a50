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

// log is what the user did. A saved file lists what hits both runs apart from
// what hits the second alone, so only their times can keep them in order.
type log struct {
	every, second []sim.Entry
	last          time.Duration
	// full says that entries have been left out.
	full bool
	// queued counts the entries made while the main run had queuedAt frames.
	queued, queuedAt int
	// scripted are the entries of the second run's scenario, and repeat is their period.
	scripted []sim.Entry
	repeat   time.Duration
}

// stamp returns the first time after now that no other entry has. Whole
// microseconds read well in a saved file.
func (l *log) stamp(now time.Duration) time.Duration {
	l.last = max(l.last, now.Truncate(time.Microsecond)) + time.Microsecond
	for l.isScripted(l.last) {
		l.last += time.Microsecond
	}
	return l.last
}

func (l *log) isScripted(at time.Duration) bool {
	return slices.ContainsFunc(l.scripted, func(e sim.Entry) bool {
		repeats := l.repeat > 0 && !e.Once
		return at == e.Time || repeats && at > e.Time && (at-e.Time)%l.repeat == 0
	})
}

// Do stamps the action with the playhead's time and queues it: for every run,
// or for the main one alone. A picture that was walked back returns to the
// newest frame.
func (p *Player) Do(a sim.Action, everyRun bool) error { return p.DoAfter(0, a, everyRun) }

// DoAfter is Do for a key that came some time after the playhead's last tick.
func (p *Player) DoAfter(delay time.Duration, a sim.Action, everyRun bool) error {
	if p.log.queuedAt != p.main().count {
		p.log.queued, p.log.queuedAt = 0, p.main().count
	}
	if p.log.queued == mostQueued {
		return errors.New("a thousand keys are waiting for the next frame already")
	}
	p.log.queued++
	entry := sim.Entry{Time: p.log.stamp(p.now + delay), Action: a, Once: true}
	lanes, entries := p.lanes, &p.log.every
	if !everyRun && len(lanes) > 1 {
		lanes, entries = lanes[len(lanes)-1:], &p.log.second
	}
	for _, l := range lanes {
		if err := l.run.Queue(entry); err != nil {
			return err
		}
	}
	p.log.full = len(p.log.every)+len(p.log.second) == mostLogged
	if !p.log.full {
		*entries = append(*entries, entry)
	}
	p.walked = nil
	return nil
}

// Log returns what was done to every run, and what to the second alone.
func (p *Player) Log() (every, second []sim.Entry) { return p.log.every, p.log.second }

// LogIsFull reports that the log lacks the latest keys.
func (p *Player) LogIsFull() bool { return p.log.full }
