package playhead

import (
	"time"

	"github.com/hitchlab/hitchlab/loop/capture"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// Feed brings the frames of a running game. They wait in it while the picture is held.
type Feed interface {
	Next() (gap time.Duration, ok bool)
	State() capture.FollowState
}

// follow runs the frames that the feed has brought.
func (p *Player) follow() {
	work := 0
	for work < workPerTick {
		fed := p.feedOne()
		if !fed {
			break
		}
		for ran := 1; ran > 0; work++ {
			ran = p.runDue()
		}
	}
	p.lagging = work >= workPerTick
}

// feedOne moves the playhead to the game's next frame, and reports whether one had come.
func (p *Player) feedOne() bool {
	if p.feed == nil {
		return false
	}
	gap, ok := p.feed.Next()
	if !ok {
		return false
	}
	p.now = min(p.now+gap, sim.Horizon)
	for _, l := range p.lanes {
		l.run.Feed(gap)
		// A hitch makes it later than the game said.
		if pending := l.run.Pending(); !pending.Asleep && pending.Due != sim.Never {
			p.now = max(p.now, pending.Due)
		}
	}
	return true
}

// Kept returns the lengths of the main run's frames that can still be shown,
// and the index of the first of them.
func (p *Player) Kept() (first int, gaps []time.Duration) {
	l := p.main()
	first = max(1, l.oldest())
	for i := first; i < l.count; i++ {
		gaps = append(gaps, l.at(i).Gap)
	}
	return first, gaps
}
