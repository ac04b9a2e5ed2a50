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
	// realStall is a gap between live ticks that no display rate explains.
	realStall = 250 * time.Millisecond
	// A wait is watched for at most longestGap in slow motion. From real time up
	// its true length is the point, so it may take longestFastGap.
	longestGap, longestFastGap = 2500 * time.Millisecond, 10 * time.Second
	// shortGap is never fast-forwarded, or the slowest speeds would do nothing.
	shortGap = 50 * time.Millisecond
)

// workOf returns what running a frame cost, in ordinary frames.
func workOf(f *sim.Frame) int { return 1 + f.Steps/stepsPerFrameOfWork }

// tick lets real time pass. patience is the longest that it waits for a user's loop.
func (p *player) tick(elapsed, patience time.Duration) {
	p.waitAtMost(patience)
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
	case p.live, p.game != nil:
		p.watched += elapsed
		p.playReal(elapsed)
	default:
		elapsed = min(elapsed, longestTick)
		p.watched += elapsed
		p.playSimulated(elapsed)
	}
	switch {
	case p.playoutLeft > 0:
	case p.holdAfterPlayout != nil:
		p.holdAtNewest(p.holdAfterPlayout)
	case p.seeking == nil && !p.held && p.ranOut():
		p.holdAtNewest(p.main())
	}
	p.zoom.follow(p.moment(), elapsed)
}

// waitAtMost bounds the time that the runs may take from now on.
func (p *player) waitAtMost(patience time.Duration) {
	if p.nonBlocking {
		for _, l := range p.lanes {
			l.run.SetDeadline(time.Now().Add(patience))
		}
	}
}

// playReal runs the frames that have come on the live clock, or from a followed game.
func (p *player) playReal(elapsed time.Duration) {
	if p.live {
		if elapsed > realStall+p.TickPeriod() {
			p.stallSleepingLoops(elapsed)
		}
		p.now += elapsed
	}
	work := 0
	for work < workPerTick && p.holdAfterPlayout == nil {
		ran := p.runDue()
		if ran == 0 && !p.feedOne() {
			break
		}
		work += max(ran, 1)
	}
	p.lagging = work >= workPerTick
}

// stallSleepingLoops passes a real stall on to the loops that keep their own
// times, which would otherwise run their cycles as if it had not happened.
func (p *player) stallSleepingLoops(length time.Duration) {
	hitch, err := sim.Named("hitch").To(float64(min(length, time.Hour)))
	for _, l := range p.lanes {
		if err == nil && !l.run.Pending().Settings.Loop.Kind().FollowsDisplay {
			err = l.run.Queue(sim.Entry{Time: p.log.stamp(p.now), Action: hitch})
		}
	}
}

// playSimulated spends real time on playing frames out, and on moving the playhead to the next.
func (p *player) playSimulated(left time.Duration) {
	p.lagging = false
	for work := 0; work < workPerTick; work++ {
		spent := min(left, p.playoutLeft)
		p.playoutLeft, left = p.playoutLeft-spent, left-spent
		if p.playoutLeft > 0 || p.holdAfterPlayout != nil {
			return
		}
		if ran := p.runDue(); ran > 0 {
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
			p.now, left = next, max(0, left-time.Duration(float64(next-p.now)/p.speed))
		}
	}
	p.lagging = true
}

// speedThroughGap hurries a wait that would be tedious at the watch speed.
func (p *player) speedThroughGap() float64 {
	last, next := time.Duration(0), sim.Never
	for _, l := range p.lanes {
		last, next = max(last, l.run.Totals().Real), min(next, l.run.Pending().Due)
	}
	if next == sim.Never || next-last <= shortGap {
		return p.Watch
	}
	longest := longestGap
	if p.Watch >= 1 {
		longest = longestFastGap
	}
	return max(p.Watch, float64(next-last)/float64(longest))
}

// runDue runs at most one frame of each lane at the playhead, and returns the work that took.
func (p *player) runDue() (work int) {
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
		r := l.Add(f, l.run)
		if p.seeking != nil {
			p.seeking.check(l, r)
		} else {
			p.keepInView(l, r)
		}
		if p.observer != nil && p.observer.Observe(i, &r.Frame, r.Refresh) {
			p.holdAfterPlayout = l
		}
	}
	return work
}

// nextEvent returns the next time at which a run has anything to do.
func (p *player) nextEvent() time.Duration {
	next := sim.Never
	for _, l := range p.lanes {
		pending := l.run.Pending()
		for _, at := range []time.Duration{pending.Begins, pending.Due} {
			if at > p.now {
				next = min(next, at)
			}
		}
	}
	return next
}
