// Package tutor follows a learner through a lesson: which card is up, what they
// predicted, and whether the run has met the card's condition.
package tutor

import (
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
	// Choice is the learner's prediction.
	Choice int
	// Truth is the choice that came true, or NoChoice if none did. It and
	// Explanation are set once the card is done.
	Truth       int
	Explanation string

	pressed, counting, done, told bool
	runs                          []watched
	readings                      presets.Readings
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

// Restart follows a new set of runs. The prediction stands.
func (t *Tutor) Restart(runs int) {
	t.pressed, t.counting, t.done, t.told = false, false, false, false
	t.runs, t.readings = make([]watched, runs), make(presets.Readings, runs)
}

// Phase returns how far the card has got.
func (t *Tutor) Phase() Phase {
	switch {
	case t.told:
		return Explain
	case t.pressed || t.done:
		return Watch
	case t.Choice != NoChoice:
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

// Answer returns the prediction in words.
func (t *Tutor) Answer() string {
	if t.Choice == NoChoice {
		return ""
	}
	return t.Card().Choices[t.Choice].Text
}

// Right reports whether the prediction came true.
func (t *Tutor) Right() bool { return t.Choice != NoChoice && t.Choice == t.Truth }

// Strayed reports that the learner has changed the run, but not with the card's key.
func (t *Tutor) Strayed() bool { return t.counting && !t.pressed }

// Acted starts the count afresh, since the learner has done something to the
// run. Any control may meet the condition, not only the card's key.
func (t *Tutor) Acted(withCardKey bool) {
	t.pressed, t.counting = t.pressed || withCardKey, true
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
	// The frame that finds a new setting still came at the old display's pace.
	if t.counting && (w.totals.Frames > 0 || r.Changed == nil || r.Hitch > 0 || r.Chores > 0) {
		w.totals.Add(&r.Frame)
	}
	for i := range t.runs {
		if t.runs[i].totals.Frames == 0 {
			return false
		}
	}
	card := t.Card()
	if t.done = card.Until.Hold(t.readings); t.done {
		t.Truth, t.Explanation = t.truth(), card.Explain.Fill(t.readings)
	}
	return t.done && card.Hold
}

// truth goes by the run where the choices say how, since the learner may have
// changed other settings too.
func (t *Tutor) truth() int {
	card := t.Card()
	if card.Choices[card.Answer].When.Hold(t.readings) {
		return card.Answer
	}
	for i, choice := range card.Choices {
		if len(choice.When) > 0 && choice.When.Hold(t.readings) {
			return i
		}
	}
	return NoChoice
}

// Readings returns the figures that the card was judged on.
func (t *Tutor) Readings() presets.Readings { return t.readings }
