package player

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// All of these are real time spent watching.
const (
	// hopTime is for each hop, clamp and drop of a notable frame.
	hopTime     = 150 * time.Millisecond
	longestBeat = 1500 * time.Millisecond
	// flight is how long the circle is in the air on an ordinary hop.
	flight, shortestFlight = 120 * time.Millisecond, 45 * time.Millisecond
	// longestGap is the most that a wait takes at slow speeds, and
	// longestFastGap at the others, where the true length is the point.
	longestGap, longestFastGap = 2500 * time.Millisecond, 10 * time.Second
	// readingTime is how long a notable frame and its markers stay in view.
	readingTime = 4 * time.Second
	// glimpse is the least time in which a caption can be read.
	glimpse = 250 * time.Millisecond
	// sampleTime is how long the sentence keeps an ordinary frame, at speed.
	sampleTime = 500 * time.Millisecond
)

const (
	// slowWatch is the fastest speed at which single frames can be followed.
	slowWatch = 1.0 / 4
	// shortGap is never fast-forwarded, or the slowest speeds would do nothing.
	shortGap = 50 * time.Millisecond
)

func (p *Player) slow() bool { return !p.live && p.Watch <= slowWatch }

// notice gives a new frame the time in view that it needs.
func (p *Player) notice(l *lane, f *diagram.Record) {
	var beat time.Duration
	if p.slow() {
		beat = l.beatFor(f)
	}
	if l.beating = beat > 0; l.beating {
		p.beat.total = max(beat, p.beat.left)
		p.beat.left = p.beat.total
	}
	until := p.watched + beat + readingTime
	if f.Panicked {
		l.panicUntil = until
	}
	if f.Clamped {
		l.clampUntil = until
	}
	if f.Notable() || l.catching {
		l.lingering, l.lingerUntil, l.catching = f.Index, until, f.Behind
	}
	switch {
	case f.Notable() || f.Woke:
		l.told, l.toldNews = *f, true
	case f.Steady == 0 || f.Sleeps || f.SingleSteps > 0:
		l.told, l.toldNews, l.lingerUntil = *f, false, 0
	case !l.toldNews && p.watched >= l.sampleUntil:
		l.told, l.sampleUntil = *f, p.watched+sampleTime
	}
}

func (l *lane) beatFor(f *diagram.Record) time.Duration {
	if f.Settings.Loop != sim.Ahead {
		if !f.Notable() {
			return 0
		}
		jumps := f.Steps
		for _, guard := range [...]bool{f.Clamped, f.Panicked} {
			if guard {
				jumps++
			}
		}
		return min(time.Duration(jumps)*hopTime, longestBeat)
	}
	// The ahead loop catches up over many cycles, which share one beat.
	if f.Notable() {
		l.perHop = min(hopTime, time.Duration(float64(longestBeat)/max(1, -f.InSteps(f.Ahead))))
	} else if !l.catching {
		return 0
	}
	return l.perHop
}

// speedThroughGap hurries a wait that would be tedious at the watch speed.
func (p *Player) speedThroughGap() float64 {
	last, next := time.Duration(0), sim.Never
	for _, l := range p.lanes {
		last, next = max(last, l.run.Totals().Real), min(next, l.run.Pending().Due)
	}
	longest := longestGap
	if p.Watch >= 1 {
		longest = longestFastGap
	}
	if next == sim.Never || next-last <= shortGap {
		return p.Watch
	}
	return max(p.Watch, float64(next-last)/float64(longest))
}

// airborne returns the share of an ordinary hop that is still to be flown.
func (p *Player) airborne(l *lane, f *diagram.Record) float64 {
	if !p.slow() || p.held || l.beating || f.Steps == f.SingleSteps {
		return 0
	}
	// It must land before the next frame takes over the picture.
	takes := min(float64(flight), 0.85*float64(f.Gap)/p.Watch)
	if takes < float64(shortestFlight) {
		return 0
	}
	return max(0, 1-float64(p.now-f.Time)/p.Watch/takes)
}
