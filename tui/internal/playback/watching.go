package playback

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram/scene"
	"github.com/hitchlab/hitchlab/loop/sim"
)

// All of these are real time spent watching.
const (
	// longestGap is the most that a wait takes at slow speeds, and
	// longestFastGap at the others, where the true length is the point.
	longestGap, longestFastGap = 2500 * time.Millisecond, 10 * time.Second
	// readingTime is how long a notable frame and its markers stay in view.
	readingTime = 4 * time.Second
	// fadeTime is how long a frame's arcs stay after its script has ended.
	fadeTime = 400 * time.Millisecond
	// glimpse is the least time in which a caption can be read.
	glimpse = 250 * time.Millisecond
	// sampleTime is how long the sentence describes one ordinary frame, at high speeds.
	sampleTime = 500 * time.Millisecond
)

const (
	// slowWatch is the fastest speed at which single frames can be followed.
	slowWatch = 1.0 / 4
	// driftWatch is the fastest speed at which the ring only creeps between hops.
	driftWatch = 1.0 / 40
	// shortGap is never fast-forwarded, or the slowest speeds would do nothing.
	shortGap = 50 * time.Millisecond
)

func (p *Player) slow() bool { return !p.live && p.Watch <= slowWatch }

// keepInView starts a new frame's script, and decides how long its caption,
// badges and arcs stay on screen, so that they can be read.
func (p *Player) keepInView(l *lane, f *scene.Record) {
	l.script = l.script.Next(f, l.at(f.Index-1), p.Watch)
	var beats time.Duration
	if p.slow() && !p.SkipAnimation {
		beats = l.script.Length()
	}
	l.playingOut = beats > 0
	p.beat.total = max(beats, p.beat.left)
	p.beat.left = p.beat.total

	until, fades := p.watched+readingTime, p.watched+readingTime
	if beats > 0 { // the caption is half read by the end of the script
		until, fades = p.watched+beats+readingTime/2, p.watched+beats+fadeTime
	}
	if f.LostTime() {
		l.panicUntil = until
	}
	if f.Clamped {
		l.clampUntil = until
	}
	// At high speeds, a caption that is replaced at once could never be read.
	// But a user's loop may be found to have lost a hitch only half a second later.
	lateLoss := f.Own != nil && f.LostTime() && !l.captioned.LostTime()
	isNews := f.Notable() && (beats > 0 || lateLoss || p.watched >= l.captionUntil-readingTime/2)
	if isNews || l.catchingUp {
		l.lingering, l.lingerUntil, l.captionUntil, l.catchingUp = f.Index, fades, until, f.Behind
	}
	switch {
	case isNews:
		l.captioned = *f
	case f.Steady == 0 || f.Sleeps || f.SingleSteps > 0:
		l.moveOn(f)
	case p.watched >= max(l.captionUntil, l.sampleUntil):
		l.captioned, l.sampleUntil = *f, p.watched+sampleTime
	}
}

// moveOn ends the story of an earlier frame. Its badges go out with its caption
// and its arcs, or they would seem to be about this one.
func (l *lane) moveOn(f *scene.Record) {
	l.captioned, l.captionUntil, l.lingerUntil = *f, 0, 0
	if !f.LostTime() {
		l.panicUntil = 0
	}
	if !f.Clamped {
		l.clampUntil = 0
	}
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
