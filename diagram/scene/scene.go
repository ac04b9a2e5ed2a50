// Package scene says which moment of which frames is shown. It reads no clock and
// no input, so the same [Scene] always gives the same picture.
//
// A [Log] keeps a run's frames. A [Lane] points at one of them, and at a time
// or a [Beat] within it. A [Playout] says how long each beat is watched.
package scene

import (
	"slices"
	"sort"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// Scene is one moment of one run, or of two that are being compared.
type Scene struct {
	Lanes []Lane
	Axis  Axis
}

// Lane is one run at the moment shown.
type Lane struct {
	// Label tells the runs of a comparison apart.
	Label string
	History
	// Pending is what is known of the frame to come.
	Pending sim.Pending
	Now     time.Duration
	// Beat is how far into its frame the picture has got.
	Beat Beat
	// Past says that the picture is held on an earlier frame.
	Past bool
	// Frozen says why the game has frozen, if it has.
	Frozen string

	// Watch is the run's time per unit of real time, or 0 for a picture that is not played.
	Watch float64
	// MinCaptionTime is the run's time that passes while a short caption is read.
	// Whatever is over sooner gets no words, since they would only flicker.
	MinCaptionTime time.Duration
	// CaptionFrame, unless it is nil, is the notable frame that the caption and the badges still tell of.
	CaptionFrame *Record
	// Lingering is how many frames back a notable one is still drawn, or 0.
	Lingering int

	// Hidden parts are left out, and Pointed ones stand out.
	Hidden, Pointed Parts
	// HasPlayer says that the player's lane is drawn too, and has the counters.
	HasPlayer bool
	// Still keeps the picture from following real time: its line moves right,
	// and the ring stands between its hops. Nothing else is drawn.
	Still bool
	// Printed says that the picture is one to keep, which will neither move nor take a click.
	Printed bool
	// LimitAssumed says that nobody chose the step limit, so that what it drops is only predicted.
	LimitAssumed bool
}

// Held returns a lane that stands still at a beat of the frame that a history shows.
func Held(h History, beat Beat) Lane {
	f := h.Shown()
	return Lane{
		History: h, Beat: beat, Now: beat.Time(&f.Frame), Past: true,
		Pending: sim.Pending{Settings: *f.Settings, Source: f.Source, Paused: f.Paused, Begins: sim.Never},
	}
}

// MostFramesBack bounds how many frames a picture looks back over.
const MostFramesBack = 500

// Overloaded reports that steps cost more than the real time that they cover.
func (l *Lane) Overloaded() bool {
	_, overloaded := l.Pending.Settings.HeldSpeed()
	return overloaded && l.Pending.Source.KnowsCosts() && !l.Pending.Paused
}

// Drift returns the steps a second by which the ring falls behind while the
// loop waits. The next frame will count all that time at the settings that it
// finds, but a loop that sleeps has already set its alarm.
func (l *Lane) Drift() float64 {
	switch f := l.Shown(); {
	case !f.Kind().FollowsDisplay:
		return f.Drift()
	case l.Pending.Paused, l.Pending.Asleep:
		return 0
	}
	return l.Pending.Settings.StepsPerSecond()
}

// UsualGap returns the median time between the latest frames, or 0.
func (l *Lane) UsualGap() time.Duration {
	const frames = 9
	gaps := make([]time.Duration, 0, frames)
	for f := range l.BackFrom(l.Shown(), frames) {
		if f.Index > 0 && f.Hitch == 0 && !f.Woke {
			gaps = append(gaps, f.Gap)
		}
	}
	if len(gaps) == 0 {
		return 0
	}
	slices.Sort(gaps)
	return gaps[len(gaps)/2]
}

// SteadySince returns the record that a frame's recent rates are measured from: a
// second back, or where the settings last changed, so that a change shows at once.
func (l *Lane) SteadySince(now *Record) *Record {
	back := l.shown - now.Index
	return l.Back(back + sort.Search(max(now.Steady, 1), func(n int) bool {
		earlier := l.Back(back + n + 1)
		return earlier == nil || n > 0 && now.Time-earlier.Time > time.Second
	}))
}

// LastRevealed returns the latest frame whose outcome the picture has shown, so
// that no other panel gives a panic away before it comes.
func (l *Lane) LastRevealed() *Record {
	if before := l.Back(1); before != nil && l.Shown().Notable() && l.Beat.Before(Dropping) {
		return before
	}
	return l.Shown()
}
