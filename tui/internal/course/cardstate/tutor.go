// Package cardstate follows a learner through a lesson: which card is up, what they
// predicted, and whether the run has met the card's condition.
package cardstate

import (
	"time"

	"github.com/hitchlab/hitchlab/diagram"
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

// Tutor is one visit to one card.
type Tutor struct {
	Lesson *presets.Lesson
	Index  int
	// Choice is the learner's prediction on a card with choices.
	Choice int
	// Truth is the choice that came true, or NoChoice if none did. It and
	// Explanation are set once the card is done.
	Truth       int
	Explanation string

	guess   float64
	guessed bool

	pressed, acted, done, told bool
	from                       time.Duration
	runs                       []watched
	readings                   presets.Readings
}

type watched struct {
	frame  sim.Frame
	totals sim.Totals
}

// New begins a card.
func New(lesson *presets.Lesson, index int) *Tutor {
	return &Tutor{Lesson: lesson, Index: index, Choice: NoChoice}
}

// Card returns the card that is up.
func (t *Tutor) Card() *presets.Card { return &t.Lesson.Cards[t.Index] }

// Restart follows a new set of runs, and reports whether they begin held. The prediction stands.
func (t *Tutor) Restart(runs int, from time.Duration) (hold bool) {
	switch kind := t.Card().Kind; {
	case kind == presets.GoalCard && t.done:
		return false // a goal that is met stays met
	case kind == presets.GoalCard:
		t.acted = t.runs != nil // starting again is one more way to it
	default:
		t.pressed, t.acted, t.done, t.told = false, false, false, false
	}
	t.from, t.runs, t.readings = from, make([]watched, runs), make(presets.Readings, runs)
	return t.Still()
}

// Still reports whether the card wants the picture to stay on its opening moment.
func (t *Tutor) Still() bool {
	return t.Card().Kind != presets.GoalCard && !t.Card().Moving && !t.pressed
}

// Phase returns how far the card has got. Narration is all explanation, and a
// goal is watched from the learner's first act.
func (t *Tutor) Phase() Phase {
	switch kind := t.Card().Kind; {
	case t.told, kind == presets.NarrationCard:
		return Explain
	case t.pressed, t.done, t.acted && kind == presets.GoalCard:
		return Watch
	case t.Choice != NoChoice, t.guessed:
		return Press
	}
	return Predict
}

// Settle says that the picture has caught up with the run. The explanation
// waits for that, or it would describe what cannot be seen yet.
// It reports whether the explanation has just come.
func (t *Tutor) Settle() bool {
	fresh := t.done && !t.told
	t.told = t.done
	return fresh
}

// Strayed reports that the learner has changed the run, but not with the card's key.
func (t *Tutor) Strayed() bool { return t.Card().Kind.Asks() && t.acted && !t.pressed }

// Acted starts the count afresh, since the learner has done something to the
// run. Any control may meet the condition, not only the card's key.
func (t *Tutor) Acted(withCardKey bool) {
	t.pressed, t.acted = t.pressed || withCardKey, true
	if t.done {
		return // the figures that it was judged on stay
	}
	for i := range t.runs {
		t.runs[i].totals = sim.Totals{}
	}
}

// Observe takes a frame, and reports whether the picture should be held on it.
func (t *Tutor) Observe(run int, r *diagram.Record) bool {
	if t.done {
		return false
	}
	w := &t.runs[run]
	w.frame = r.Frame
	t.readings[run] = presets.Reading{Frame: &w.frame, Totals: &w.totals, Refresh: r.Refresh, Jump: r.Jump}
	card := t.Card()
	counting := card.Kind.Asks() && t.acted || card.Kind == presets.GoalCard && r.Time > t.from
	// The frame that finds a new setting still came at the old display's pace.
	if counting && (w.totals.Frames > 0 || r.Changed == nil || r.Hitch > 0 || r.Chores > 0) {
		w.totals.Add(&r.Frame)
	}
	for i := range t.runs {
		if t.runs[i].totals.Frames == 0 {
			return false
		}
	}
	t.done = card.Until.Hold(t.readings)
	if t.done {
		t.Truth, t.Explanation = t.truth(), card.Explain.Fill(t.readings)
	}
	return t.done && card.Hold
}

// Readings returns the figures that the card was judged on.
func (t *Tutor) Readings() presets.Readings { return t.readings }
