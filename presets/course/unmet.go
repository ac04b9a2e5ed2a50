package course

import (
	"cmp"
	"time"

	"github.com/hitchlab/hitchlab/presets"
)

// readingTime is how long a broken keep is still told of, in the run's time.
const readingTime = time.Second

// missing is why the card is not done, since the learner last acted.
type missing struct {
	// until is about the condition at index reached, the furthest that any frame
	// got. So the frame of a hitch is still told of when ordinary ones have followed it.
	until   string
	reached int
	// keep is about the keep that last broke, which was at brokeAt.
	keep    string
	brokeAt time.Duration
	// trial is what a longer run of the learner's settings showed.
	trial string
}

// untilHolds tests the card's until, and notes what it lacks.
func (v *Visit) untilHolds() bool {
	until, m := v.card.Until, &v.missing
	first := until.FirstUnmet(v.readings)
	if first >= m.reached {
		// A total that has left 0 will not come back, so waiting for the others is no use.
		spoilt := until.Where(presets.Condition.WantsNone).Unmet(v.readings)
		m.reached, m.until = first, cmp.Or(spoilt, until.Unmet(v.readings))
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

// Unmet says in a sentence why a goal is not met, once the learner has acted. Otherwise it is empty.
func (v *Visit) Unmet() string {
	if v.done || !v.acted || !v.isGoal() {
		return ""
	}
	return cmp.Or(v.missing.keep, v.missing.trial, v.missing.until)
}
