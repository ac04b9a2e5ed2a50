// Package scene says which moment of which frames is shown. It reads no clock and
// no input, so the same [Scene] always gives the same picture.
package scene

import (
	"slices"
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
	Label   string
	History History
	Pending sim.Pending
	Now     time.Duration
	// Past says that the user has walked back to this frame.
	Past bool
	// Glimpse is the shortest move whose caption could be read.
	Glimpse time.Duration
	// Watch is the run's time per unit of real time, or 0 for a picture that is not played.
	Watch float64
	// HasPlayer says that the player's lane is drawn too, and has alpha's figure.
	HasPlayer bool
	// Beat is how far into its frame the picture has got.
	Beat Beat
	// Hidden parts are left out, and Pointed ones stand out.
	Hidden, Pointed Parts
	// Still keeps the picture from following the clock: the clock moves right,
	// and the ring stands between its hops. Nothing else is drawn.
	Still bool
	// OnScreen asks for a marker at the game time that the last render showed.
	OnScreen bool
	// Recorded says that the frames come from a capture, so the cost of their work is not known.
	Recorded bool
	// LimitAssumed says that nobody chose the step limit, so that what it drops is only predicted.
	LimitAssumed bool
	// Lingering is how many frames back a notable one is still drawn, or 0.
	Lingering int
	// Told is the frame that the caption describes, or nil for the one shown.
	Told *Record
	// PanicLit and ClampLit light the badges. For a user's loop, the first says that it lost time.
	PanicLit, ClampLit bool
	// Frozen says why the game has frozen, if it has.
	Frozen string
}

// Overloaded reports that steps cost more than the real time that they cover.
func (l *Lane) Overloaded() bool {
	_, overloaded := l.Pending.Settings.HeldSpeed()
	return overloaded && !l.Recorded && !l.Pending.Paused
}

// UsualGap returns the median time between the latest frames, or 0.
func (l *Lane) UsualGap() time.Duration {
	var buffer [9]time.Duration
	gaps := buffer[:0]
	for n := range buffer {
		if f := l.History.Back(n); f != nil && f.Index > 0 && f.Hitch == 0 && !f.Woke {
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
	back := l.History.Back(0).Index - now.Index
	low, high := 0, max(now.Steady, 1)
	for low < high {
		mid := (low + high + 1) / 2
		if r := l.History.Back(back + mid); r != nil && (mid == 1 || now.Time-r.Time <= time.Second) {
			low = mid
		} else {
			high = mid - 1
		}
	}
	return l.History.Back(back + low)
}
