package playback

import (
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

const (
	// workPerTick is the most frames that one tick runs, so that keys always answer.
	workPerTick = 8000
	// stepsPerFrameOfWork is how many steps cost as much as a frame.
	stepsPerFrameOfWork = 20
	// longestTick keeps a stall of the terminal from skipping the picture on.
	longestTick = 100 * time.Millisecond
	// stall is a gap between live ticks that no display rate explains.
	stall = 250 * time.Millisecond

	// Ticks a second. A ring that only drifts slowly looks as smooth at the lower rate.
	simulatedRate, driftRate = 60, 30
	// fastestLive is as fast as Bubble Tea draws.
	fastestLive = 120
)

// TickRate returns how many ticks a second to aim at.
func (p *Player) TickRate() float64 {
	switch {
	case p.live:
		return min(p.Pending().Settings.Display, fastestLive)
	case p.Watch <= driftWatch && !p.SkipAnimation && p.beat.left == 0 && p.seeking == nil && !p.zoom.moving:
		return driftRate
	default:
		return simulatedRate
	}
}

// Need says what ticks the player needs.
type Need struct {
	// Steady asks for ticks at the tick rate.
	Steady bool
	// Alarm, unless it is sim.Never, asks for one this long after the last.
	Alarm time.Duration
}

// Need returns what ticks the player needs now.
func (p *Player) Need() Need {
	need := Need{Steady: p.seeking != nil || !p.held && p.busy() || !p.held && !p.live && (!p.ended() || p.beat.left > 0), Alarm: sim.Never}
	if !p.live || p.held {
		return need
	}
	for _, l := range p.lanes {
		pending := l.run.Pending()
		need.Steady = need.Steady || !pending.Asleep && pending.Due != sim.Never
		// A hitch ends when it is over, not at the next tick after that.
		if (pending.Asleep || pending.Hitch > 0 && pending.Due > p.now) && pending.Due != sim.Never {
			need.Alarm = min(need.Alarm, max(0, pending.Due-p.now))
		}
	}
	return need
}

// Tick lets real time pass.
func (p *Player) Tick(elapsed time.Duration) {
	p.waitAtMost(tickPatience)
	p.tick(elapsed)
}

func (p *Player) tick(elapsed time.Duration) {
	if p.busy() && p.seeking == nil && !p.held {
		p.runDue()
	}
	if p.busy() {
		p.waited += elapsed
	}
	switch {
	case p.seeking != nil:
		p.seek()
		elapsed = 0
	case p.held, p.busy():
		return
	case p.feed != nil:
		p.watched += elapsed
		p.follow()
	case p.live:
		p.watched += elapsed
		p.tickLive(elapsed)
	default:
		elapsed = min(elapsed, longestTick)
		p.watched += elapsed
		p.play(elapsed)
	}
	if p.beat.left == 0 && p.holdAfterBeats != nil {
		p.holdAtNewest(p.holdAfterBeats)
	}
	if p.beat.left == 0 && p.seeking == nil && !p.held && p.ended() && !p.brokeDown() {
		p.holdAtNewest(p.main())
	}
	p.zoom.follow(p.Scene(), elapsed)
}

func (p *Player) tickLive(elapsed time.Duration) {
	if elapsed > stall+time.Duration(float64(time.Second)/p.TickRate()) {
		p.stallAheadLoops(elapsed)
	}
	p.now += elapsed
	work := 0
	for ran := 1; ran > 0 && work < workPerTick && p.holdAfterBeats == nil; work += ran {
		ran = p.runDue()
	}
	p.lagging = work >= workPerTick
}

// stallAheadLoops passes a real stall on to the loops that keep their own
// times, which would otherwise run their cycles as if it had not happened.
func (p *Player) stallAheadLoops(elapsed time.Duration) {
	hitch, err := sim.ParseAction("hitch=" + sim.FormatDuration(min(elapsed, time.Hour)))
	for _, l := range p.lanes {
		if err == nil && !l.run.Pending().Settings.Loop.Kind().FollowsDisplay {
			err = l.run.Queue(sim.Entry{Time: p.log.stamp(p.now), Action: hitch})
		}
	}
}

// play spends real time on beats, and on moving the playhead.
func (p *Player) play(left time.Duration) {
	p.lagging = false
	for work := 0; work < workPerTick; work++ {
		spent := min(left, p.beat.left)
		p.beat.left, left = p.beat.left-spent, left-spent
		if p.beat.left > 0 || p.holdAfterBeats != nil {
			return
		}
		ran := p.runDue()
		if ran > 0 {
			work += ran - 1
			continue
		}
		if p.busy() {
			p.lagging = work > 1
			return
		}
		next := p.nextEvent()
		if left == 0 || next == sim.Never && p.ended() {
			return
		}
		p.speed = p.speedThroughGap()
		if reach := time.Duration(float64(left) * p.speed); reach < next-p.now {
			p.now, left = p.now+reach, 0
		} else {
			left = max(0, left-time.Duration(float64(next-p.now)/p.speed))
			p.now = next
		}
	}
	p.lagging = true
}

// runDue runs at most one frame of each lane at the playhead, and returns how
// much of workPerTick that used.
func (p *Player) runDue() (work int) {
	for i, l := range p.lanes {
		wasBusy := l.run.Busy()
		f := l.run.Next(p.now)
		l.playingOut = false
		if wasBusy && !l.run.Busy() {
			p.waited = 0
		}
		if f == nil {
			continue
		}
		work += workOf(f)
		r := l.record(f)
		if p.seeking != nil {
			p.seeking.check(l, r)
		} else {
			p.keepInView(l, r)
		}
		if p.observe == nil {
			continue
		}
		hold := p.observe(i, &r.Frame, r.Refresh)
		if hold {
			p.holdAfterBeats = l
		}
	}
	return work
}

// workOf returns what running a frame cost, in ordinary frames.
func workOf(f *sim.Frame) int { return 1 + f.Steps/stepsPerFrameOfWork }

// nextEvent returns the next time at which a run has anything to do.
func (p *Player) nextEvent() time.Duration {
	next := sim.Never
	for _, l := range p.lanes {
		pending := l.run.Pending()
		if pending.Begins > p.now {
			next = min(next, pending.Begins)
		}
		if pending.Due > p.now {
			next = min(next, pending.Due)
		}
	}
	return next
}

// Feed brings the frames of a running game, one at a time.
type Feed interface {
	Next() (sim.RecordedFrame, bool)
	Ended() bool
}

// follow runs the frames that the feed has brought.
func (p *Player) follow() {
	work := 0
	for {
		for ran := 1; ran > 0; work += max(ran, 1) {
			ran = p.runDue()
		}
		if work >= workPerTick {
			break
		}
		fed := p.feedOne()
		if !fed {
			break
		}
	}
	p.lagging = work >= workPerTick
}

// feedOne moves the playhead to the game's next frame, and reports whether one had come.
func (p *Player) feedOne() bool {
	if p.feed == nil || p.busy() {
		return false
	}
	logged, ok := p.feed.Next()
	gap := logged.Gap
	if !ok {
		return false
	}
	p.now = min(p.now+gap, sim.Horizon)
	for _, l := range p.lanes {
		l.run.FeedRecorded(logged)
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
