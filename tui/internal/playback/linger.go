package playback

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram"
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
)

// lingering keeps what a frame did in view for long enough to be read, after later frames have come.
type lingering struct {
	// These are in time watched.
	arcsUntil, captionUntil time.Duration

	arcsOf     int          // the index of the frame whose arcs stay drawn
	captioned  scene.Record // the notable frame that the caption and the badges tell of
	catchingUp bool         // the ahead loop is making up for a hitch or a rollback
}

// keepInView starts to play a new frame out, and decides how long it lingers.
func (p *player) keepInView(l *lane, f *scene.Record) {
	l.playout = l.playout.Next(f, l.At(f.Index-1), p.Watch)
	var length time.Duration
	if !p.live && p.Watch <= diagram.Followable && !p.SkipAnimation {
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
	// At high speeds, a caption that is replaced at once could never be read. But a hitch
	// is an event of its own, and a user's loop may be found to have lost one only later.
	lateLoss := f.LostTime() && !f.Source.KnowsRules() && !l.captioned.LostTime()
	isNews := f.Notable() && (playout > 0 || f.Hitch > 0 || lateLoss || now >= l.captionUntil-readingTime/2)
	if isNews || l.catchingUp {
		l.arcsOf, l.arcsUntil, l.captionUntil, l.catchingUp = f.Index, fades, until, f.Behind
	}
	switch {
	case isNews:
		l.captioned = *f
	case f.Steady == 0 || f.Sleeps || f.SingleSteps > 0:
		// Something has changed, and the badges of an earlier frame would seem to be about that.
		l.arcsUntil, l.captionUntil = 0, 0
	}
}
