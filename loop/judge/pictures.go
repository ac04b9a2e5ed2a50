package judge

import (
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
)

// pictures measures how evenly, and how often, the player got a new one.
type pictures struct {
	// gaps leave out pauses, and pictures that something held up.
	gaps Spread
	// uneven were long beside the one before.
	uneven int
	// While nothing held it up, drawn came of the due ones. skipped were left out to catch up,
	// and missed came after work that outlasted a refresh.
	due                    float64
	drawn, skipped, missed int

	lastRender, lastGap time.Duration
	pausedSinceRender   bool
	// calmInARow counts the gaps since trouble. The first may be cut short, so it sets
	// no standard. It is -1 during the gap in which a setting changed, which is neither kind.
	calmInARow int
}

// seePicture takes a frame, and whether something outside the loop is holding it up.
func (e *Evidence) seePicture(f *sim.Frame, held bool) {
	e.pausedSinceRender = e.pausedSinceRender || !isActive(f)
	if !f.Render {
		return
	}
	gap := f.Time - e.lastRender
	if !f.Woke && e.Renders > 1 {
		e.RenderGaps.add(gap)
	}
	switch {
	case !e.pausedSinceRender && held && isLong(gap, max(e.norm.frame, e.norm.picture)):
		e.current.stood, e.calmInARow = max(e.current.stood, gap), 0
	case e.pausedSinceRender || held || e.calmInARow < 0:
		e.calmInARow = 0
	// Beside a very short frame of a recording, an ordinary one is not long.
	case e.calmInARow > 1 && isLong(gap, e.lastGap) && (e.game == nil || isLong(gap, e.game.usual)):
		e.uneven++
		fallthrough
	default:
		e.gaps.add(gap)
		e.calmInARow++
	}
	e.lastRender, e.lastGap, e.pausedSinceRender = f.Time, gap, false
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
