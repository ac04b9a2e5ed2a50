package course

import (
	"cmp"
	"time"

	"github.com/hitchlab/hitchlab/presets"
)

const (
	// patience is how long a question is watched before it says what it waits for.
	patience = 20 * time.Second
	// readingTime is how long a broken keep is still told of, in the run's time.
	readingTime = time.Second
)

// missing is why the card is not done, since the learner last acted.
type missing struct {
	// until is about the condition at index reached, the furthest that any frame
	// got. So the frame of a hitch is still told of when ordinary ones have followed it.
	until   string
	reached int
	// waiting says that until only needs the run to go on.
	waiting bool
	// keep is about the keep that last broke, which was at brokeAt.
	keep    string
	brokeAt time.Duration
	// trial is what a longer run of the learner's settings showed.
	trial string
	// stopped says that no more frames will come.
	stopped bool
}

// untilHolds tests the card's until, and notes what it lacks.
func (v *Visit) untilHolds() bool {
	until, m := v.card.Until, &v.missing
	first := until.FirstUnmet(v.readings)
	if first >= m.reached {
		// A total that has left 0 will not come back, so waiting for the others is no use.
		spoilt := until.Where(presets.Condition.WantsNone).Unmet(v.readings)
		m.reached, m.until = first, cmp.Or(spoilt, until.Unmet(v.readings))
		m.waiting = spoilt == "" && until[first].ComesWithTime()
	}
	return first < 0
}

// keepHolds tests a goal's keep. Breaking it starts the count afresh.
func (v *Visit) keepHolds(now time.Duration) bool {
	m, broken := &v.missing, v.card.Keep.Unmet(v.readings)
	if broken != "" {
		m.keep, m.brokeAt = broken, now
		v.countAfresh()
	} else if now-m.brokeAt > readingTime {
		m.keep = ""
	}
	return broken == ""
}

// survivesTrial reports whether the learner's settings still meet the goal in a longer run.
func (v *Visit) survivesTrial() bool {
	if v.trials == nil {
		v.trials = newTrials(v.card)
	}
	v.missing.trial = v.trials.objection(v.readings)
	return v.missing.trial == ""
}

// Unmet says in a sentence why the card is not done. A goal says so once the
// learner has acted, and a question once it is [Visit.Overdue]. Otherwise it is empty.
func (v *Visit) Unmet() string {
	if v.done || !v.acted || !v.isGoal() && !v.Overdue() {
		return ""
	}
	m := &v.missing
	words := cmp.Or(m.keep, m.trial, m.until)
	if words == "" && m.stopped {
		return "No more frames are coming."
	}
	return words
}

// Waiting reports that [Visit.Unmet] tells of no fault: the run is only too short to judge so far.
func (v *Visit) Waiting() bool {
	m := &v.missing
	return m.waiting && m.keep == "" && m.trial == "" && !m.stopped
}

// Overdue reports that a question has waited so long that its condition may
// never be met, so the learner should be free to go on. It is still watched for.
func (v *Visit) Overdue() bool {
	return !v.done && v.pressed && (v.missing.stopped || v.readings[0].Totals.Real > v.runTime(patience))
}

// runTime returns how much of a card's run passes while it is watched for so long.
func (v *Visit) runTime(watched time.Duration) time.Duration {
	return time.Duration(float64(watched) * cmp.Or(v.card.Scenario.Watch, presets.DefaultWatch))
}

// FramesStopped says whether the run has frozen, or sleeps with nothing to wake it.
func (v *Visit) FramesStopped(stopped bool) { v.missing.stopped = stopped }
