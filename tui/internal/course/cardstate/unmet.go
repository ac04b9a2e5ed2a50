package cardstate

import (
	"cmp"
	"regexp"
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
	// until is about the condition at reached, the furthest that any frame got.
	// So the frame of a hitch is still told of when ordinary ones have followed it.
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

// comesWithTime matches a condition that is met by letting the run go on.
var comesWithTime = regexp.MustCompile(`^\S*total\.(real_ms|presses) >`)

func (m *missing) note(until presets.Conditions, r presets.Readings) {
	first := 0
	for until[first : first+1].Hold(r) {
		first++
	}
	if first >= m.reached {
		// A total that has left 0 will not come back, so waiting for the others is no use.
		m.reached, m.until = first, cmp.Or(until.Zeros().Unmet(r), until.Unmet(r))
		m.waiting = until.Zeros().Hold(r) && comesWithTime.MatchString(until[first:first+1].String())
	}
}

// judgeGoal reports whether the goal is met on this frame, given whether its until is.
func (v *Visit) judgeGoal(untilHolds bool, now time.Duration) bool {
	if broken := v.Card().Keep.Unmet(v.readings); broken != "" {
		v.missing.keep, v.missing.brokeAt = broken, now
		v.countAfresh()
		return false
	}
	if now-v.missing.brokeAt > readingTime {
		v.missing.keep = ""
	}
	if !untilHolds {
		return false
	}
	if v.trials == nil {
		v.trials = newTrials(v.Card())
	}
	v.missing.trial = v.trials.objection(v.readings)
	return v.missing.trial == ""
}

// Unmet says in a sentence why the card is not done. A goal says so once the
// learner has acted, and a question once it is [Visit.Overdue]. Otherwise it is empty.
func (v *Visit) Unmet() string {
	if v.done || !v.acted || v.Card().Kind != presets.GoalCard && !v.Overdue() {
		return ""
	}
	words := cmp.Or(v.missing.keep, v.missing.trial, v.missing.until)
	if words == "" && v.missing.stopped {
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
	card := v.Card()
	if v.done || !v.pressed || !card.Kind.Asks() {
		return false
	}
	watch := cmp.Or(card.Scenario.Watch, presets.DefaultWatch)
	return v.missing.stopped || v.runs[0].totals.Real.Seconds() > patience.Seconds()*watch
}

// FramesStopped says whether the run has frozen, or sleeps with nothing to wake it.
func (v *Visit) FramesStopped(stopped bool) { v.missing.stopped = stopped }
