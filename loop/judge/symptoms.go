package judge

import (
	"math"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// visibleError is the motion error that can be seen, in ms.
const visibleError = 1.0

// symptoms measures what a player would notice, whatever its cause. Pauses and
// sleeps count in none.
type symptoms struct {
	// due is the game time that should have passed, and gained how much more
	// did, both in ns.
	due, gained float64
	longestStep time.Duration
	// dueRenders is how many there should have been, beside those that were.
	dueRenders    float64
	activeRenders int
	unevenFrames  int
	drawings      [3]bool
	pausedGaps    Spread

	lastRender, lastRenderGap time.Duration
	// stalledPictures are the gaps between renders in which a stall came.
	stalledPictures group
	// staleRefreshes showed no new picture, in staleOver of running without vsync.
	staleRefreshes       int
	staleOver, lastShown time.Duration

	pausedSinceRender, stalledSinceRender bool
}

func (e *Evidence) seeSymptoms(f *sim.Frame, active bool) {
	if active {
		due := float64(f.Gap) * f.Scale()
		e.due += due
		// Single steps are asked for, and steps after a rollback take the game no further.
		e.gained += float64(f.Stepped-time.Duration(f.SingleSteps+f.Rollback)*f.FixedDelta) - due
		e.gained += float64(f.Smoothed) * f.Scale() // it is only held back
		e.dueRenders += float64(f.Gap) * 1e-9 * e.norm.renders
	}
	e.pausedSinceRender = e.pausedSinceRender || !active
	if !f.Render {
		return
	}
	gap := f.Time - e.lastRender
	switch {
	case f.Woke || e.Renders == 1:
		gap = 0
	case e.pausedSinceRender:
		e.pausedGaps.add(gap)
		gap = 0
	default:
		e.RenderGaps.add(gap)
		e.seeRefreshes(f)
		if e.stalledSinceRender {
			e.stalledPictures.add(group{longest: gap, at: f.Time})
		}
		// Beside a very short frame of a recording, an ordinary one is not long.
		if e.lastRenderGap > 0 && isLong(gap, max(e.lastRenderGap, e.usual)) {
			e.unevenFrames++
		}
	}
	if active {
		e.activeRenders++
	}
	e.lastRender, e.lastRenderGap, e.lastShown = f.Time, gap, f.End()-f.ChoreTime
	e.pausedSinceRender, e.stalledSinceRender = false, false
}

// seeRefreshes counts those that passed with no new picture, where frames do not wait for them.
func (e *Evidence) seeRefreshes(f *sim.Frame) {
	if f.Settings.VSync || !e.followsDisplay() || e.Source.Recorded() {
		return
	}
	// A microsecond is added, or rounding would put a picture on either side of its refresh.
	refreshBefore := func(t time.Duration) int { return int((t + time.Microsecond).Seconds() * f.Settings.Display) }
	shown := f.End() - f.ChoreTime
	e.staleRefreshes += max(0, refreshBefore(shown)-refreshBefore(e.lastShown)-1)
	e.staleOver += shown - e.lastShown
}

// StaleRefreshes returns how many refreshes a second show no new frame. It is known only without vsync.
func (e *Evidence) StaleRefreshes() (perSecond float64, known bool) {
	return float64(e.staleRefreshes) / max(e.staleOver, 1).Seconds(), e.staleOver > 0
}

// MotionError returns that of the drawing in use, in ms. If there were
// several, it is the worst.
func (e *Evidence) MotionError() (worst float64) {
	for drawing, used := range e.drawings {
		if used {
			worst = max(worst, e.Motion.Of(sim.Drawing(drawing)))
		}
	}
	return worst
}

// lostTime returns the seconds that were lost or gained, or 0 if none that counts.
func (e *Evidence) lostTime() float64 {
	lost := (e.Dropped + e.Clamped).Seconds()
	if !e.coolDownSlows() {
		lost = (e.Dropped + e.Clamped - e.smoothing.cooled).Seconds()
	}
	if off := math.Abs(e.gained); off > 0.01*e.due && off > float64(e.longestStep+time.Microsecond) {
		lost = max(lost, off*1e-9)
	}
	if e.isOwn() {
		lost = (e.offSpeed().Abs() + e.own.losing.dropped).Seconds()
	}
	if e.Frozen != "" {
		lost += sim.Horizon.Seconds()
	}
	return lost
}

// missingRenders returns the share by which the frame rate is low, or 0 if it is not.
func (e *Evidence) missingRenders() float64 {
	const slack = 0.05
	// One more, since a run may end just before a render.
	if got := float64(e.activeRenders + 1); got < (1-slack)*e.dueRenders {
		return 1 - got/e.dueRenders
	}
	return 0
}

// unevenMotion is 0 for a game that logged its steps, since what it drew is not known.
func (e *Evidence) unevenMotion() float64 {
	if worst := e.unsmoothed(e.MotionError()); worst >= visibleError && e.Source.KnowsMotion() {
		return worst
	}
	return 0
}

func (e *Evidence) unevenCount() float64 { return float64(e.unevenFrames) }

// symptomSizes gives the size of each symptom but wrong input, or 0 where it is absent.
func (e *Evidence) symptomSizes() [4]float64 {
	return [...]float64{e.lostTime(), e.unevenCount(), e.unevenMotion(), e.missingRenders()}
}

func (e *Evidence) hasSymptoms() bool { return e.symptomSizes() != [4]float64{} }

// relief returns the share of the symptoms that another run is rid of, taking
// the symptom that eases most.
func (e *Evidence) relief(other *Evidence) (most float64) {
	after := other.symptomSizes()
	for i, before := range e.symptomSizes() {
		if before > 0 {
			most = max(most, 1-after[i]/before)
		}
	}
	return most
}
