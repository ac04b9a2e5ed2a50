package judge

import (
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// pictures measures how evenly, and how often, the player got a new one.
type pictures struct {
	// gaps leave out pauses, and pictures that something held up.
	gaps Spread
	// held were long because something held the loop up, and uneven were long beside the one before.
	held, uneven int
	// While nothing held it up, drawn came of the due ones. skipped were left out to catch up,
	// and missed came after work that outlasted a refresh.
	due                    float64
	drawn, skipped, missed int
	// staleRefreshes showed no new picture, in staleOver of running without vsync.
	staleRefreshes int
	staleOver      time.Duration

	lastRender, lastGap, lastShown time.Duration
	pausedSinceRender              bool
	// calmInARow counts the gaps since trouble. The first may be cut short, so it sets
	// no standard. It is -1 during the gap in which a setting changed, which is neither kind.
	calmInARow int
}

// seePicture takes a frame, and whether something outside the loop is holding it up.
func (e *Evidence) seePicture(f *sim.Frame, heldUp bool) {
	e.pausedSinceRender = e.pausedSinceRender || !isActive(f)
	if !f.Render {
		return
	}
	gap, shown := f.Time-e.lastRender, f.End()-f.ChoreTime
	if !f.Woke && e.Renders > 1 {
		e.RenderGaps.add(gap)
	}
	if !e.pausedSinceRender {
		e.countRefreshes(f, shown)
	}
	switch {
	case !e.pausedSinceRender && heldUp && isLong(gap, max(e.norm.frame, e.norm.picture)):
		e.held++
		e.current.stood, e.calmInARow = max(e.current.stood, gap), 0
	case e.pausedSinceRender || heldUp || e.calmInARow < 0:
		e.calmInARow = 0
	// Beside a very short frame of a recording, an ordinary one is not long.
	case e.calmInARow > 1 && isLong(gap, e.lastGap) && (e.game == nil || isLong(gap, e.game.usual)):
		e.uneven++
		fallthrough
	default:
		e.gaps.add(gap)
		e.calmInARow++
	}
	e.lastRender, e.lastGap, e.lastShown, e.pausedSinceRender = f.Time, gap, shown, false
}

// seeCalm takes a frame that nothing outside the loop held up.
func (e *Evidence) seeCalm(f *sim.Frame) {
	if e.norm.ownPace {
		e.due++
	} else {
		e.due += float64(f.Gap) / float64(e.norm.picture)
	}
	if f.Render {
		e.drawn++
	}
	if f.Behind {
		e.skipped++
	}
	if e.norm.refresh > 0 && e.last.work > e.norm.refresh+time.Microsecond {
		e.missed++
	}
}

// countRefreshes counts those that passed with no new picture, where frames do not wait for them.
func (e *Evidence) countRefreshes(f *sim.Frame, shown time.Duration) {
	if f.Settings.VSync || e.game != nil || !f.Kind().FollowsDisplay {
		return
	}
	// A microsecond is added, or rounding would put a picture on either side of its refresh.
	refreshBefore := func(t time.Duration) int { return int((t + time.Microsecond).Seconds() * f.Settings.Display) }
	e.staleRefreshes += max(0, refreshBefore(shown)-refreshBefore(e.lastShown)-1)
	e.staleOver += shown - e.lastShown
}

// StaleRefreshes returns how many refreshes a second show no new frame. It is known only without vsync.
func (e *Evidence) StaleRefreshes() (perSecond float64, known bool) {
	return ratio(float64(e.staleRefreshes), e.staleOver.Seconds()), e.staleOver > 0
}
