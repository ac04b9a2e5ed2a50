package sim

import (
	"math"
	"time"
)

// writeOffAfter is how long a step may be owed before it counts as lost.
const writeOffAfter = 500 * time.Millisecond

// ownBooks works out a user's loop's leftover, and the time that it lost or
// gained, from what it stepped and drew.
type ownBooks struct {
	leftover time.Duration
	// gained is time that came from nowhere, and has not been lost again since.
	gained time.Duration
	// debts rise in both steps and time: so many steps have been owed since then.
	debts       []debt
	sinceRender time.Duration
	// lastLoss is the latest loss, and lostAt the time of its frame.
	lastLoss, lostAt time.Duration
}

type debt struct {
	steps int
	since time.Duration
}

// settle fills in the frame's ledger.
func (b *ownBooks) settle(f *Frame, c *Calls) {
	f.Carried = b.leftover
	// Whole steps that only a wrong alpha put in the leftover are not owed.
	unreal := max(0, math.Floor(f.InSteps(min(b.gained, f.Carried)+2*sameTime)))
	f.Owed = max(0, int(math.Floor(f.InSteps(f.Carried+f.FrameDelta+sameTime))-unreal))
	owed := f.Carried + f.FrameDelta - f.Stepped
	if f.Own.GaveAlpha && c.lastStep > 0 {
		f.Leftover, f.Alpha, b.debts = round(confine(c.alpha*c.lastStep, -farthest, farthest)*second), c.alpha, nil
	} else {
		f.Leftover = owed - b.writeOff(f, owed)
		f.Alpha = f.InSteps(f.Leftover)
	}
	b.leftover = f.Leftover

	// A loop whose alpha is wrong seems to gain and lose by turns, and must not
	// add up losses that it never had. So a loss first cancels an earlier gain.
	missing := owed - f.Leftover
	if lost := missing - b.gained; lost > 2*sameTime {
		f.Dropped = lost
	}
	f.Shift = f.Dropped - missing
	b.gained += f.Shift
	b.judgeLoss(f)

	b.sinceRender += f.FrameDelta
	f.RenderDelta = b.sinceRender
	if f.Render {
		b.sinceRender = 0
	}
	f.Own.drawDelay = round((c.position - c.drawn) * second)
}

// judgeLoss tells a sudden loss from those of a loop that loses time all along.
func (b *ownBooks) judgeLoss(f *Frame) {
	const remembered, farAbove = 2 * time.Second, 2.5
	if !f.LostTime() {
		return
	}
	usual := f.Time-f.Gap-b.lostAt < remembered && float64(f.Dropped) < farAbove*float64(b.lastLoss)
	f.Own.suddenLoss = !usual && f.Dropped+sameTime >= f.FixedDelta
	b.lastLoss, b.lostAt = f.Dropped, f.Time
}

// writeOff returns the whole steps that have been owed too long to be made up.
func (b *ownBooks) writeOff(f *Frame, owed time.Duration) time.Duration {
	now := debt{int(f.InSteps(owed - 2*sameTime)), f.Time}
	for last := len(b.debts) - 1; last >= 0 && b.debts[last].steps >= now.steps; last-- {
		now.since, b.debts = b.debts[last].since, b.debts[:last]
	}
	if now.steps > 0 {
		b.debts = append(b.debts, now)
	}
	lost := 0
	for len(b.debts) > 0 && f.Time-b.debts[0].since >= writeOffAfter {
		lost, b.debts = b.debts[0].steps, b.debts[1:]
	}
	for i := range b.debts {
		b.debts[i].steps -= lost
	}
	return round(float64(lost) * f.Settings.gameStep())
}
