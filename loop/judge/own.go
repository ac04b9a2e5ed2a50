package judge

import (
	"fmt"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/loop/words"
)

// These are the tests for a loop of the user's. Its guards cannot be seen, and
// its alpha may be wrong, so they go only by its steps and what it drew.

const (
	// givenUp is how long a loop may go without gaining on the clock, and still be catching up.
	givenUp = 500 * time.Millisecond
	// mostPrinted bounds the loop's own output that a report shows.
	mostPrinted = 20
)

// ownMeter follows how far a user's loop is behind the clock.
type ownMeter struct {
	behind time.Duration
	// ordinaryTime is that of the frames that were not long, and mostSteps the most that one of them ran outside a recovery.
	ordinaryTime time.Duration
	mostSteps    int
	// recovery is nil unless the loop is making up for long frames.
	recovery *catchUp
	// losing are the long frames after which time was not made up.
	losing group
	losses int

	shortestStep, longestStep time.Duration
	readButton                bool
}

// catchUp is some long frames, and the catching up after them.
type catchUp struct {
	long group
	// before is how far behind the loop was until then, and least the nearest that it has come since.
	before, least, leastAt time.Duration
}

func (m *ownMeter) see(f *sim.Frame, long bool) {
	before := m.behind
	m.behind += f.Gap - f.Stepped
	m.readButton = m.readButton || f.Observed().ReadButton
	if f.Steps > 0 && m.longestStep == 0 {
		m.shortestStep = f.Observed().ShortestStep
	}
	if f.Steps > 0 {
		m.shortestStep, m.longestStep = min(m.shortestStep, f.Observed().ShortestStep), max(m.longestStep, f.Observed().LongestStep)
	}

	if !long {
		m.ordinaryTime += f.Gap
	}
	if long && m.recovery == nil {
		m.recovery = &catchUp{before: before}
	}
	r := m.recovery
	if r == nil {
		m.mostSteps = max(m.mostSteps, f.Steps)
		return
	}
	if long {
		r.long.add(group{frames: 1, time: f.Gap, longest: f.Gap, at: f.Time, steps: f.Steps})
	}
	if long || m.behind < r.least-time.Millisecond {
		r.least, r.leastAt = m.behind, f.Time
	}
	if r.least-r.before < f.FixedDelta || f.Time-r.leastAt >= givenUp {
		m.endRecovery(f.FixedDelta)
	}
}

// endRecovery counts what has not been made up. Less than a step is only the leftover.
func (m *ownMeter) endRecovery(step time.Duration) {
	if r := m.recovery; r != nil && r.least-r.before >= step {
		r.long.dropped = r.least - r.before
		m.losing.add(r.long)
		m.losses++
	}
	m.recovery = nil
}

// isOwn reports that the loop is the user's.
func (e *Evidence) isOwn() bool { return !e.Source.KnowsRules() }

func (e *Evidence) seePrinted(lines []string) {
	kept := min(len(lines), mostPrinted-len(e.Printed))
	e.Printed, e.MorePrinted = append(e.Printed, lines[:kept]...), e.MorePrinted+len(lines)-kept
}

// offSpeed returns the game time that was lost with no long frame to blame. It
// is negative for a gain, and 0 if it is too little to count.
func (e *Evidence) offSpeed() time.Duration {
	m := &e.own
	off := m.behind - m.losing.dropped
	// With no step to measure by, the tolerance below would rest on a guess.
	if m.longestStep == 0 && m.ordinaryTime > time.Second {
		return off
	}
	// Each loss is known only to within a step.
	if m.ordinaryTime == 0 || 100*off.Abs() <= m.ordinaryTime || off.Abs() <= time.Duration(2+m.losses)*e.longestStep {
		return 0
	}
	return off
}

const askCheck = " `hitchlab check` gives the usual cause."

func wrongSpeed(_ *inquiry, e *Evidence) string {
	if e.offSpeed() == 0 {
		return ""
	}
	cause := askCheck
	if e.Source.Logged() && e.recording != nil {
		cause = e.likelyCause()
	}
	return fmt.Sprintf("on ordinary frames it runs at %s of real time, with at most %s in one.",
		words.Percent(max(0, 1-e.offSpeed().Seconds()/e.own.ordinaryTime.Seconds())), words.Count(e.own.mostSteps, "step")) + cause
}

func ownHitches(_ *inquiry, e *Evidence) string {
	long := e.own.losing
	if long.frames == 0 {
		return ""
	}
	return long.worst() + ". The picture stood still, and then the game lost " + words.Length(long.dropped) + " that it never made up."
}

func ownVariable(_ *inquiry, e *Evidence) string {
	m := &e.own
	if m.longestStep-m.shortestStep <= time.Microsecond {
		return ""
	}
	return fmt.Sprintf("its updates last from %s to %s, so the physics differs from one display to the next.", words.Length(m.shortestStep), words.Length(m.longestStep))
}

func ownJudder(_ *inquiry, e *Evidence) string {
	// Motion is measured against the clock, so the wrong speed is an error in it too.
	if !e.isOwn() || e.unevenMotion() == 0 || e.offSpeed() != 0 || e.own.losing.frames > 0 {
		return ""
	}
	return fmt.Sprintf("the positions that it draws do not move evenly, and are off by %.2f ms.", e.MotionError()) + e.noisyClock() + askCheck
}

// ownPresses tells of the presses that gave no jump, or of the jumps that had no press.
func (e *Evidence) ownPresses(count int, did string) string {
	switch {
	case count == 0:
		return ""
	case !e.own.readButton:
		return fmt.Sprintf(did, count, e.Presses.Count) + " Your loop never calls pressed()."
	}
	return fmt.Sprintf(did, count, e.Presses.Count) + askCheck
}
