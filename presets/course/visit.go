package course

import (
	"slices"
	"time"

	"github.com/hitchlab/hitchlab/loop/sim"
	"github.com/hitchlab/hitchlab/presets"
)

// Phase is how far a card has got.
type Phase int

// The phases of a card, in order.
const (
	Predict Phase = iota
	Press
	Watch
	Explain
)

// NoChoice is the prediction of a learner who has made none.
const NoChoice = -1

// Visit follows a learner on one card: what they predicted, and whether the run
// has met the card's condition. Whoever plays the run gives it each frame.
type Visit struct {
	Lesson *presets.Lesson
	Index  int
	// Choice is the learner's prediction on a card with choices.
	Choice int
	// Truth is the choice that came true, or NoChoice if none did. It and
	// Explanation are set once the card is done.
	Truth       int
	Explanation string

	card *presets.Card
	// guess is the prediction on a card with a number, or nil.
	guess *float64
	// pressed is for the card's key, and acted for anything done to the run.
	pressed, acted bool
	// A card is done once it is marked, and explained once the picture has shown why.
	done, explained bool

	// from is the time of the opening moment.
	from time.Duration
	gauges
	missing missing
	// trials is nil until a goal's conditions are first met.
	trials *trials
}

// NewVisit begins a card.
func NewVisit(lesson *presets.Lesson, index int) *Visit {
	return &Visit{Lesson: lesson, Index: index, card: &lesson.Cards[index], Choice: NoChoice}
}

// Card returns the card that is up.
func (v *Visit) Card() *presets.Card { return v.card }

func (v *Visit) isGoal() bool { return v.card.Type == presets.GoalCard }

// Restart follows a new set of runs, and reports whether they begin held. The prediction stands.
func (v *Visit) Restart(runs int, from time.Duration) (hold bool) {
	if v.isGoal() && v.done {
		return false // a goal that is met stays met
	}
	v.acted = v.isGoal() && v.readings != nil // starting again is one more way to a goal
	v.pressed, v.done, v.explained = false, false, false
	v.from, v.gauges, v.missing = from, newGauges(runs), missing{}
	return v.Still()
}

// Still reports whether the card wants the picture to stay on its opening moment.
func (v *Visit) Still() bool { return !v.isGoal() && !v.card.Moving && !v.pressed }

// Phase returns how far the card has got. Narration is all explanation, and a
// goal is watched from the learner's first act.
func (v *Visit) Phase() Phase {
	switch {
	case v.explained, !v.card.Scored():
		return Explain
	case v.pressed, v.done, v.acted && v.isGoal():
		return Watch
	case v.Answer() != "":
		return Press
	}
	return Predict
}

// Guess takes the prediction on a card with a number.
func (v *Visit) Guess(value float64) { v.guess = &value }

// Answer returns the prediction in words. It is empty if there is none.
func (v *Visit) Answer() string {
	switch {
	case v.guess != nil:
		return v.card.Number.Show(*v.guess)
	case v.Choice != NoChoice:
		return v.card.Choices[v.Choice].Text
	}
	return ""
}

// KeyDoes returns what a question's key does to the run: the actions of the
// choice and of the card, and then, unless key is empty, what [presets.Keyboard] does for it.
func (v *Visit) KeyDoes() (actions []sim.Action, key string) {
	if v.Choice != NoChoice {
		actions = v.card.Choices[v.Choice].Does
	}
	if len(v.card.Does) == 0 && v.card.Key != presets.PlayKey {
		key = v.card.Key
	}
	return slices.Concat(actions, v.card.Does), key
}

// Acted starts the count afresh, since the learner has done something to the run.
func (v *Visit) Acted(withCardKey bool) {
	v.pressed, v.acted = v.pressed || withCardKey, true
	if !v.done { // or else the figures that it was marked on stay
		v.missing = missing{}
		v.countAfresh()
	}
}

// Observe takes a run's frame, with the loop's estimate of the refresh period.
// It reports whether the picture should be held on that frame.
func (v *Visit) Observe(run int, f *sim.Frame, refresh time.Duration) bool {
	if v.done {
		return false
	}
	counting := v.acted && len(v.card.Until) > 0
	if v.isGoal() {
		counting = f.Time > v.from
	}
	// The frame that finds a new setting still came at the old display's pace.
	settled := v.readings[run].Totals.Frames > 0 || f.Changed == nil || f.Hitch > 0 || f.Chores > 0
	v.take(run, f, refresh, counting && settled)
	if !v.all(func(t *sim.Totals) bool { return t.Frames > 0 }) {
		return false
	}
	met := v.untilHolds()
	if v.isGoal() {
		met = v.keepHolds(f.Time) && met && v.survivesTrial()
	}
	if met {
		v.finish()
	}
	return met && v.card.Hold
}

// Settle says that the picture has caught up with the run. The explanation
// waits for that, or it would describe what cannot be seen yet. A plain
// question is marked here, as soon as it has an answer.
// It reports whether the explanation has just come.
func (v *Visit) Settle() bool {
	if v.card.Plain() && !v.done && v.Answer() != "" {
		v.finish()
	}
	fresh := v.done && !v.explained
	v.explained = v.done
	return fresh
}

// Done reports that the card has been marked, though its explanation may not be up yet.
func (v *Visit) Done() bool { return v.done }

// Readings returns the figures that the card was marked on.
func (v *Visit) Readings() presets.Readings { return v.readings }
