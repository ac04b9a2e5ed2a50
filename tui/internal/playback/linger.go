package playback

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram/scene"
)

// All of these are real time spent watching.
const (
	// readingTime is how long a notable frame and its markers stay in view.
	readingTime = 4 * time.Second
	// fadeTime is how long a frame's arcs stay after it has been played out.
	fadeTime = 400 * time.Millisecond
	// minCaptionTime is the least time in which a caption can be read.
	minCaptionTime = 250 * time.Millisecond
	// sampleTime is how long the caption describes one ordinary frame, at high speeds.
	sampleTime = 500 * time.Millisecond
)

// lingering keeps what a frame did in view for long enough to be read, after later frames have come.
type lingering struct {
	// These are in time watched.
	panicUntil, clampUntil, arcsUntil, captionUntil, sampleUntil time.Duration

	arcsOf     int          // the index of the frame whose arcs stay drawn
	captioned  scene.Record // the frame that the caption describes
	catchingUp bool         // the ahead loop is making up for a hitch or a rollback
}

// slow reports a speed at which single frames can be followed.
func (p *player) slow() bool { return !p.live && p.Watch <= 1.0/4 }

// keepInView starts to play a new frame out, and decides how long it lingers.
func (p *player) keepInView(l *lane, f *scene.Record) {
	l.playout = l.playout.Next(f, l.At(f.Index-1), p.Watch)
	var length time.Duration
	if p.slow() && !p.SkipAnimation {
		length = l.playout.Length()
	}
	l.playingOut = length > 0
	p.playoutLeft = max(length, p.playoutLeft)
	p.playoutLength = p.playoutLeft
	l.linger(f, p.watched, length)
}

// linger takes a new frame, which is played out for that long from now.
func (l *lingering) linger(f *scene.Record, now, playout time.Duration) {
	until, fades := now+readingTime, now+readingTime
	if playout > 0 { // the caption is half read by its end
		until, fades = now+playout+readingTime/2, now+playout+fadeTime
	}
	// At high speeds, a caption that is replaced at once could never be read.
	// But a user's loop may be found to have lost a hitch only half a second later.
	lateLoss := f.LostTime() && !f.Source.KnowsRules() && !l.captioned.LostTime()
	isNews := f.Notable() && (playout > 0 || lateLoss || now >= l.captionUntil-readingTime/2)
	if isNews || l.catchingUp {
		l.arcsOf, l.arcsUntil, l.captionUntil, l.catchingUp = f.Index, fades, until, f.Behind
	}
	switch {
	case isNews:
		l.captioned = *f
	case f.Steady == 0 || f.Sleeps || f.SingleSteps > 0:
		// Something has changed, and the badges of an earlier frame would seem to be about that.
		*l = lingering{captioned: *f, sampleUntil: l.sampleUntil, catchingUp: l.catchingUp}
	case now >= max(l.captionUntil, l.sampleUntil):
		l.captioned, l.sampleUntil = *f, now+sampleTime
	}
	if f.LostTime() {
		l.panicUntil = until
	}
	if f.Clamped {
		l.clampUntil = until
	}
}
