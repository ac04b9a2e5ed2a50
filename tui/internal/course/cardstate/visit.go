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

// Visit is one visit to one card.
type Visit struct {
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
func New(lesson *presets.Lesson, index int) *Visit {
	return &Visit{Lesson: lesson, Index: index, Choice: NoChoice}
}

// Card returns the card that is up.
func (v *Visit) Card() *presets.Card { return &v.Lesson.Cards[v.Index] }

// Restart follows a new set of runs, and reports whether they begin held. The prediction stands.
func (v *Visit) Restart(runs int, from time.Duration) (hold bool) {
	switch kind := v.Card().Kind; {
	case kind == presets.GoalCard && v.done:
		return false // a goal that is met stays met
	case kind == presets.GoalCard:
		v.acted = v.runs != nil // starting again is one more way to it
	default:
		v.pressed, v.acted, v.done, v.told = false, false, false, false
	}
	v.from, v.runs, v.readings = from, make([]watched, runs), make(presets.Readings, runs)
	return v.Still()
}

// Still reports whether the card wants the picture to stay on its opening moment.
func (v *Visit) Still() bool {
	return v.Card().Kind != presets.GoalCard && !v.Card().Moving && !v.pressed
}

// Phase returns how far the card has got. Narration is all explanation, and a
// goal is watched from the learner's first act.
func (v *Visit) Phase() Phase {
	switch kind := v.Card().Kind; {
	case v.told, kind == presets.NarrationCard:
		return Explain
	case v.pressed, v.done, v.acted && kind == presets.GoalCard:
		return Watch
	case v.Choice != NoChoice, v.guessed:
		return Press
	}
	return Predict
}

// Settle says that the picture has caught up with the run. The explanation
// waits for that, or it would describe what cannot be seen yet.
// It reports whether the explanation has just come.
func (v *Visit) Settle() bool {
	fresh := v.done && !v.told
	v.told = v.done
	return fresh
}

// Strayed reports that the learner has changed the run, but not with the card's key.
func (v *Visit) Strayed() bool { return v.Card().Kind.Asks() && v.acted && !v.pressed }

// Acted starts the count afresh, since the learner has done something to the
// run. Any control may meet the condition, not only the card's key.
func (v *Visit) Acted(withCardKey bool) {
	v.pressed, v.acted = v.pressed || withCardKey, true
	if v.done {
		return // the figures that it was judged on stay
	}
	for i := range v.runs {
		v.runs[i].totals = sim.Totals{}
	}
}

// Observe takes a frame, and reports whether the picture should be held on it.
func (v *Visit) Observe(run int, r *diagram.Record) bool {
	if v.done {
		return false
	}
	w := &v.runs[run]
	w.frame = r.Frame
	v.readings[run] = presets.Reading{Frame: &w.frame, Totals: &w.totals, Refresh: r.Refresh, Jump: r.Jump}
	card := v.Card()
	counting := card.Kind.Asks() && v.acted || card.Kind == presets.GoalCard && r.Time > v.from
	// The frame that finds a new setting still came at the old display's pace.
	if counting && (w.totals.Frames > 0 || r.Changed == nil || r.Hitch > 0 || r.Chores > 0) {
		w.totals.Add(&r.Frame)
		w.totals.AddGame(&r.Game)
	}
	for i := range v.runs {
		if v.runs[i].totals.Frames == 0 {
			return false
		}
	}
	v.done = card.Until.Hold(v.readings)
	if v.done {
		v.Truth, v.Explanation = v.truth(), card.Explain.Fill(v.readings)
	}
	return v.done && card.Hold
}

// Readings returns the figures that the card was judged on.
func (v *Visit) Readings() presets.Readings { return v.readings }

// Guess takes the prediction on a number card.
func (v *Visit) Guess(value float64) { v.guess, v.guessed = value, true }

// Answer returns the prediction in words. It is empty if there is none.
func (v *Visit) Answer() string {
	switch {
	case v.guessed:
		return v.Card().Number.Show(v.guess)
	case v.Choice != NoChoice:
		return v.Card().Choices[v.Choice].Text
	}
	return ""
}

// Right reports whether the prediction came true, or the goal was met.
func (v *Visit) Right() bool {
	switch card := v.Card(); {
	case !v.done:
		return false
	case card.Kind == presets.GoalCard:
		return true
	case card.Kind == presets.NumberCard:
		return v.guessed && card.Number.Accepts(v.guess, v.readings)
	}
	return v.Choice != NoChoice && v.Choice == v.Truth
}

// truth goes by the run where the card says how, since the learner may have
// changed other settings too.
func (v *Visit) truth() int {
	card := v.Card()
	switch {
	case card.Kind != presets.ChoiceCard:
		return NoChoice
	case len(card.Works) > 0:
		return v.truthOfAFix()
	case card.Choices[card.Answer].When.Hold(v.readings):
		return card.Answer
	}
	for i, choice := range card.Choices {
		if len(choice.When) > 0 && choice.When.Hold(v.readings) {
			return i
		}
	}
	return NoChoice
}

// truthOfAFix judges a choice that was itself applied to the run.
func (v *Visit) truthOfAFix() int {
	switch card := v.Card(); {
	case v.Choice != NoChoice && card.Works.Hold(v.readings):
		return v.Choice
	case v.Choice == card.Answer:
		return NoChoice
	default:
		return card.Answer
	}
}
