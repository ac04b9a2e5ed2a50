package sim

import (
	"math"
	"time"
)

// writeOffAfter is how long a step may be owed before it counts as lost.
const writeOffAfter = 500 * time.Millisecond

// inferredLedger works out a user's loop's leftover, and the time that it lost or
// gained, from what it stepped and drew.
type inferredLedger struct {
	leftover time.Duration
	// gained is time that came from nowhere, and has not been lost again since.
	gained time.Duration
	// debts rise in both steps and time: so many steps have been owed since then.
	debts []debt
	// lastLoss is the latest loss, and lostAt the time of its frame.
	lastLoss, lostAt time.Duration
}

type debt struct {
	steps int
	since time.Duration
}

// settle fills in the frame's ledger.
func (l *inferredLedger) settle(f *Frame, c *Calls) {
	f.Carried = l.leftover
	// Whole steps that only a wrong alpha put in the leftover are not owed.
	unreal := max(0, math.Floor(f.InSteps(min(l.gained, f.Carried)+2*sameTime)))
	f.Owed = max(0, int(math.Floor(f.InSteps(f.Carried+f.FrameDelta+sameTime))-unreal))
	owed := f.Carried + f.FrameDelta - f.Stepped
	if f.observed.GaveAlpha && c.lastStep > 0 {
		f.Leftover, f.Alpha, l.debts = round(confine(c.alpha*c.lastStep, -farthest, farthest)*second), c.alpha, nil
	} else {
		f.Leftover = owed - l.writeOff(f, owed)
		f.Alpha = f.InSteps(f.Leftover)
	}
	l.leftover = f.Leftover

	// A loop whose alpha is wrong seems to gain and lose by turns, and must not
	// add up losses that it never had. So a loss first cancels an earlier gain.
	missing := owed - f.Leftover
	if lost := missing - l.gained; lost > 2*sameTime {
		f.Dropped = lost
	}
	f.Shift = f.Dropped - missing
	l.gained += f.Shift
	l.markSuddenLoss(f)
	f.observed.drawDelay = round((c.position - c.drawn) * second)
}

// markSuddenLoss tells a sudden loss from those of a loop that loses time all along.
func (l *inferredLedger) markSuddenLoss(f *Frame) {
	const remembered, farAbove = 2 * time.Second, 2.5
	if !f.LostTime() {
		return
	}
	usual := f.Time-f.Gap-l.lostAt < remembered && float64(f.Dropped) < farAbove*float64(l.lastLoss)
	f.observed.suddenLoss = !usual && f.Dropped+sameTime >= f.FixedDelta
	l.lastLoss, l.lostAt = f.Dropped, f.Time
}

// writeOff returns the whole steps that have been owed too long to be made up.
func (l *inferredLedger) writeOff(f *Frame, owed time.Duration) time.Duration {
	now := debt{int(f.InSteps(owed - 2*sameTime)), f.Time}
	for last := len(l.debts) - 1; last >= 0 && l.debts[last].steps >= now.steps; last-- {
		now.since, l.debts = l.debts[last].since, l.debts[:last]
	}
	if now.steps > 0 {
		l.debts = append(l.debts, now)
	}
	lost := 0
	for len(l.debts) > 0 && f.Time-l.debts[0].since >= writeOffAfter {
		lost, l.debts = l.debts[0].steps, l.debts[1:]
	}
	for i := range l.debts {
		l.debts[i].steps -= lost
	}
	return round(float64(lost) * f.Settings.gameStep())
}
